#!/usr/bin/env bash
# Tests the scripts as they run on a new machine, which the machine that runs the tests no longer is.
# shellcheck source=scripts/tools.sh
source "$(dirname "$0")/../../scripts/tools.sh"

need_build_tools
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Trunk's first act, with real tools and an empty crate cache. A mirror's settings are kept.
mkdir "$work/cargo"
for settings in "${CARGO_HOME:-$HOME/.cargo}"/config{,.toml}; do
  if [ -f "$settings" ]; then cp "$settings" "$work/cargo"; fi
done
CARGO_HOME=$work/cargo bash -c 'source scripts/tools.sh; need_build_tools; cargo metadata --offline --format-version 1' >/dev/null ||
  give_up "Trunk cannot start with an empty crate cache"

# Runs a script where the only tools are stand-ins, given as NAME=VERSION. What they were asked is in $log.
log=$work/log
run_with() {
  local script=$1 tool
  shift
  rm -rf "${work:?}/bin" "$work/tools" "$log"
  mkdir "$work/bin"
  for tool in bash dirname grep sed sort cp chmod mkdir; do ln -s "$(command -v "$tool")" "$work/bin"; done
  for tool in cc=12 cargo=1 "$@"; do
    tests/scripts/stand-in --make "$work/bin/${tool%=*}" "${tool#*=}"
  done
  # Trunk ends the script, before anything real is written.
  env -i PATH="$work/bin" SQUAREDANCE_TOOLS="$work/tools" LOG="$log" "scripts/$script" >>"$log" 2>&1 || true
}

expect() {
  grep -qF -- "$1" "$log" || { cat "$log"; give_up "expected: $1"; }
}

# What a newcomer with rustup has, and a Trunk that is too new.
for script in serve build package; do
  run_with "$script" "rustc=$oldest_rust" rustup=1 node=20 npm=10 trunk=0.22.1
  expect "trunk $trunk_version ran with crates fetched, wasm-bindgen $bindgen_version and wasm-opt $binaryen_version"
done

# Debian 12's wasm-opt is never used, whether or not a better one can be had.
run_with build "rustc=$oldest_rust" wasm-opt=108 npm=10
expect "and wasm-opt $binaryen_version"
run_with build "rustc=$oldest_rust" wasm-opt=108 micromamba=2
expect "and wasm-opt $binaryen_version"
run_with build "rustc=$oldest_rust" wasm-opt=108
expect "and wasm-opt none"

run_with build rustc=1.85.0 rustup=1
expect "this needs Rust $oldest_rust or later"
say "the scripts start on a new machine"
