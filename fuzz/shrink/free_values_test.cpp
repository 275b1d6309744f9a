#include "fuzz/shrink/free_values.h"

#include <lockstep/kit.h>

#include "testing/support.h"

namespace lockstep::test {
namespace {

struct Yard {
  Grid<char> ground;
  Cell dog;
  int bones = 0;
};

TEST(FreeValues, EachLetterCoordinateAndNumberIsJudgedByItself) {
  const Input input = detail::input_of(detail::erase_format<Yard>([](auto& text, Yard& yard) {
    text.fixed_size(2, 3).grid(yard.ground, Letters{"a tile", ".#"});
    text.cell(yard.dog, "the dog").number(yard.bones, {"the bones", 0, 100'000});
  }));
  const AnyBoard board = fuzz::parse_board(input, "..# ... 2 3 500", "in");
  const auto under_the_wall = [](const AnyBoard& any) {
    const Yard& yard = detail::typed<Yard>(any);
    return yard.ground[{1, 3}] == '#' && yard.dog.row == 2;
  };
  EXPECT_EQ(fuzz::with_free_values_hidden(input, board, under_the_wall, {}), "__#\n___\n2 _ ___\n");
  const auto unjudged = [](const AnyBoard&) { return std::optional<bool>(); };
  EXPECT_EQ(fuzz::with_free_values_hidden(input, board, unjudged, {}), "");
}

}  // namespace
}  // namespace lockstep::test
