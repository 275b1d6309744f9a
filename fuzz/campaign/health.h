// Engines agree easily on boards that hold nothing. These checks keep such a run from passing.
#pragma once

#include <string>
#include <vector>

#include "fuzz/campaign/campaign.h"

namespace lockstep::fuzz {

/// What is wrong with the boards of a run that found nothing, each with its cause. It looks at a
/// few of them, and at more only while something seems wrong.
std::vector<std::string> check_health(const AnyGame& game, std::uint64_t seed,
                                      const CampaignReport& report);

}  // namespace lockstep::fuzz
