// Each sentence of each game, against its drawing. testing/claims.h explains the forms.

#include <map>
#include <set>
#include <utility>

#include "fuzz/corpus/corpus.h"
#include "testing/claims.h"
#include "testing/support.h"

namespace lockstep::test {
namespace {

using Forms = std::vector<std::string_view>;

// clang-format off
const Forms& forms_of(const std::string& game) {
  static const Forms kNewGame{
    "{who} moves {step} onto red at {at}: the stack is now {stack}",
    "{who} moves {step} onto red at {at}",
    "{who} moves {step} to {at}: the stack is now {stack}",
    "{who} moves {step} to {at}",
    "{who} carries {_} onto red at {at}: the stack is now {stack}",
    "{who} carries {_} to {at}: the stack is now {stack}",
    "{who} has {_} ahead, and now faces {facing}",
    "the stack on {_}: the game ends<quiet>",
    "piece {_}<quiet>"};
  static const std::map<std::string, Forms> kForms{
    {"ancient-ruins", {
      "the block around {centre} turns by {_}",
      "no move yields a relic, so the game ends<quiet>",
      "the relics vanish and score {+ score}, which makes {= score} in this turn",
      "spares {_} to {= spares used} fill {filled}"}},
    {"battle-ground", {
      "{who} turns round at the edge, and is now on {at}, facing {facing}",
      "{who} steps to {at}, facing {facing}",
      "{who} picks up a gun of power {= gun}",
      "{who} leaves his gun of power {_} for one of power {= gun}",
      "{who} [skill {= skill} + gun {= gun}] fights {who} [skill {= skill} + gun {= gun}]: {_}<quiet>",
      "{who} scores 0, and has {= points}<quiet>",
      "{who} scores {+ points}, and has {= points}",
      "{who} drops his gun of power {- gun}",
      "{who} is blocked, turns to face {facing}, and retreats to {at}",
      "{who} retreats to {at}, facing {facing}"}},
    {"bread", {
      "{who} steps {step} to {at}",
      "{who} has arrived, and the store on {on} closes<painted #>",
      "{who} enters at the camp on {at}, which closes<painted #>"}},
    {"escape-unknown-space", {
      "{who} spreads to {at}<painted ~>",
      "{who} stops for good before the exit on {painted E}<quiet>",
      "{who} stops for good before the cube on {painted =}<quiet>",
      "{who} stops for good, as {painted #} is blocked<quiet>",
      "{who} stops for good at the edge of the floor<quiet>",
      "{who} can cross from {on} to {_}<quiet>",
      "{who} cannot go from {on} to {painted ~}, which is covered<quiet>",
      "{who} can now reach {at}<filled>",
      "{who} escapes through the exit on {on}<quiet>",
      "{who} has nowhere new to go, so it cannot escape<quiet>"}},
    {"fireballs", {
      "{who} flies {facing} by {= speed} to {at}<maybe>",
      "fireballs {who fireball} merge on {from}<gone> into {who fireball}<at>, of mass {= mass} and speed {= speed}, {_}",
      "fireballs {who fireball} merge on {from}, and burn out<gone>",
      "no fireball is left<everyone><gone><quiet>"}},
    {"fishing-king", {
      "the angler catches nothing in column {_}<quiet>",
      "the angler catches {who} on {from}, of size {+ caught}<gone>",
      "{who} stays on {on}<quiet>",
      "{who} swims to {at}",
      "{who} bounces, and ends on {at} heading {facing}<maybe>",
      "{who} eats {who} on {from}<gone>"}},
    {"hide-and-seek", {
      "{who} turns to face {facing}, but the seeker is in his way",
      "{who} has the seeker in his way, and stays<quiet>",
      "{who} turns round at the edge and steps {step} to {at}",
      "{who} runs {step} to {at}",
      "{who} walks to {at} and faces {facing}",
      "{who} is hidden by the tree on {on}<painted #><quiet>",
      "{who} is caught on {from}, which adds {+ score} to the score<gone>"}},
    {"magic-forest", {
      "{who} enters above column {_}, with its door {facing}<moved>",
      "it drops to {at}",
      "it rolls {_} to {at}, and its door faces {facing}",
      "it stops on {_} and the board is emptied<everyone><gone>",
      "it can go no further, and settles on {on}<quiet>",
      "its rider crosses from {painted +} to the golem on {_}<quiet>",
      "its rider gets down to row {+ score}, so the sum is {= score}"}},
    {"maze-runner", {
      "{who} steps {step} to {at}",
      "{who} can get no nearer, and stays<quiet>",
      "{who} escapes<gone>",
      "nobody is left in the maze<quiet>",
      "the square from {corner} to {far-corner} is chosen<quiet>",
      "it turns, and carries {who} to {at}<inside><carried>",
      "its walls wear"}},
    {"medusa", {
      "Medusa finds no road from her home to the park<quiet>",
      "{who} walks {step} to {at}",
      "Medusa has reached the park, and the game ends<quiet>",
      "{who} would see {_}, so she looks {facing}",
      "{who} turns to stone on {on}<resting><painted *%>",
      "{who} is hidden in a shadow on {on}<painted ~=><quiet>",
      "{who} steps {step} to {at}",
      "{who} takes a second step {step} to {at}",
      "{who} can get no nearer outside her sight, and stays<quiet>",
      "{who} has no second step outside her sight<quiet>",
      "{who} is stepped on, and vanishes<gone>",
      "{who} attacks her, and vanishes<gone>"}},
    {"microbes", {
      // The drop bites into any group under it, and each gets a sentence of its own afterwards.
      "{who} is dropped on the rectangle from {corner} to {_}<inside><everyone><moved>",
      "{who} is partly eaten, and has an area of {= area} left<quiet>",
      "{who} is eaten whole<gone>",
      "{who} is cut into {_} pieces, and dies<gone>",
      "the groups move to a new dish in the order {who group}<gone>",
      "{who} is put between {corner} and {_}<inside>",
      "{who} fits nowhere, and is gone<gone>",
      "{who} [area {= area}] touches {who} [area {= area}], which scores {_}<quiet>",
      "the experiment scores {= score}"}},
    {"new-game", kNewGame},
    {"new-game-2", kNewGame},
    {"pacman", {
      "the monsters lay {_}<quiet>",
      "{who} ({_}) on {from} steps {facing} to {at}",
      "{who} ({_}) on {from} cannot go {_}, and turns {facing} to {at}",
      "{who} ({_}) on {on} is stuck, and still faces {facing}<quiet>",
      "Pacman picks the route {_}<quiet>",
      "{who} steps to {at}, eats {- monsters} {_} and leaves a corpse<painted X><who a group of monsters><moved>",
      "{who} steps to {at}",
      "the corpse on {wiped x} disappears",
      "with {+ monsters} {_} hatched, the board has {= monsters} {_}<everyone><moved>"}},
    {"royal-knights", {
      "{who} is dead, so his order does nothing<gone><quiet>",
      "{who} is ordered {_}<quiet>",
      "{who} would push {who}<quiet>",
      "{who} is blocked on {painted #}: the order is void<quiet>",
      "{who} would leave the board: the order is void<quiet>",
      "{who} steps {step}",
      "knights {who knight} step {step}",
      "{who} loses {- health} health to traps, and has {= health}",
      "{who} dies, and leaves the board<gone>"}},
    {"rudolph", {
      "{who} picks {_} and steps {step} to {at}",
      "{who} steps {step} to {at}",
      "{who} finds no step to take, and stays<quiet>",
      "{who} is stunned, and stays<resting><quiet>",
      "{who} runs into Rudolph, gains {+ score} and is stunned<resting><meets Rudolph>",
      "{who} is hit by Rudolph, gains {+ score} and is stunned<resting><meets Rudolph>",
      "{who} flies to {at}",
      "{who} is pushed to {at}",
      "{who} flies off the board<gone>",
      "{who} is pushed off the board<gone>",
      "{who} is out with a score of {= score}<gone><quiet>",
      "no Santa is left to gain a point for the turn<quiet>",
      "<everyone>{+ score} Santa{_} a point for the turn",
      "the game stops early<quiet>",
      "that was the last turn<quiet>"}},
    {"snake", {
      "the head moves to {at}, and the tail leaves {from}",
      "the head moves to {at} and eats the apple there<wiped *>",
      "the snake turns to its {_}, and now faces {facing}",
      "the head runs off the board from {on}: the snake dies<quiet>",
      "the head runs into the body on {on}: the snake dies<quiet>"}},
    {"tail-catch", {
      "{who} fills its loop, and moves: its head is on {at}, and its tail on {tail}",
      "{who} moves: its head is on {at}, and its tail on {tail}",
      "the ball is thrown from {painted ~} toward {painted ~}",
      "nobody catches the ball<quiet>",
      "number {_} of {who} catches the ball on {on}, and scores {+ score}",
      "{who} reverses: its head is on {at}"}},
    {"tree-kill", {
      "no wood has another beside it, so none grows<quiet>",
      "the woods grow by {+ number} {_}",
      "the woods seed {+ number} {_}",
      "the poison wears off on {wiped ~}",
      "the spray covers {_}, and kills {+ trees killed}",
      // Poison that has grown a year older gets no sentence, and shows with one of these.
      "a spray on {_} would kill the most trees: {_}<maybe>",
      "no tree is left, so nothing is sprayed<maybe>"}},
    {"turrets", {
      "{painted A} [power {= number}, {_}] aims at {painted T} [power {= number}, {_}]<maybe>",
      "{painted A} is boosted to {= number}",
      "the laser goes along {painted A~T}<maybe>",
      "no path leads to {painted T}, so a shell is fired<maybe>",
      "{painted ~T} loses {- number}, and has {= number}",
      "{painted ~T} loses {_}, and is broken",
      "{+ number} turret{_} repaired by 1",
      "only one turret stands<quiet>"}}};
  if (!kForms.contains(game)) throw Error("games/sentences_test.cpp has no forms for " + game);
  return kForms.at(game);
}
// clang-format on

/// An event, and the scene after it. The first of a game has only the opening scene.
struct Frame {
  Narration told;
  Scene scene;
  bool opens_turn = false;
};
using Film = std::vector<Frame>;

/// The start of each corpus case that is quick to draw.
std::map<std::string, Film> films_of(const AnyGame& game, const AnyEngine& engine) {
  constexpr std::size_t kMostFigures = 12;
  constexpr int kMostCells = 400;
  constexpr std::size_t kMostFrames = 30;
  std::map<std::string, Film> films;
  for (const fuzz::Case& each : fuzz::shipped_corpus(game).cases) {
    const auto play = engine.start(each.board);
    const Scene opening = game.rules->scene(each.board, play->state());
    if (opening.figures.size() > kMostFigures ||
        opening.terrain.rows * opening.terrain.columns > kMostCells)
      continue;
    Film& film = films[each.name] = {{{}, opening}};
    bool opens_turn = true;
    play->narrate_to([&](const Narration& told, const void* state) {
      film.push_back(
          {told, game.rules->scene(each.board, state), std::exchange(opens_turn, false)});
    });
    for (; !play->over() && film.size() < kMostFrames; opens_turn = true) play->advance();
  }
  return films;
}

struct Audit {
  std::set<std::string_view> unused;
  std::map<std::string_view, std::string> faults;  // The first for each form.
};

Audit audit_of(const std::map<std::string, Film>& films, const Forms& forms) {
  Audit audit{{forms.begin(), forms.end()}, {}};
  for (const auto& [name, film] : films) {
    for (std::size_t i = 1; i < film.size(); ++i) {
      const auto& [told, after, opens_turn] = film[i];
      const auto [form, fault] = hear({told, film[i - 1].scene, after, opens_turn}, forms);
      audit.unused.erase(form);
      if (!fault.empty())
        audit.faults.emplace(form, name + ": \"" + told.sentence + "\": " + fault);
    }
  }
  return audit;
}

using Sentences = EachGame;

TEST_P(Sentences, AgreeWithTheScenesBeforeAndAfterThemAndWithNoOthers) {
  std::map<std::string, Film> films = films_of(game(), game().rules->reference);
  const Audit audit = audit_of(films, forms_of(GetParam()));
  for (const auto& [form, fault] : audit.faults) ADD_FAILURE() << fault;
  EXPECT_THAT(audit.unused, IsEmpty());

  // As if each event were reported just before the state has it.
  while (films.size() > 3) films.erase(films.begin());
  for (auto& [name, film] : films) {
    for (std::size_t i = film.size() - 1; i > 0; --i) film[i].scene = film[i - 1].scene;
  }
  EXPECT_THAT(audit_of(films, forms_of(GetParam())).faults, Not(IsEmpty()));
}

FOR_EACH_GAME(Sentences);

std::string faults_of_mutant(const std::string& name, const char* mutant) {
  const AnyGame& game = builtin_game(name);
  std::string faults;
  for (const auto& [form, fault] :
       audit_of(films_of(game, fuzz::find_mutant(game, mutant)), forms_of(name)).faults)
    faults += fault;
  return faults;
}

TEST(SentenceClaims, CatchAMutantThatDoesNotDoAsItSays) {
  EXPECT_THAT(faults_of_mutant("fishing-king", "caught-shark-swims-on"), HasSubstr("belie `gone`"));
  EXPECT_THAT(faults_of_mutant("fireballs", "four-fly-at-once"), HasSubstr("belie `at`"));
  EXPECT_THAT(faults_of_mutant("hide-and-seek", "one-runner-to-a-cell"), HasSubstr("untold"));
}

}  // namespace
}  // namespace lockstep::test
