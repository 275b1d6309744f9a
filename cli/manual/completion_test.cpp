#include "testing/shell.h"

namespace lockstep::test {
namespace {

class Completion : public Shell {
 protected:
  /// What bash offers for the last of these words.
  [[nodiscard]] std::string offers(const std::string& words) const {
    return single_spaced(
        sh("source <(lockstep completion bash); COMP_WORDS=(lockstep " + words + R"();
        COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _lockstep lockstep "${COMP_WORDS[-1]}"; echo "${COMPREPLY[@]}")")
            .output);
  }
};

TEST_F(Completion, OffersCommandsAndTheirOwnOptions) {
  EXPECT_EQ(offers("c"), "check corpus completion");
  EXPECT_EQ(offers("corpus ''"), "replay add grow minimize stats");
  EXPECT_EQ(offers("--lang ko corpus grow --no"), "--no-shipped");
  EXPECT_EQ(offers("check --no"), "--no-sanitize");
  EXPECT_EQ(offers("games ''"), "");
}

TEST_F(Completion, OffersTheValuesThatFit) {
  put("right.py", "");
  EXPECT_EQ(offers("solve r"), "rudolph royal-knights");
  EXPECT_EQ(offers("check r"), "rudolph royal-knights right.py");
  EXPECT_EQ(offers("check --seed 1 --fresh rudolph r"), "right.py");
  EXPECT_EQ(offers("fuzz snake ru"), "rudolph");
  EXPECT_EQ(offers("trace 17780 --mutant red-keeps"), "red-keeps-order");
  EXPECT_EQ(offers("trace snake --mutant red-keeps"), "");
  EXPECT_EQ(offers("gen rudolph --situation = all-out-e"), "all-out-early");
  EXPECT_EQ(offers("solve --engine ''"), "reference optimized");
  EXPECT_EQ(offers("games --lang ''"), "en ko");
  EXPECT_EQ(offers("fuzz --seed ''"), "");
}

// zsh and fish keep such a word whole. .ci/package tries it in those shells.
TEST_F(Completion, OffersTheValuesAfterAnEqualsSign) {
  EXPECT_EQ(sh("lockstep complete -- games --lang=").output, "en\nko\n");
  EXPECT_EQ(sh("lockstep complete -- solve --lang=ko --engine=o").output, "optimized\n");
  EXPECT_EQ(sh("lockstep complete -- trace snake --html=a=b").output, "*\n");
  EXPECT_EQ(sh("lockstep complete -- solve --unknown=").output, "");
}

TEST_F(Completion, AProgramsNameStaysText) {
  const std::string name = "LOCKSTEP_CALLED_AS='.a $(touch made)\\fB' ";
  EXPECT_THAT(sh("source <(" + name + "lockstep completion bash); complete -p").output,
              HasSubstr(".a $(touch made)"));
  EXPECT_THAT(names_in(folder.path()), IsEmpty());
  EXPECT_THAT(sh(name + "lockstep manual").output, HasSubstr("\n\\&.a $(touch made)\\efB check "));
}

}  // namespace
}  // namespace lockstep::test
