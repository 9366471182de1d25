# shellcheck shell=bash
# Sourced by the other scripts. Each need_* function installs what is missing, and says where.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# One folder for each user, so that a second checkout builds nothing again.
cache="${SQUAREDANCE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/squaredance}"
bindgen_version=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
export PATH="$cache/wasm-bindgen-$bindgen_version/bin:$cache/conda/bin:$cache/trunk/bin:$cache/linters/bin:$PATH"
# Trunk takes only "true" or "false" here, and fails on the usual "1".
if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; fi

say() { echo "squaredance: $*" >&2; }
have() { command -v "$1" >/dev/null; }
give_up() { say "$@"; exit 1; }

from_conda() {
  local folder=$1
  shift
  say "installing $* from conda-forge into $folder"
  micromamba create --yes --quiet --prefix "$folder" --channel conda-forge "$@" >&2
  hash -r
}

from_cargo() {
  say "building $1 into $2, which takes a few minutes, once"
  # A debug build gives the same output, and takes a third of the time.
  CARGO_PROFILE_DEV_DEBUG=0 cargo install --debug --root "$2" "${@:3}" "$1"
}

# Takes a Debian package's name, then the commands any one of which will do.
need_system_package() {
  local package=$1 command
  shift
  for command in "$@"; do
    if have "$command"; then return; fi
  done
  if [ "$(id -u)" != 0 ] || ! have apt-get; then
    give_up "this needs $1. Install the system package $package, then run it again."
  fi
  say "installing the system package $package"
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes "$package" >/dev/null
}

have_wasm_target() {
  have rustc && [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]
}

need_build_tools() {
  need_system_package build-essential cc
  if have_wasm_target; then
    :
  elif have micromamba; then
    from_conda "$cache/conda" rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 trunk binaryen
  elif have rustup; then
    say "adding the wasm32 target to rustup's toolchain"
    rustup target add wasm32-unknown-unknown
  else
    give_up "this needs Rust 1.95 or later. Install it from https://rustup.rs, then run it again."
  fi
  have trunk || from_cargo trunk "$cache/trunk" --locked
  if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $bindgen_version" ]; then
    from_cargo wasm-bindgen-cli "$cache/wasm-bindgen-$bindgen_version" --version "$bindgen_version"
    hash -r
  fi
  # Offline, Trunk takes its helpers from PATH. Otherwise it downloads the one that is missing.
  if have wasm-opt; then export TRUNK_OFFLINE=true; fi
}

need_browser_tools() {
  need_system_package nodejs node
  need_system_package npm npm
  [ -n "${CHROMIUM:-}" ] || need_system_package chromium chromium chromium-browser google-chrome
  if ! cmp -s tests/browser/package-lock.json tests/browser/node_modules/.installed; then
    say "installing the browser tests' packages into tests/browser/node_modules"
    (cd tests/browser && npm ci --no-audit --no-fund && cp package-lock.json node_modules/.installed)
  fi
}

need_test_tools() {
  need_browser_tools
  [ -n "${FIREFOX:-}" ] || need_system_package firefox-esr firefox firefox-esr
  if ! cargo clippy --version >/dev/null 2>&1 || ! cargo fmt --version >/dev/null 2>&1; then
    say "adding clippy and rustfmt to rustup's toolchain"
    rustup component add clippy rustfmt
  fi
  if have micromamba && ! { have shellcheck && have actionlint; }; then
    from_conda "$cache/linters" shellcheck actionlint
  fi
  need_system_package shellcheck shellcheck
}
