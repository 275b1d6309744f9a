#include "fuzz/format/any_text.h"

#include <utility>

#include "base/encoding.h"
#include "base/text.h"

namespace lockstep::formats {
namespace {

struct AnyText {
  std::string text;
  std::string why_unread;
};

const AnyText* as_text(const AnyBoard& board) { return std::any_cast<AnyText>(&board); }

AnyText text_board(std::string_view bytes, std::string why_unread) {
  std::string text = with_line_feeds(to_utf8(bytes));
  if (!text.ends_with('\n')) text += '\n';
  return {std::move(text), std::move(why_unread)};
}

/// Makes one of the format's functions leave a board of any text to `for_text`.
template <class Result, class... More, class ForText>
void divert(std::function<Result(const AnyBoard&, More...)>& function, ForText for_text) {
  function = [for_format = std::move(function), for_text](const AnyBoard& board,
                                                          More... more) -> Result {
    const AnyText* const text = as_text(board);
    return text != nullptr ? Result(for_text(*text)) : for_format(board, more...);
  };
}

}  // namespace

Input with_any_text(const std::optional<Input>& format) {
  Input input = format.value_or(Input());
  input.take_text = [format](std::string_view text) -> AnyBoard {
    try {
      if (format) return fuzz::parse_board(*format, text, say("the input"));
      return text_board(text, say("add the puzzle's number, or --format FILE"));
    } catch (const Error& error) {
      return text_board(text, error.what());
    }
  };
  divert(input.write, [](const AnyText& board) { return board.text; });
  divert(input.shrinks, [](const AnyText&) { return std::vector<AnyBoard>(); });
  divert(input.alternatives, [](const AnyText&) { return std::vector<detail::Alternatives>(); });
  divert(input.vary, [](const AnyText& board) { return board; });
  divert(input.effort, [](const AnyText& board) {
    return detail::kEffortPerCell * std::ssize(tokens_of(board.text));
  });
  divert(input.parameters, [count = input.parameter_names.size()](const AnyText&) {
    return std::vector<Number>(count);
  });
  input.limits = [limits = input.limits] {
    AnySituations situations = limits();
    divert(situations.survey, [count = situations.labels.size()](const AnyText&) {
      return FirstTurns(count, kNever);
    });
    return situations;
  };
  input.format = nullptr;
  input.stop_after = nullptr;
  input.stretch = nullptr;
  return input;
}

std::string why_unread(const AnyBoard& board) {
  return as_text(board) != nullptr ? as_text(board)->why_unread : "";
}

}  // namespace lockstep::formats
