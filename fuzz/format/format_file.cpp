#include "fuzz/format/format_file.h"

#include <algorithm>
#include <memory>
#include <utility>

#include "base/encoding.h"
#include "base/error.h"
#include "base/format/edit.h"
#include "base/interrupt.h"
#include "base/text.h"
#include "fuzz/format/board/read.h"
#include "fuzz/format/language/parser.h"
#include "fuzz/format/language/tokens.h"
#include "fuzz/text/board_reader.h"

namespace lockstep::formats {
namespace {

using SharedFormat = std::shared_ptr<const FormatFile>;

/// How long to look for a valid board, in draws and in the steps of their walks.
struct Patience {
  int draws;
  std::int64_t steps;
};

constexpr Patience kForVetting{2000, 10'000'000};
constexpr Patience kForGenerating{100'000, 1'000'000'000};

/// `last` is where each walk leaves its result, or null.
detail::AnyFormat erased(const SharedFormat& format, Walk* last = nullptr) {
  return {Board(), detail::are_equal<Board>,
          [format](Reader& reader, AnyBoard& into) { into = read_board(*format, reader); },
          [format, last](detail::AnyPass& pass, AnyBoard& board) {
            const Walk result = walk(*format, pass, std::any_cast<Board&>(board), Breach::mend);
            if (last != nullptr) *last = result;
          }};
}

/// The limits may allow no board that is as small as `size` asks, so failed draws raise it.
AnyBoard draw_valid(const SharedFormat& format, std::string_view file, Random& random, int size,
                    Patience patience) {
  Walk last;
  const detail::AnyFormat any = erased(format, &last);
  // The lines before the furthest failure can be met, so that one is the cause.
  std::pair<int, std::string> furthest;
  for (int draw = 0; draw < patience.draws && patience.steps > 0; ++draw) {
    throw_if_interrupted();
    detail::SkewedChooser chooser(random, (size + draw / 4) % (kFullSize + 1));
    detail::Edited drawn = apply(any, Board(), detail::StartAfresh(), chooser);
    if (!drawn.problem) return std::move(drawn.board);
    if (last.is_too_large) fail_in_line(file, last.failed_line, too_large_a_board());
    if (last.failed_line > furthest.first) furthest = {last.failed_line, *drawn.problem};
    patience.steps -= last.steps;
  }
  fail_in_line(file, furthest.first,
               say("no input was found that meets this line: {problem}", furthest.second));
}

/// Takes a limit for each value, and that of the most digits for each tile.
class ExtremeChooser final : public detail::Chooser {
 public:
  ExtremeChooser(Random& random, int percent_high) : Chooser(random), percent_high_(percent_high) {}

  Number number(const detail::NumberSlot& slot) override {
    if (slot.owner > 0) return longest(slot.field);
    return random().chance(percent_high_) ? slot.field.high : slot.field.low;
  }

  void fill(std::vector<Number>& tiles, detail::Area /*area*/,
            const detail::NumberSlot& slot) override {
    std::ranges::fill(tiles, longest(slot.field));
  }

 private:
  static Number longest(const Field& field) {
    return std::to_string(field.low).size() > std::to_string(field.high).size() ? field.low
                                                                                : field.high;
  }

