# shellcheck shell=bash disable=SC2034 # The lists are for those who source this file.
# What lockstep needs from the system. An entry is a Debian package, or PROGRAM:PACKAGE where a
# program of that name from any source will do.

build_packages=(
  c++:g++ cmake:cmake ninja:ninja-build
  libfmt-dev libcli11-dev nlohmann-json3-dev libhwy-dev libicu-dev librapidcheck-dev
  libgtest-dev libgmock-dev libbenchmark-dev
)

# For the example solutions, and the tests of `check`.
solution_packages=(g++:g++ gcc:gcc javac:default-jdk-headless python3:python3 pypy3:pypy3 node:nodejs
  gdb:gdb)

test_packages=("${solution_packages[@]}" parallel:parallel)

perf_package() {
  if grep -qs '^ID=ubuntu' /etc/os-release; then echo linux-tools-generic; else echo linux-perf; fi
}

has_apt() { command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; }

is_installed() {
  if [[ $1 == *:* ]]; then
    command -v "${1%%:*}" >/dev/null
  elif has_apt; then
    [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null) == installed* ]]
  else
    # There is no asking this system about a library. A build folder shows that it was found once.
    [[ -e $(dirname "${BASH_SOURCE[0]}")/../build/build.ninja ]]
  fi
}

install_missing() {
  local entry missing=() as_root=()
  for entry in "$@"; do
    is_installed "$entry" || missing+=("${entry#*:}")
  done
  [[ ${#missing[@]} -gt 0 ]] || return 0
  if ! has_apt; then
    echo "lockstep needs these (by their Debian names); install any that you lack: ${missing[*]}" >&2
    return 0
  fi
  if [[ $EUID -ne 0 ]]; then
    as_root=(sudo)
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
      return 2
    fi
  fi
  echo "Installing ${missing[*]}" >&2
  {
    # One broken source of the user's should not stop us, if the others have what we need.
    "${as_root[@]}" apt-get update -qq || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
      apt-get install -qq --yes --no-install-recommends -o DPkg::Lock::Timeout=300 "${missing[@]}"
  } >&2 </dev/null
}
