#!/usr/bin/env bash
# Runs libFuzzer on the board parser for some seconds (default: 600), starting from the corpus.
# Needs Debian's clang-19 and libclang-rt-19-dev. What it finds goes to build/libfuzzer/.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

cmake --preset libfuzzer --log-level=WARNING
cmake --build --preset libfuzzer --parallel "$(nproc)"
mkdir -p build/libfuzzer/inputs
# Most inputs end in an exception, which the use-after-return check makes ten times slower.
export ASAN_OPTIONS=detect_stack_use_after_return=0
build/libfuzzer/lockstep_parser_fuzzer build/libfuzzer/inputs corpus/*/ \
  -max_total_time="${1:-600}" -timeout=10 -artifact_prefix=build/libfuzzer/ 2>&1 | tail -n 30
