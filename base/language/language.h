// The language in which the program speaks. A catalogue is one of gettext's .mo files, built into
// the program as LANGUAGE.mo, so no locale need be installed.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <lockstep/embedded.h>

namespace lockstep {

/// The language of the source, which needs no catalogue.
inline constexpr std::string_view kEnglish = "en";

/// The folder po/harness/. The build defines it.
std::span<const EmbeddedFile> harness_translations();

/// Returns English, and then the languages that the catalogues have.
std::vector<std::string> languages_of(std::span<const EmbeddedFile> catalogues);

/// "ko" for "ko_KR.UTF-8", "ko-KR" or "KO".
std::string language_in(std::string_view locale);

/// The one of `languages` that the environment asks for, by gettext's rules, or else English.
std::string language_of_environment(std::span<const std::string> languages);

/// For the whole process, so call it before any thread starts. A message is looked up in the
/// language's catalogues in order, and stays English if none has it.
void speak(std::string_view language, std::span<const EmbeddedFile> catalogues);
const std::string& spoken_language();

/// For words that a game states as a bare literal. All others go through `say`.
std::string translated(std::string_view text);
std::string translated(std::string_view one, std::string_view other, std::uint64_t count);

}  // namespace lockstep
