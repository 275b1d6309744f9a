# shellcheck shell=bash disable=SC2034 # The lists are for those who source this file.
# What lockstep needs from the system. An entry is a Debian package, or PROGRAM:PACKAGE where a
# program of that name from any source will do.

build_packages=(
  c++:g++ cmake:cmake ninja:ninja-build msgfmt:gettext libboost-locale-dev
  libfmt-dev libcli11-dev nlohmann-json3-dev libhwy-dev libicu-dev librapidcheck-dev
  libcmark-gfm-dev libdw-dev libgumbo-dev libseccomp-dev libgtest-dev libgmock-dev libbenchmark-dev
)

# The example solutions and the tests of `check` need these.
solution_packages=(g++:g++ gcc:gcc javac:default-jdk-headless python3:python3 pypy3:pypy3 node:nodejs
  gdb:gdb)

libfuzzer_packages=(libclang-rt-dev)

test_packages=("${solution_packages[@]}" "${libfuzzer_packages[@]}" parallel:parallel rsync:rsync)

# Each entry is PACKAGE:VERSION. A package is listed only if a system in common use has it too old.
oldest_versions=(libhwy-dev:1.0)

perf_package() {
  if grep -qs '^ID=ubuntu' /etc/os-release; then echo linux-tools-generic; else echo linux-perf; fi
}

has_apt() { command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; }

# Whether the conda environment of environment.yml is active. RapidCheck tells it from any other.
in_environment() { compgen -G "${CONDA_PREFIX:-/nowhere}/conda-meta/rapidcheck-*.json" >/dev/null; }

# Prints the version of a package that is installed, or else the one that apt would install. It prints
# nothing if apt has no package lists yet.
version_of() {
  if is_installed "$1"; then
    dpkg-query --show --showformat='${Version}' "$1"
  else
    LC_ALL=C apt-cache policy "$1" 2>/dev/null | sed -n 's/^ *Candidate: \([0-9].*\)/\1/p'
  fi
}

# Fails if one of the given packages is too old, so that nothing is installed for a hopeless build.
refuse_too_old() {
  local entry package version
  for entry in "${oldest_versions[@]}"; do
    package=${entry%%:*}
    [[ " $* " == *" $package "* ]] || continue
    version=$(version_of "$package")
    if [[ -n $version ]] && dpkg --compare-versions "$version" lt "${entry#*:}"; then
      cat >&2 <<END
This system's $package is $version, and lockstep needs ${entry#*:} or newer.
Take the static program of a release, which needs no build, or build with conda-forge's packages:

  micromamba create --yes --file environment.yml    # or: conda env create --file environment.yml
  micromamba run --name lockstep ./run

docs/installing.md has both ways.
END
      return 2
    fi
  done
}

is_installed() {
  if [[ $1 == *:* ]]; then
    command -v "${1%%:*}" >/dev/null
  elif has_apt; then
    [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null) == installed* ]]
  else
    # Without apt we cannot ask about a library, but a build folder shows that CMake has found it.
    [[ -e $(dirname "${BASH_SOURCE[0]}")/../build/build.ninja ]]
  fi
}

install_missing() {
  local entry missing=() as_root=()
  for entry in "$@"; do
    is_installed "$entry" || missing+=("${entry#*:}")
  done
  ! has_apt || refuse_too_old "$@" || return
  [[ ${#missing[@]} -gt 0 ]] || return 0
  if in_environment && [[ $EUID -ne 0 ]]; then
    echo "This also needs these (by their Debian names): ${missing[*]}" >&2
    return 0
  fi
  if ! has_apt; then
    echo "lockstep needs these (by their Debian names); install any that you lack: ${missing[*]}" >&2
    echo "Or take them all from conda-forge: see environment.yml" >&2
    return 0
  fi
  echo "Installing ${missing[*]}" >&2
  if [[ $EUID -ne 0 ]]; then
    as_root=(sudo)
    if ! sudo true 2>/dev/null; then
      echo "sudo is of no use here. As root, run: apt-get install ${missing[*]}" >&2
      echo "With no root, take them from conda-forge: see environment.yml" >&2
      return 2
    fi
  fi
  {
    # One broken source of the user's should not stop us, if the others have what we need.
    "${as_root[@]}" apt-get update -qq || true
    refuse_too_old "$@" || return
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
      apt-get install -qq --yes --no-install-recommends -o DPkg::Lock::Timeout=300 "${missing[@]}"
  } >&2 </dev/null
}
