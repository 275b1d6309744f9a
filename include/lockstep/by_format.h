// Reading, writing, generating, varying and shrinking, as they follow from a game's format.
#pragma once

#include <any>
#include <concepts>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include <lockstep/format.h>

namespace lockstep {

namespace detail {

/// In place of the board that was there, and in its memory.
template <class Board, class Describe>
[[gnu::flatten]] void read_into(Board& board, Reader& reader, const Describe& describe) {
  static const Board kEmpty{};
  thread_local Claims claims;
  board = kEmpty;
  ReadingPass pass(reader, claims);
  Format text(pass);
  describe(text, board);
  pass.caught_up();
}

/// `describe(text, board)` is the format. It may have state, such as limits and names that were
/// read at run time. All copies of the result share it, so those names stay where they are.
template <class Board, class Describe>
AnyFormat erase_format(Describe describe) {
  const auto shared = std::make_shared<const Describe>(std::move(describe));
  const auto read = [shared](Reader& reader, AnyBoard& into) {
    if (!into.has_value()) into = Board{};
    read_into(std::any_cast<Board&>(into), reader, *shared);
  };
  const auto walk = [shared](AnyPass& pass, AnyBoard& board) {
    Format text(pass);
    until_rejected([&] { (*shared)(text, std::any_cast<Board&>(board)); });
  };
  return {Board{}, are_equal<Board>, read, walk};
}

template <class G, class Board>
concept MakesPromises = requires(const Board& board) {
  { G::broken_promise(board) } -> std::same_as<std::string>;
};

}  // namespace detail

/// What the kit makes of G's format. A game that supplies one of these itself may build on them.
template <class G, class Board = typename G::Reference::Board>
class ByFormat {
 public:
  static Board read(Reader& reader) {
    detail::AnyBoard board;
    erased().read_and_check(reader, board);
    return std::any_cast<Board>(std::move(board));
  }

  static std::string write(const Board& board) { return erased().write(board); }
  static bool is_valid(const Board& board) { return erased().is_valid(board); }

  static Board generate(Random& random, int size) {
    return std::any_cast<Board>(erased().generate(random, size));
  }

  static Board vary(const Board& board, Random& random) {
    return std::any_cast<Board>(erased().vary(board, random));
  }

  static std::vector<Board> shrinks(const Board& board) {
    std::vector<Board> boards;
    for (auto& shrunk : erased().shrinks(board)) {
      boards.push_back(std::any_cast<Board>(std::move(shrunk)));
    }
    return boards;
  }

  static const detail::AnyFormat& erased() {
    static const detail::AnyFormat kFormat = [] {
      auto format =
          detail::erase_format<Board>([](auto& text, Board& board) { G::format(text, board); });
      if constexpr (detail::MakesPromises<G, Board>) {
        format.broken_promise = +[](const detail::AnyBoard& board) {
          return G::broken_promise(detail::typed<Board>(board));
        };
      }
      return format;
    }();
    return kFormat;
  }
};

}  // namespace lockstep
