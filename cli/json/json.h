// The output of --json: one object a line. docs/commands.md lists the fields, which never go away.
#pragma once

#include <string>

#include "cli/results.h"
#include "cli/rules/rule_page.h"
#include "fuzz/corpus/coverage.h"
#include "fuzz/corpus/writer.h"

namespace lockstep::cli {

std::string json_line(const Label& label);
std::string json_line(const Passage& rule);
std::string json_line(const detail::Part& part);
std::string json_line(const AnyGame& game, const FuzzResult& result);
std::string json_line(const CheckResult& result);
std::string json_line(const AnyGame& game, const fuzz::CorpusStats& stats);
std::string json_line(const AnyGame& game, const ReplayResult& result);
std::string json_line(const AnyGame& game, const std::string& file, const fuzz::Saved& saved);

}  // namespace lockstep::cli
