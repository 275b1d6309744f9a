// The result of `fuzz` in words.
#pragma once

#include <string>

#include "cli/results.h"
#include "cli/terminal/console.h"

namespace lockstep::cli {

std::string describe_fuzz(const AnyGame& game, const AnyEngine& engine, const FuzzResult& result,
                          const Style& style);

/// On one line, for a list of games.
std::string describe_agreement_briefly(const AnyGame& game, std::size_t name_width,
                                       const fuzz::CampaignReport& report, const Style& style);

/// The board, what differs in which turn, and both states.
std::string describe_finding(const AnyGame& game, const AnyEngine& engine,
                             const fuzz::Finding& finding, const Style& style);

/// For a run that found nothing and has not passed.
std::string why_no_pass(const FuzzResult& result);
std::string describe_loss(const LostShard& shard);

/// A title and the board, or nothing if no value is free.
std::string describe_free_values(const std::string& hidden, const Style& style);

}  // namespace lockstep::cli
