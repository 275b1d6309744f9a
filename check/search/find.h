// Three stages for one build of a program: it searches, confirms and shrinks. A failure that is not
// confirmed sends it back to the search.
#pragma once

#include <string>
#include <vector>

#include "check/search/search.h"

namespace lockstep::check {

/// A search whose failure, if it has one, is small and sure.
struct Found : Search {
  std::vector<std::string> notes{};
};

Found find_counterexample(const Judge& judge, const SearchPlan& plan);

}  // namespace lockstep::check
