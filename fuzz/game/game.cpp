#include "fuzz/game/game.h"

#include <memory>
#include <mutex>
#include <unordered_map>
#include <utility>

#include "base/error.h"
#include "fuzz/text/board_reader.h"

namespace lockstep::fuzz {
namespace {

class AnswerMemory {
 public:
  std::string recall(std::string board, const std::function<std::string()>& ask) {
    std::unique_lock lock(mutex_);
    if (const auto known = answers_.find(board); known != answers_.end()) return known->second;
    lock.unlock();
    std::string answer = ask();
    lock.lock();
    // The boards that come first are the ones that come again, as with each build of a solution.
    bytes_ += board.size() + answer.size();
    if (bytes_ <= kMostBytes) answers_.emplace(std::move(board), answer);
    return answer;
  }

 private:
  static constexpr std::size_t kMostBytes = std::size_t{32} << 20;

  std::mutex mutex_;
  std::unordered_map<std::string, std::string> answers_;
  std::size_t bytes_ = 0;
};

}  // namespace

const Rules& rules_of(const AnyGame& game) {
  if (!game.rules) fail("{game} has no engines, and this needs them", game.name);
  return *game.rules;
}

std::span<const Label> mistakes_of(const AnyGame& game) {
  return game.rules ? game.rules->mistakes : std::span<const Label>();
}

AnySituations situations_of(const AnyGame& game) {
  return game.rules ? game.rules->situations : game.input.limits();
}

bool sees_promises(const Input& input, const AnyEngine& engine) {
  return input.read_unchecked && engine.shortcuts.front().stops_at_broken_promise;
}

Input without_promises(const Input& input) {
  detail::AnyFormat format = *input.format;
  format.broken_promise = nullptr;
  return input_of(format);
}

AnyBoard parse_board(const Input& input, std::string_view text, std::string name,
                     const Oracle* oracle) {
  if (input.take_text) return input.take_text(text);
  return BoardReader(text, std::move(name)).only_board(input, oracle);
}

std::vector<AnyBoard> parse_boards(const Input& input, std::string_view text, std::string name) {
  if (input.take_text) return std::vector(1, input.take_text(text));
  BoardReader reader(text, std::move(name));
  std::vector<AnyBoard> boards;
  while (reader.start_board(input.first_letters) || boards.empty())
    input.read(reader, boards.emplace_back());
  return boards;
}

std::string write_boards(const Input& input, std::span<const AnyBoard> boards) {
  std::string text;
  for (const AnyBoard& board : boards) text += input.write(board);
  return text;
}

AnyBoard numbered_board(const Input& input, std::uint64_t seed, std::uint64_t index) {
  Random random(seed, index);
  const int size = random.chance(50) ? kFullSize : random.between(0, kFullSize);
  return input.generate(random, size);
}

AnyBoard variation_of(const Input& input, const AnyBoard& board, Random& random) {
  if (input.vary) return input.vary(board, random);
  std::vector<AnyBoard> shrinks = input.shrinks(board);
  return shrinks.empty() ? board : random.pick(shrinks);
}

Oracle remembering(Oracle oracle, const Input& input) {
  oracle.answer = [ask = std::move(oracle.answer), write = input.write,
                   memory = std::make_shared<AnswerMemory>()](const AnyBoard& board) {
    return memory->recall(write(board), [&] { return ask(board); });
  };
  return oracle;
}

Outcome play_out(const AnyEngine& engine, const AnyBoard& board) {
  const auto play = engine.start(board);
  int turns = 0;
  for (; !play->over(); ++turns) {
    play->advance();
    detail::note_step();
  }
  return {play->answer(), turns, play->broke_off()};
}

Scene opening_scene(const Rules& rules, const AnyBoard& board) {
  return rules.scene(board, rules.reference.start(board)->state());
}

}  // namespace lockstep::fuzz
