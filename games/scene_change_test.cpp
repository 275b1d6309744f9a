// A game's `scene_change`, against its `scene`.

#include <algorithm>

#include "fuzz/corpus/corpus.h"
#include "fuzz/properties/properties.h"
#include "testing/support.h"

namespace lockstep::test {
namespace {

using SceneChanges = EachGame;

TEST_P(SceneChanges, AddUpToTheWholeScenesOfTheReferenceAndOfEveryMutant) {
  const auto part =
      std::ranges::find(game().parts, std::string_view("scene_change"), &detail::Part::name);
  const bool is_crowded =
      has_token("fireballs fishing-king hide-and-seek magic-forest medusa", GetParam());
  if (part->source != detail::Part::Source::game) {
    EXPECT_FALSE(is_crowded) << "the page of a crowded game is slow to write without them";
    return;
  }
  constexpr std::size_t kBoardsOfEachKind = 6;
  std::vector<AnyBoard> boards = fuzz::boards_by_weight(game().input, fuzz::shipped_corpus(game()));
  boards.resize(std::min(boards.size(), kBoardsOfEachKind));
  Random random(1);
  for (std::size_t i = 0; i < kBoardsOfEachKind; ++i)
    boards.push_back(game().input.generate(random, 30));

  const Rules& rules = fuzz::rules_of(game());
  std::vector<AnyEngine> engines{rules.reference};
  for (std::size_t mistake = 0; mistake < rules.mistakes.size(); ++mistake)
    engines.push_back(rules.mutate({mistake}));
  for (const AnyEngine& engine : engines) {
    for (const AnyBoard& board : boards)
      ASSERT_EQ(fuzz::problem_with_scene_changes(rules, engine, board), "") << engine.name;
  }
}

TEST(SceneChange, ThatLeavesOutWhatChangedIsNamed) {
  const AnyGame& game = builtin_game("fireballs");
  Rules rules = fuzz::rules_of(game);
  rules.scene = [right = rules.scene](const AnyBoard& board, const void* state) {
    Scene scene = right(board, state);
    if (!scene.figures.empty())
      scene.terrain.numbers.push_back({scene.figures.back().cell.value(), 7});
    return scene;
  };
  EXPECT_THAT(fuzz::check_scene_changes(game.input, rules, 1, 50),
              testing::ContainsRegex(R"(does not lead .*fireball 2 flies.* holds 7.*this board)"));
}

FOR_EACH_GAME(SceneChanges);

}  // namespace
}  // namespace lockstep::test
