// Which instruction sets the vector code is compiled for, and which of them this machine runs.
// Include this before any Highway header.
//
// Highway compiles each kernel once per target. Its own run-time test lives in libhwy.so, whose
// start-up (version 1.0.3 calibrates a timer) takes as long as some thousands of boards, so we
// use its headers only and ask the compiler's run-time library.
#pragma once

#define HWY_DISABLE_F16C
#define HWY_DISABLE_PCLMUL_AES
// Nothing past AVX3, which is AVX-512 (better targets have lower bits), and no scalable vectors.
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

template <class S>
std::vector<S> runnable(std::initializer_list<std::pair<std::int64_t, decltype(S::solve)>> builds) {
  std::vector<S> shortcuts;
  for (const auto& [target, solve] : builds) {
    if (solve == nullptr || !machine_runs(target)) continue;
    shortcuts.push_back({std::string("lanes on ") + hwy::TargetName(target), solve});
    if (target == HWY_STATIC_TARGET) break;
  }
  return shortcuts;
}

}  // namespace lockstep

/// A Shortcut of type S for each build of `kernel` that this machine runs, best first.
#define LOCKSTEP_SHORTCUTS(S, kernel)                           \
  ::lockstep::runnable<S>({{HWY_AVX3, HWY_CHOOSE_AVX3(kernel)}, \
                           {HWY_AVX2, HWY_CHOOSE_AVX2(kernel)}, \
                           {HWY_SSE4, HWY_CHOOSE_SSE4(kernel)}, \
                           {HWY_STATIC_TARGET, &HWY_STATIC_DISPATCH(kernel)}})
