// Which instruction sets the vector code is compiled for, and which of them this machine runs.
// Include this before any Highway header.
//
// Highway compiles each kernel once per target. Its own run-time test lives in libhwy.so, whose
// start-up (version 1.0.3 calibrates a timer) takes as long as some thousands of boards, so we
// use its headers only and ask the compiler's run-time library.
#pragma once

#define HWY_DISABLE_F16C
#define HWY_DISABLE_PCLMUL_AES
// This leaves out SSSE3, scalable vectors, and all that is newer than AVX3, which is AVX-512. Newer
// targets have lower bits.
#define HWY_DISABLED_TARGETS \
  ((HWY_AVX3 - 1) | HWY_SSSE3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#if !defined(__x86_64__)
#define HWY_COMPILE_ONLY_STATIC
#endif

#include <cstdint>
#include <initializer_list>
#include <string>
#include <utility>
#include <vector>

#include <hwy/targets.h>

#include <lockstep/game.h>

namespace lockstep {

/// Each of our targets fits within one of the standard levels of x86-64.
inline bool machine_runs(std::int64_t target) {
#if defined(__x86_64__)
  if (target == HWY_AVX3) return __builtin_cpu_supports("x86-64-v4") != 0;
  if (target == HWY_AVX2) return __builtin_cpu_supports("x86-64-v3") != 0;
  if (target == HWY_SSE4) return __builtin_cpu_supports("x86-64-v2") != 0;
#endif
  return target == HWY_STATIC_TARGET;
}

/// Zen 4 runs AVX-512 in two halves, and twice the lanes only wait longer for each other.
inline bool avx2_beats_avx512() {
#if defined(__x86_64__)
  return __builtin_cpu_is("amdfam19h") != 0 && machine_runs(HWY_AVX3);
#else
  return false;
#endif
}

template <class S>
struct Build {
  std::int64_t target = 0;
  decltype(S::solve) solve = nullptr;
  decltype(S::watch) watch = nullptr;
};

template <class S>
std::vector<S> runnable(std::initializer_list<Build<S>> builds) {
  std::vector<S> shortcuts;
  for (const auto& [target, solve, watch] : builds) {
    if (solve == nullptr || !machine_runs(target)) continue;
    shortcuts.push_back({{std::string("lanes on ") + hwy::TargetName(target), solve}, watch});
    if (target == HWY_STATIC_TARGET) break;
  }
  if (shortcuts.size() > 1 && avx2_beats_avx512()) std::swap(shortcuts[0], shortcuts[1]);
  return shortcuts;
}

}  // namespace lockstep

/// Highway always has a target with no vectors. Lanes are of no use there, so it gets no kernel.
#define LOCKSTEP_HAS_VECTORS(target) ((target) != HWY_SCALAR && (target) != HWY_EMU128)
#if LOCKSTEP_HAS_VECTORS(HWY_STATIC_TARGET)
#define LOCKSTEP_CHOOSE_STATIC(kernel) &HWY_STATIC_DISPATCH(kernel)
#else
#define LOCKSTEP_CHOOSE_STATIC(kernel) nullptr
#endif

/// A WatchedShortcut of type S for each build of a kernel that this machine runs, best first.
#define LOCKSTEP_SHORTCUTS(S, solve, watch)                        \
  ::lockstep::runnable<S>(                                         \
      {{HWY_AVX3, HWY_CHOOSE_AVX3(solve), HWY_CHOOSE_AVX3(watch)}, \
       {HWY_AVX2, HWY_CHOOSE_AVX2(solve), HWY_CHOOSE_AVX2(watch)}, \
       {HWY_SSE4, HWY_CHOOSE_SSE4(solve), HWY_CHOOSE_SSE4(watch)}, \
       {HWY_STATIC_TARGET, LOCKSTEP_CHOOSE_STATIC(solve), LOCKSTEP_CHOOSE_STATIC(watch)}})
