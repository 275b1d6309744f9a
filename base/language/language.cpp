#include "base/language/language.h"

#include <algorithm>
#include <boost/locale/gnu_gettext.hpp>
#include <locale>

#include "base/text.h"

namespace lockstep {
namespace {

using Catalogue = boost::locale::message_format<char>;

struct Speech {
  std::string language{kEnglish};
  std::vector<std::locale> catalogues;  ///< A facet lives as long as a locale holds it.
};

Speech& speech() {
  static Speech now;
  return now;
}

std::locale open_catalogue(std::string_view bytes) {
  boost::locale::gnu_gettext::messages_info info;
  info.encoding = "UTF-8";
  info.domains.emplace_back("lockstep");
  info.paths.emplace_back();
  info.callback = [bytes](const std::string& /*file*/, const std::string& /*encoding*/) {
    return std::vector<char>(bytes.begin(), bytes.end());
  };
  return {std::locale::classic(), boost::locale::gnu_gettext::create_messages_facet<char>(info)};
}

/// `count` is there for a message with plural forms.
std::string look_up(std::string_view text, std::string_view otherwise, auto... count) {
  // The empty message stands for a catalogue's header.
  if (text.empty()) return "";
  for (const std::locale& locale : speech().catalogues) {
    const char* const found =
        std::use_facet<Catalogue>(locale).get(0, nullptr, std::string(text).c_str(), count...);
    if (found != nullptr) return found;
  }
  return std::string(otherwise);
}

std::string first_set(std::initializer_list<const char*> variables) {
  for (const char* name : variables) {
    if (!environment(name).empty()) return std::string(environment(name));
  }
  return "";
}

}  // namespace

std::vector<std::string> languages_of(std::span<const EmbeddedFile> catalogues) {
  std::vector<std::string> languages{std::string(kEnglish)};
  for (const EmbeddedFile& catalogue : catalogues) {
    const std::string language = language_in(catalogue.path);
    if (std::ranges::count(languages, language) == 0) languages.push_back(language);
  }
  return languages;
}

std::string language_in(std::string_view locale) {
  return lower_case(locale.substr(0, locale.find_first_of("_-.@")));
}

std::string language_of_environment(std::span<const std::string> languages) {
  const std::string locale = first_set({"LC_ALL", "LC_MESSAGES", "LANG"});
  // All output is UTF-8, which a terminal in EUC-KR would garble.
  const bool has_other_encoding = contains(locale, ".") && !contains(lower_case(locale), ".utf");
  if (locale == "C" || locale == "POSIX" || has_other_encoding) return std::string(kEnglish);
  const std::string wishes = replaced_all(environment("LANGUAGE"), ":", " ") + ' ' + locale;
  for (const std::string_view wish : tokens_of(wishes)) {
    if (std::ranges::count(languages, language_in(wish)) > 0) return language_in(wish);
  }
  return std::string(kEnglish);
}

void speak(std::string_view language, std::span<const EmbeddedFile> catalogues) {
  Speech chosen{std::string(language), {}};
  for (const EmbeddedFile& catalogue : catalogues) {
    if (language_in(catalogue.path) == language)
      chosen.catalogues.push_back(open_catalogue(catalogue.bytes));
  }
  speech() = std::move(chosen);
}

const std::string& spoken_language() { return speech().language; }

std::string translated(std::string_view text) { return look_up(text, text); }

std::string translated(std::string_view one, std::string_view other, std::uint64_t count) {
  // gettext's manual reduces a large count in this way, which keeps its form in every language.
  constexpr std::uint64_t kMillion = 1'000'000;
  const auto small = static_cast<int>(count < kMillion ? count : count % kMillion + kMillion);
  return look_up(one, count == 1 ? one : other, small);
}

}  // namespace lockstep
