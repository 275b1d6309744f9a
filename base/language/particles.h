// The form of a Korean particle depends on the last sound of the word before it. After a place, a
// translation writes both forms as is customary, "{cell}(으)로", and the value decides.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace lockstep {

struct Particle {
  std::string_view both;  ///< As a translation writes it.
  std::string_view after_consonant;
  std::string_view after_vowel;
  std::string_view after_l = after_consonant;  ///< After ㄹ.

  /// Numbers are read as Korean reads them, and Latin letters as far as their spelling tells.
  /// Brackets and quotes at the end are silent, so "(2, 3)" takes the form for 3.
  [[nodiscard]] std::string_view form_after(std::string_view text) const;
};

struct FoundParticle {
  std::size_t at = 0;
  Particle particle;
};

/// The first that is written in both forms.
std::optional<FoundParticle> find_particle(std::string_view pattern);

}  // namespace lockstep
