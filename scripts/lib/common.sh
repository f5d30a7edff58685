# shellcheck shell=bash
# Paths, messages and package installs that every script shares.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
TOOLS=${KABALE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/kabale}
TARGET=${CARGO_TARGET_DIR:-$ROOT/target}
SKIPPED=$TARGET/skipped-linters
export ROOT TOOLS TARGET

step() { printf '\n==> %s\n' "$*" >&2; }

fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

have() { command -v "$1" >/dev/null 2>&1; }

need_rust() {
  have cargo || PATH=$HOME/.cargo/bin:$PATH
  have cargo || fail "Rust 1.93 or later is needed. Install it from https://rustup.rs and run this again."
}

# debian_install PACKAGE...: installs with apt. Returns false where there is no apt, or no right to use it.
debian_install() {
  have apt-get || return 1
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
  if [ "$(id -u)" != 0 ]; then
    have sudo || return 1
    apt=(sudo "${apt[@]}")
  fi
  step "Installing $*"
  "${apt[@]}" update >&2 || true # One dead source must not stop the others.
  "${apt[@]}" install -y --no-install-recommends "$@" >&2
}

# conda_install FOLDER PACKAGE...: installs from conda-forge into $TOOLS/FOLDER, unless that has been done. Returns false
# where there is no micromamba.
conda_install() {
  local prefix=$TOOLS/$1
  shift
  [ "$(cat "$prefix/.installed" 2>/dev/null)" = "$*" ] && return 0
  have micromamba || return 1
  step "Installing $* (once)"
  rm -rf "$prefix"
  micromamba create -q -y -r "$TOOLS/mamba" -p "$prefix" --override-channels -c conda-forge "$@" >&2 || return 1
  echo "$*" >"$prefix/.installed"
}

# linter NAME ARGUMENT...: runs the machine's own NAME, or else conda-forge's or apt's. Outside CI, one that can't be had is
# left out and named in the summary.
linter() {
  local name=$1
  shift
  if ! have "$name" && conda_install "$name" "$name"; then
    CONDA_PREFIX=$TOOLS/$name PATH=$TOOLS/$name/bin:$PATH "$name" "$@"
  elif have "$name" || debian_install "$name"; then
    "$name" "$@"
  elif [ -z "${CI:-}" ]; then
    echo "$name" >>"$SKIPPED"
  else
    fail "$name is needed. Install it, or install micromamba so that this script can."
  fi
}

# cross_sysroot TARGET: prints the folder of a Rust toolchain that has the standard library for TARGET.
cross_sysroot() {
  local own
  own=$(rustc --print sysroot)
  if [ -d "$own/lib/rustlib/$1" ]; then
    echo "$own"
  elif [ "$(uname)" = Linux ] &&
    conda_install rust rust=1.93.1 rust-std-{aarch64-linux-android,aarch64-apple-ios,wasm32-unknown-unknown} &&
    [ -d "$TOOLS/rust/lib/rustlib/$1" ]; then
    echo "$TOOLS/rust"
  elif have rustup && rustup target add "$1" >&2; then
    echo "$own"
  else
    fail "Rust's standard library for $1 could not be installed. Try: rustup target add $1"
  fi
}

# cross_cargo TARGET COMMAND ARGUMENT...: runs a cargo command for TARGET.
cross_cargo() {
  local target=$1 command=$2 sysroot
  shift 2
  sysroot=$(cross_sysroot "$target") || exit 1
  if [ "$sysroot" = "$TOOLS/rust" ]; then
    # This compiler builds in a folder of its own, or it and the machine's would rebuild each other's build scripts.
    PATH=$sysroot/bin:$PATH CARGO_BUILD_BUILD_DIR=$TARGET/cross cargo "$command" --target "$target" "$@"
  else
    cargo "$command" --target "$target" "$@"
  fi
}

# generate_bindings LANGUAGE FOLDER: builds the library for this machine and writes its bindings.
generate_bindings() {
  local library=$TARGET/debug/libkabale.so
  if [ "$(uname)" = Darwin ]; then
    library=$TARGET/debug/libkabale.dylib
  fi
  (
    cd "$ROOT" &&
      cargo build --locked -p kabale-bindings &&
      cargo run --locked --manifest-path bindings/bindgen/Cargo.toml --target-dir "$TARGET/bindgen" -- \
        generate "$library" --language "$1" --config bindings/bindgen/config.toml --no-format --out-dir "$2"
  )
}
