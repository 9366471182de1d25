# shellcheck shell=bash
# Sourced by the other scripts. Each need_* function installs what is missing, and says where.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# These build together. Trunk 0.22 refuses Rust 1.95, and older Binaryens can break the page.
oldest_rust=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
conda_rust=1.96.0
trunk_version=0.21.14
binaryen_version=121
bindgen_version=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')

# One folder for each user, so that a second checkout builds nothing again.
cache="${SQUAREDANCE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/squaredance}"
for folder in linters conda "binaryen-$binaryen_version" "trunk-$trunk_version" "wasm-bindgen-$bindgen_version"; do
  PATH="$cache/$folder/bin:$PATH"
done
# Trunk takes only "true" or "false" here, and fails on the usual "1".
if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; fi

say() { echo "squaredance: $*" >&2; }
have() { command -v "$1" >/dev/null; }
give_up() { say "$@"; exit 1; }

# The first number that a command gives as its version. Nothing, if there is no such command.
version_of() {
  hash -r
  "$1" --version 2>/dev/null | grep -oE '[0-9]+(\.[0-9]+)*' | sed -n 1p || true
}

# Takes a command, and the oldest version of it that will do.
have_at_least() {
  printf '%s\n' "$2" "$(version_of "$1")" | sort -CV
}

# Runs an installer, whose chatter is shown only if it fails.
quietly() {
  local chatter
  chatter=$("$@" 2>&1) || { echo "$chatter" >&2; return 1; }
}

# Takes a folder in the cache, then packages.
from_conda() {
  local folder=$cache/$1 verb=create
  shift
  if [ -d "$folder/conda-meta" ]; then verb=install; fi
  say "installing $* from conda-forge into $folder"
  quietly micromamba "$verb" --yes --prefix "$folder" --override-channels --channel conda-forge "$@"
  hash -r
}

# Takes a name for the folder, a crate, its version, then options for `cargo install`.
from_cargo() {
  # A debug build gives the same output, and takes a third of the time.
  local install=(cargo install --debug --root "$cache/$1-$3" "$2@$3" "${@:4}")
  say "building $2 $3 into $cache/$1-$3, which takes a few minutes, once"
  # A mirror may lack a version that the tool's own lock file names. Then Cargo chooses.
  CARGO_PROFILE_DEV_DEBUG=0 "${install[@]}" --locked >/dev/null 2>&1 ||
    CARGO_PROFILE_DEV_DEBUG=0 quietly "${install[@]}"
  hash -r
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
  [ -n "${apt_is_updated:-}" ] || quietly apt-get update
  apt_is_updated=1
  DEBIAN_FRONTEND=noninteractive quietly apt-get install --yes "$package"
}

have_wasm_target() {
  [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]
}

need_rust() {
  if have_at_least rustc "$oldest_rust" && have_wasm_target; then
    :
  elif have micromamba; then
    from_conda conda "rust=$conda_rust" "rust-std-wasm32-unknown-unknown=$conda_rust"
  elif ! have rustup; then
    give_up "this needs Rust $oldest_rust or later, for wasm. Install it from https://rustup.rs, then run it again."
  elif have_at_least rustc "$oldest_rust"; then
    say "adding the wasm32 target to rustup's toolchain"
    rustup target add wasm32-unknown-unknown
  else
    give_up "this needs Rust $oldest_rust or later. Run \`rustup update stable && rustup default stable\`, then run it again."
  fi
}

need_trunk() {
  if [ "$(version_of trunk)" = "$trunk_version" ]; then
    :
  elif have micromamba; then
    from_conda conda "trunk=$trunk_version"
  else
    # Trunk's libdeflate asks for a feature that GCC 16 has dropped, unless this is defined.
    local flags=${CFLAGS:-}
    cc -mevex512 -E -x c /dev/null >/dev/null 2>&1 || flags+=" -D__EVEX512__"
    # The default features serve only for downloads, and Trunk is given all that it needs.
    CFLAGS=$flags from_cargo trunk trunk "$trunk_version" --no-default-features
  fi
}

need_wasm_opt() {
  local folder=$cache/binaryen-$binaryen_version
  if have_at_least wasm-opt "$binaryen_version"; then
    :
  elif have micromamba; then
    from_conda conda "binaryen=$binaryen_version"
  elif have npm; then
    say "installing binaryen $binaryen_version from npm into $folder"
    quietly npm install --global --prefix "$folder" "binaryen@$binaryen_version.0.0"
  else
    say "there is no wasm-opt $binaryen_version or later, nor npm to fetch it, so the site will be a little larger"
    PATH="$PWD/scripts/no-optimiser:$PATH"
  fi
}

need_build_tools() {
  need_system_package build-essential cc
  need_rust
  need_trunk
  need_wasm_opt
  if [ "$(version_of wasm-bindgen)" != "$bindgen_version" ]; then
    from_cargo wasm-bindgen wasm-bindgen-cli "$bindgen_version"
  fi
  # Offline, Trunk takes its helpers from PATH. It keeps Cargo offline too, so the crates come first.
  cargo fetch --locked --quiet
  export TRUNK_OFFLINE=true
}

need_node() {
  if have_at_least node 20; then return; fi
  if have micromamba; then from_conda conda nodejs=22; else need_system_package nodejs node; fi
  have_at_least node 20 || give_up "this needs Node.js 20 or later, from https://nodejs.org."
}

# Takes a folder that has a lock file.
need_npm_packages() {
  if ! cmp -s "$1/package-lock.json" "$1/node_modules/.installed"; then
    say "installing the tests' packages into $1/node_modules"
    (cd "$1" && quietly npm ci --no-audit --no-fund && cp package-lock.json node_modules/.installed)
  fi
}

need_browser_tools() {
  need_node
  need_system_package npm npm
  [ -n "${CHROMIUM:-}" ] || need_system_package chromium chromium chromium-browser google-chrome
  need_npm_packages tests/browser
}

need_test_tools() {
  need_browser_tools
  [ -n "${FIREFOX:-}" ] || need_system_package firefox-esr firefox firefox-esr
  if [ "$(uname)" = Linux ]; then
    need_system_package webkit2gtk-driver WebKitWebDriver
    need_system_package xvfb xvfb-run
    need_system_package xauth xauth
  fi
  if ! cargo clippy --version >/dev/null 2>&1 || ! cargo fmt --version >/dev/null 2>&1; then
    say "adding clippy and rustfmt to rustup's toolchain"
    rustup component add clippy rustfmt
  fi
  if have micromamba && ! { have shellcheck && have actionlint; }; then
    from_conda linters shellcheck=0.11 actionlint=1.7
  fi
  need_system_package shellcheck shellcheck
}