  int percent_high_;
};

/// One limit may fall as another rises, so the largest board need not have them all at the top.
void refuse_large_boards(const SharedFormat& format, std::string_view file) {
  constexpr int kCorners = 8;
  Walk last;
  const detail::AnyFormat any = erased(format, &last);
  Random random(0);
  for (std::int64_t corner = 0, steps = 0; corner < kCorners && steps < kForVetting.steps;
       ++corner) {
    ExtremeChooser chooser(random, corner == 0 ? 100 : 60);
    const detail::Edited drawn = apply(any, Board(), detail::StartAfresh(), chooser);
    steps += last.steps;
    if (last.is_too_large) fail_in_line(file, last.failed_line, too_large_a_board());
    if (drawn.problem || any.write(drawn.board).size() <= kMaxBoardBytes) continue;
    const auto& blocks = detail::typed<Board>(drawn.board).blocks;
    const auto largest =
        std::ranges::max_element(blocks, {}, [](const auto& block) { return block.values.size(); });
    fail_in_line(file, format->lines[static_cast<std::size_t>(largest - blocks.begin())].number,
                 too_large_a_board());
  }
}

/// Calls `visit(line, value)` for each number that a threshold may be about.
template <class Visit>
void for_each_quantity(const FormatFile& format, const Visit& visit) {
  for (std::size_t line = 0; line < format.lines.size(); ++line) {
    for (const Value& value : format.lines[line].values) {
      if (!value.cell && value.letters.empty()) visit(line, value);
    }
  }
}

/// The top values, and the greatest of each value of a list or a grid.
void add_parameters(const SharedFormat& format, Input& input) {
  input.parameter_names.clear();
  for_each_quantity(*format, [&](std::size_t line, const Value& value) {
    input.parameter_names.push_back(
        format->lines[line].kind == Line::Kind::top
            ? value.field
            : say("the greatest {fact}", value.name.empty() ? say("value") : value.name));
  });
  input.parameters = [format](const AnyBoard& any) {
    const Board& board = detail::typed<Board>(any);
    std::vector<Number> numbers;
    for_each_quantity(*format, [&](std::size_t index, const Value& value) {
      const Line& line = format->lines[index];
      if (line.kind == Line::Kind::top) return numbers.push_back(board.top[value.place]);
      const std::vector<Number>& values = board.blocks[index].values;
      Number greatest = values.empty() ? 0 : INT64_MIN;
      for (std::size_t at = value.place; at < values.size();
           at += line.kind == Line::Kind::grid ? 1 : line.width)
        greatest = std::max(greatest, values[at]);
      numbers.push_back(greatest);
    });
    return numbers;
  };
}

Input input_of(const SharedFormat& format, const std::string& file) {
  Input input = detail::input_of(erased(format));
  input.generate = [format, file](Random& random, int size) {
    return draw_valid(format, file, random, size, kForGenerating);
  };
  add_parameters(format, input);
  if (format->answer) {
    input.allows_answer = [range = *format->answer](std::string_view answer) {
      return std::ranges::all_of(tokens_of(answer), [&](std::string_view word) {
        const std::optional<Number> number = number_in<Number>(word);
        return number && *number >= range.low.number && *number <= range.high.number;
      });
    };
  }
  return input;
}

}  // namespace

bool has_format_ending(std::string_view file) { return lower_case(file).ends_with(kFormatEnding); }

AnyGame game_of_format(std::string_view bytes, const fs::path& file, const Loading& loading) {
  const auto format =
      std::make_shared<const FormatFile>(parse_format(to_utf8(bytes), file.native()));
  if (format->guessed_line != 0 && !loading.takes_guesses) {
    fail_in_line(file.native(), format->guessed_line,
                 say("a limit with ? after it is only what the samples had; put the statement's "
                     "limit in its place"));
  }
  if (loading.is_vetted) {
    refuse_large_boards(format, file.native());
    Random random(0);
    draw_valid(format, file.native(), random, 0, kForVetting);
  }
  return {.input = input_of(format, file),
          .oracle = {},
          .rules = {},
          .name = printable_line(file.stem().native()),
          .title = format->title,
          .aliases = format->names,
          .judge_seconds = format->judge_seconds,
          .judge_megabytes = format->judge_megabytes,
          .embedded_corpus = {},
          .rule_pages = {},
          .translations = {},
          .parts = {}};
}

AnyGame load_format(const fs::path& file, const Loading& loading) {
  return game_of_format(read_file(file, kMaxFormatBytes), file, loading);
}

}  // namespace lockstep::formats
