#include "check/recognize/which_game.h"

#include <algorithm>
#include <vector>

#include "base/concatenate.h"
#include "base/text.h"
#include "check/judge/failure_text.h"
#include "check/recognize/clues.h"
#include "check/recognize/glance.h"
#include "check/recognize/habits.h"
#include "check/recognize/probe.h"
#include "check/source/streams.h"

namespace lockstep::check {
namespace {

using Basis = Recognition::Basis;

constexpr std::size_t kBoardsPerGame = 12;
constexpr std::size_t kBoardsOfASecondProbe = 36;
constexpr std::uint32_t kHashSeed = 1;
/// Of the program's own time, for the games in which a glance found nothing.
constexpr double kSecondsForUnlikelyGames = 6;

Score try_game(const Solution& solution, const AnyGame& game, std::span<const AnyGame> games,
               std::size_t boards = kBoardsPerGame) {
  const Judge judge = with_learnt_habits(solution.judge(game), solution.program, kHashSeed);
  return probe(judge, probe_boards(judge, boards, games), kHashSeed);
}

bool is_nearly_all_right(const Score& score) {
  return score.right > 0 && 4 * score.right >= 3 * score.boards;
}

class Recognizer {
 public:
  Recognizer(const Shortlist& shortlist, const Solution& solution)
      : shortlist_(shortlist),
        games_(shortlist.games),
        solution_(solution),
        program_(solution.program),
        clues_(program_.source ? clues_in(*program_.source, games_) : Clues()) {}

  Recognition run() {
    if (clues_.named != nullptr && !shortlist_.is_from_folder) return by_name_alone();
    const Judgement first = first_run(solution_, games_.front());
    if (!first.run.has_read_input) return without_input(first);
    if (Recognition named = by_name_alone(); named.game != nullptr) return named;
    if (shortlist_.given != nullptr) return by_proof_of(*shortlist_.given);
    const std::vector<Glance> glances = try_likely_games(Glancer(solution_, games_, first));
    try_unlikely_games(glances);
    return is_proof(best_.score, best_.game) ? by_answers() : none(describe(glances));
  }

 private:
  [[nodiscard]] static Recognition none(std::string why) { return {.why_none = std::move(why)}; }

  [[nodiscard]] Recognition by_name_alone() const {
    const AnyGame* const given = shortlist_.given;
    if (given == nullptr) return {clues_.named, Basis::name};
    const bool is_contradicted =
        !clues_.other_problem.empty() || (clues_.named != nullptr && clues_.named != given);
    return {is_contradicted ? nullptr : given, Basis::given};
  }

  Recognition by_proof_of(const AnyGame& game) {
    if (solves(solution_, game, games_)) return {&game, Basis::given};
    return none(clues_.named != nullptr ? say("it is named for {game}", clues_.named->name)
                                        : describe_other_problem());
  }

  /// A folder that is named for a game may hold a program that mistakes it for its sibling.
  [[nodiscard]] Recognition by_answers() const {
    const AnyGame& game = *best_.game;
    if (clues_.is_mentioned_by_folder && clues_.mentioned != &game &&
        reads_boards_of(solution_.judge(game), clues_.mentioned->input) &&
        reads_boards_of(solution_.judge(*clues_.mentioned), game.input)) {
      return {clues_.mentioned, Basis::name};
    }
    return {&game, Basis::answers, clues_.mentioned};
  }

  [[nodiscard]] Recognition without_input(const Judgement& first) const {
    const bool has_crashed = first.verdict == Verdict::crash;
    const bool is_meant_to_read = program_.source && uses_input(*program_.source);
    const bool has_pasted_input = program_.source && line_of_pasted_input(*program_.source) > 0;
    const bool is_broken = has_crashed && is_meant_to_read && first.run.refusals.empty();
    if (Recognition named = by_name_alone();
        named.game != nullptr && (is_broken || has_pasted_input))
      return named;
    return {.why_none = describe_unread_input(first, program_),
            .crashes_at_once = is_broken && clues_.other_problem.empty()};
  }

  [[nodiscard]] bool is_likely(const Glance& glance) const {
    return glance.has_right_answer || glance.game == clues_.mentioned;
  }

