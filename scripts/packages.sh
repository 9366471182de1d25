# shellcheck shell=bash
# Sourced after tools.sh. It builds the Python and JavaScript packages, and installs what that needs.
# Each make_* function takes a folder to leave its package in, and then "release" or "quick". A quick
# build shares its dependencies with `cargo test`, and leaves the project's own code unoptimised.

python_tools=${cache:?}/python
maturin_version=1.17.3

can_make_venv() {
  have_at_least python3 3.10 && python3 -c 'import ensurepip, venv' 2>/dev/null
}

need_python() {
  if "$python_tools/bin/python" -m pip --version >/dev/null 2>&1; then return; fi
  if can_make_venv; then
    :
  elif have micromamba; then
    from_conda conda python=3.12
  elif [ "$(id -u)" = 0 ] && have apt-get; then
    say "installing the system package python3-venv"
    quietly apt-get update
    DEBIAN_FRONTEND=noninteractive quietly apt-get install --yes python3-venv
    hash -r
  fi
  can_make_venv || give_up "this needs Python 3.10 or later, with venv. On Debian that is the package python3-venv."
  python3 -m venv --clear "$python_tools"
}

# Takes a name for a set of packages, then its requirements. They are installed again only if they change.
from_pip() {
  local record=$python_tools/installed-$1
  shift
  need_python
  if [ -f "$record" ] && [ "$(cat "$record")" = "$*" ]; then return; fi
  say "installing $* from PyPI into $python_tools"
  quietly "$python_tools/bin/python" -m pip install --no-compile "$@"
  echo "$*" >"$record"
}

make_wheel() {
  local out=$1 options=(--release)
  if [ "$2" = quick ]; then options=(--profile dev -- -C opt-level=0); fi
  from_pip maturin "maturin==$maturin_version"
  rm -rf "$out"
  "$python_tools/bin/maturin" build --locked --interpreter "$python_tools/bin/python" --out "$out" "${options[@]}"
}

make_tarball() {
  local out=$1 folder=$1/squaredance options=(--profile worker) built=worker
  if [ "$2" = quick ]; then options=(-- -C opt-level=0) built=debug; fi
  need_node
  need_system_package npm npm
  cargo rustc --locked --lib --crate-type cdylib --no-default-features --features js \
    --target wasm32-unknown-unknown "${options[@]}"
  rm -rf "$out"
  mkdir -p "$folder"
  cp src/js/package/* LICENSE "$folder"
  cp docs/javascript.md "$folder/README.md"
  wasm-bindgen --target web --omit-default-module-path --no-typescript --out-dir "$folder" --out-name core \
    --remove-name-section --remove-producers-section \
    "${CARGO_TARGET_DIR:-target}/wasm32-unknown-unknown/$built/squaredance.wasm"
  if [ "$2" = release ]; then
    wasm-opt --output="$folder/small.wasm" -Os "$folder/core_bg.wasm"
    mv "$folder/small.wasm" "$folder/core_bg.wasm"
    say "the JavaScript package's wasm is $(gzip -9 <"$folder/core_bg.wasm" | wc -c) bytes gzipped"
  fi
  local version
  version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml | sed -n 1p)
  (cd "$folder" && npm pkg set "version=$version" && quietly npm pack --pack-destination ..)
  rm -r "$folder"
}
