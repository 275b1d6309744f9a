// Holds an event's sentence to the scenes before and after it.
//
// A form is a sentence with a claim in place of each part that varies. A claim in braces is about
// the words that stand there, and one in angle brackets takes up no words:
//
//   "{who} is caught on {from}, which adds {+ score} to the score<gone>"
//
// claims.cpp lists the claims. Besides what they say, every form promises that the scene changes,
// unless it has <quiet> or <maybe>, and that no figure comes, goes or moves but those that a claim
// accounts for.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include <lockstep/scene.h>

namespace lockstep::test {

struct ToldEvent {
  const Narration& told;
  const Scene& before;
  const Scene& after;
  bool opens_turn = false;  ///< Then the scene also shows what the turn's start has cleared away.
};

struct Hearing {
  std::string_view form;  ///< The first that fits the sentence, or none.
  std::string fault;      ///< Empty if the scenes bear the sentence out.
};

Hearing hear(const ToldEvent& event, std::span<const std::string_view> forms);

}  // namespace lockstep::test
