name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    name: ${{ matrix.stages }}
    strategy:
      fail-fast: false
      matrix:
        stages:
          - tests samples counts
          - bench browser machines
          - lint
          - package
          - release
          - threads
          - sanitize
          - toolchains
    runs-on: ubuntu-latest
    timeout-minutes: 30
    container:
      image: debian:12
      # The sanitizers need to switch off address randomization, and the tests need an init.
      options: --init --security-opt seccomp=unconfined
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates git
      - uses: actions/checkout@v6
      - if: matrix.stages == 'sanitize' || matrix.stages == 'toolchains'
        uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: git config --global --add safe.directory '*'
      - run: .ci/run ${{ matrix.stages }}
