#pragma once

#include <functional>
#include <string_view>

#include "fuzz/game/game.h"
#include "fuzz/text/board_reader.h"

namespace lockstep::fuzz {

/// Answers every board of a stream with the engine's fastest shortcut, as the judge expects, in
/// order and in constant memory. At an invalid board it throws, once the answers before it are
/// written.
void solve_stream(const Input& input, const AnyEngine& engine, BoardReader& reader, int jobs,
                  const std::function<void(std::string_view lines)>& write);

/// The answer to a valid board, by the same shortcut.
detail::AnswerTexts solve_one(const AnyEngine& engine, const AnyBoard& board);

}  // namespace lockstep::fuzz
