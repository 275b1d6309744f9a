#include "base/language/particles.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdint>
#include <string>

#include "base/text.h"

namespace lockstep {
namespace {

enum class Sound : std::uint8_t { vowel, l, consonant };

constexpr std::array<Particle, 6> kParticles{{{"이(가)", "이", "가"},
                                              {"은(는)", "은", "는"},
                                              {"을(를)", "을", "를"},
                                              {"과(와)", "과", "와"},
                                              {"(으)로", "으로", "로", "로"},
                                              {"(이)", "이", ""}}};

// Unicode orders the syllables by first consonant, vowel and last consonant, the first of which is
// "none".
constexpr std::int32_t kFirstSyllable = U'가';
constexpr std::int32_t kLastSyllable = U'힣';
constexpr std::int32_t kLastConsonants = 28;

Sound end_of_syllable(std::int32_t code) {
  const std::int32_t last = (code - kFirstSyllable) % kLastConsonants;
  return last == 0 ? Sound::vowel : last == U'갈' - U'가' ? Sound::l : Sound::consonant;
}

/// A last 0 is 영, 십, 백, 천, 만 or 억, which end in consonants, unless the number ends in 조.
Sound end_of_number(std::string_view word) {
  constexpr std::size_t kZerosOfJo = 12;
  const std::size_t zeros = word.size() - 1 - word.find_last_not_of('0');
  if (zeros >= kZerosOfJo && zeros < kZerosOfJo + 4) return Sound::vowel;
  constexpr std::u32string_view kDigits = U"영일이삼사오육칠팔구";
  return end_of_syllable(
      static_cast<std::int32_t>(kDigits[static_cast<std::size_t>(word.back() - '0')]));
}

Sound end_of_latin(const std::string& word) {
  const auto ends_in = [&](std::initializer_list<std::string_view> endings) {
    return std::ranges::any_of(endings, [&](std::string_view end) { return word.ends_with(end); });
  };
  // A word with no vowel is read letter by letter: R is 알, and "dr" is 디알.
  const bool is_spelt = word.find_first_of("aeiouy") == std::string::npos;
  if (ends_in({"l", "le"}) || (is_spelt && ends_in({"r"}))) return Sound::l;
  if (ends_in({"m", "n"})) return Sound::consonant;
  // After a short vowel a stop closes the syllable, as in 맵, 셋 and 스택.
  const bool is_closed = ends_in({"ng", "me", "ne", "ck", "ap", "ep", "ip", "op", "up", "et"});
  return is_closed && !is_spelt ? Sound::consonant : Sound::vowel;
}

Sound end_of(std::string_view text) {
  Sound sound = Sound::vowel;
  std::string word;
  for (bool is_in_word = false; !text.empty();) {
    const auto [code, bytes] = first_character(text);
    text.remove_prefix(bytes.size());
    const bool is_ascii_word = code > 0 && code < 0x80 && std::isalnum(code) != 0;
    if (is_ascii_word) {
      if (!is_in_word) word.clear();
      word += bytes;
    } else if (code >= kFirstSyllable && code <= kLastSyllable) {
      word.clear();
      sound = end_of_syllable(code);
    }
    is_in_word = is_ascii_word;
  }
  if (word.empty()) return sound;
  return word.back() <= '9' ? end_of_number(word) : end_of_latin(lower_case(word));
}

}  // namespace

std::string_view Particle::form_after(std::string_view text) const {
  const Sound sound = end_of(text);
  return sound == Sound::vowel ? after_vowel : sound == Sound::l ? after_l : after_consonant;
}

std::optional<FoundParticle> find_particle(std::string_view pattern) {
  std::optional<FoundParticle> first;
  for (const Particle& particle : kParticles) {
    const std::size_t at = pattern.find(particle.both);
    if (at < (first ? first->at : std::string_view::npos)) first = {at, particle};
  }
  return first;
}

}  // namespace lockstep