  /// It glances at a few games at a time, so that those after the program's own cost nothing.
  std::vector<Glance> try_likely_games(const Glancer& glancer) {
    const std::size_t few = 2 * static_cast<std::size_t>(solution_.request.jobs);
    std::vector<Glance> glances;
    while (glances.size() < games_.size()) {
      const std::span rest = games_.subspan(glances.size());
      for (Glance& glance : glancer.glance_at(rest.first(std::min(few, rest.size())))) {
        if (is_likely(glance)) try_one(*glance.game);
        glances.push_back(std::move(glance));
        if (is_nearly_all_right(best_.score)) return glances;
      }
    }
    return glances;
  }

  void try_unlikely_games(const std::vector<Glance>& glances) {
    if (shortlist_.is_from_folder || !clues_.other_problem.empty()) return;
    const Deadline deadline = solution_.judge(games_.front()).allow(kSecondsForUnlikelyGames);
    for (const Glance& glance : glances) {
      if (is_proof(best_.score, best_.game) || deadline.passed()) return;
      if (!is_likely(glance)) try_one(*glance.game);
    }
  }

  void try_one(const AnyGame& game) {
    Score score = try_game(solution_, game, games_);
    if (score.shows_skill() && !is_proof(score, &game) && clues_.other_problem.empty())
      score = try_game(solution_, game, games_, kBoardsOfASecondProbe);
    const auto rank = [&](const Score& of, const AnyGame* its_game) {
      return std::pair(
          is_proof(of, its_game),
          static_cast<double>(of.right) / static_cast<double>(std::max<std::size_t>(of.boards, 1)));
    };
    if (rank(score, &game) > rank(best_.score, best_.game)) best_ = {&game, score};
  }

  /// Another puzzle's solution gets a few tiny boards right, as answers of many puzzles are small
  /// and grow with the board.
  [[nodiscard]] bool is_proof(const Score& score, const AnyGame* game) const {
    constexpr std::size_t kLeastAnswers = 3;
    if (game == nullptr || score.right < std::min(kLeastAnswers, score.boards)) return false;
    if (!clues_.other_problem.empty()) return is_nearly_all_right(score);
    if (game == clues_.mentioned && score.shows_skill() && 4 * score.right >= score.boards)
      return true;
    return score.shows_skill() &&
           (2 * score.right >= score.boards || score.right_and_long >= kLeastAnswers);
  }

  [[nodiscard]] std::string describe_other_problem() const {
    return say("it names problem {number}, which is none of the games", clues_.other_problem);
  }

  [[nodiscard]] std::string describe(const std::vector<Glance>& glances) const {
    if (!clues_.other_problem.empty()) return describe_other_problem();
    std::vector<Judgement> runs;
    for (const Glance& glance : glances) runs = concatenate({runs, glance.runs});
    if (std::ranges::all_of(runs,
                            [](const Judgement& run) { return run.verdict == Verdict::crash; })) {
      // Most games' boards make it fail as it reads, so the rarest crash is the one that tells.
      const Judgement rarest = std::ranges::min(runs, {}, [&](const Judgement& run) {
        return std::ranges::count(runs, run.symptom, &Judgement::symptom);
      });
      return say("it crashes on every board of every game") + '\n' +
             describe_crash(rarest.run, program_);
    }
    if (std::ranges::all_of(runs, &Judgement::has_run_away))
      return say("it finishes no board of any game");
    if (best_.score.right == 0 && std::ranges::none_of(glances, &Glance::has_printed))
      return say("it prints nothing on any board");
    if (!best_.score.shows_skill())
      return say("it solves none of the games, and is named for none");
    return say("it gets only {right} of {boards} of {game} right, and is named for no game",
               best_.score.right, count_boards(best_.score.boards), best_.game->name);
  }

  const Shortlist& shortlist_;
  std::span<const AnyGame> games_;
  const Solution& solution_;
  const Program& program_;
  Clues clues_;
  struct {
    const AnyGame* game = nullptr;
    Score score;
  } best_;
};

}  // namespace

bool solves(const Solution& solution, const AnyGame& game, std::span<const AnyGame> games) {
  return is_nearly_all_right(try_game(solution, game, games));
}

Recognition which_game(const Shortlist& shortlist, const Solution& solution) {
  Recognition recognition = Recognizer(shortlist, solution).run();
  if (recognition.game != nullptr) return recognition;
  for (const std::string& attempt : solution.judge(shortlist.games.front()).refusals())
    recognition.why_none += '\n' + describe_refusal(attempt);
  return recognition;
}

}  // namespace lockstep::check
