// The output of --json: one object a line. docs/commands.md lists the fields, which never go away.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "cli/options.h"
#include "cli/results.h"
#include "fuzz/goals.h"

namespace lockstep::cli {

std::string json_line(const Topic& topic);
std::string json_line(const AnyGame& game, const FuzzResult& result);
std::string json_line(const AnyGame& game, const CheckResult& result);
std::string json_line(const AnyGame& game, const fuzz::CorpusStats& stats);
std::string json_line(const AnyGame& game, std::size_t replayed,
                      std::span<const fuzz::BrokenCase> failures);
std::string json_line(const AnyGame& game, const std::string& file,
                      const fuzz::CorpusFolder::Saved& saved);
std::string json_line(const AnyGame& game, const AnyBoard& board, const Story& story,
                      std::optional<TurnRange> turns);

}  // namespace lockstep::cli
