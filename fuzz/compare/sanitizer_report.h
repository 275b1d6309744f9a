// What a sanitizer wrote before its worker ended, cut down to what is about the game's own code.
#pragma once

#include <string>
#include <string_view>

namespace lockstep::fuzz {

inline constexpr std::string_view kLeakSanitizer = "LeakSanitizer";

struct SanitizerReport {
  std::string sanitizer{};  ///< "AddressSanitizer". Empty if there is only the stack of an abort.
  std::string fault{};      ///< "heap-buffer-overflow".
  std::string place{};      ///< The innermost FILE:LINE of the game's own, if there is one.
  /// The same for two reports of one fault, though one of them is brief.
  std::string symptom{};
  std::string text{};  ///< Printable.
};

SanitizerReport read_sanitizer_report(std::string_view written);

}  // namespace lockstep::fuzz
