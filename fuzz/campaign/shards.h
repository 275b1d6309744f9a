// The reports of a campaign's shards, as they travel and as one.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "fuzz/campaign/campaign.h"

namespace lockstep::fuzz {

/// One line, for a copy of this same program to read.
std::string encode(const AnyGame& game, const CampaignReport& report);
/// The game's report in a shard's output, if it got so far. Other lines, such as an engine's or a
/// login script's, are passed over.
std::optional<CampaignReport> report_in(std::string_view output, const AnyGame& game);

/// The sum of the reports that there are, with no finding. An exhaustive search has got only as far
/// as its slowest shard, and has proved nothing if one is missing.
CampaignReport sum_of(std::span<const std::optional<CampaignReport>> shards);

}  // namespace lockstep::fuzz
