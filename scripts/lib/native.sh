# shellcheck shell=bash
# Builds and checks libkabale.so for arm64 phones on a machine without the NDK. With the NDK, Gradle builds it.

ANDROID_TARGET=aarch64-linux-android
# Some phones have pages of 16 KB, and load only libraries that are aligned to them.
PAGE_SIZE=16384
# Android's libc, libm and libdl have always had these functions, but Rust's standard library happens not to use them.
OTHER_IMPORTS='dlsym|flock|(atan2|cos|exp|hypot|pow|sin|sincos|tan)f?'

has_ndk() { [ -d "${ANDROID_NDK_HOME:-}" ] || compgen -G "$ANDROID_HOME/ndk/*/toolchains" >/dev/null; }

# Prints the path of an lld. Most Rust toolchains bring one.
find_lld() {
  local own
  own=$(dirname "$(rustc --print target-libdir)")/bin/rust-lld
  if "$own" -flavor gnu --version >/dev/null 2>&1; then
    echo "$own"
  elif conda_install lld lld; then
    echo "$TOOLS/lld/bin/lld"
  else
    have lld || debian_install lld || fail "The linker lld is needed. Install it and run this again."
    command -v lld
  fi
}

# Links against empty system libraries; the phone supplies the real ones.
link_without_ndk() {
  local lld stubs=$TARGET/android-stubs name hide_cargo_home hide_toolchain
  lld=$(find_lld) || exit 1
  mkdir -p "$stubs"
  # This is an archive with nothing in it. Each empty system library is linked from it.
  printf '!<arch>\n' >"$stubs/libunwind.a"
  for name in c m dl log; do
    "$lld" -flavor gnu -m aarch64linux -shared -soname "lib$name.so" -o "$stubs/lib$name.so" "$stubs/libunwind.a"
  done
  # Panic messages name their source files, which would tell where this machine keeps them.
  hide_cargo_home="--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo"
  hide_toolchain="--remap-path-prefix=$(cross_sysroot "$ANDROID_TARGET")=rust"
  # The flags in this variable are parted by the character 0x1f, so that a path may have spaces.
  CARGO_ENCODED_RUSTFLAGS="$hide_cargo_home"$'\x1f'"$hide_toolchain" \
    cross_cargo "$ANDROID_TARGET" rustc --locked -p kabale-bindings --features unwinder --profile phone --crate-type cdylib -- \
    -Clinker="$lld" -Clinker-flavor=ld.lld -L "$stubs" \
    -Clink-args="--no-as-needed -lc -lm -ldl -zmax-page-size=$PAGE_SIZE"
}

# imports LIBRARY: prints the symbols that the library needs from others.
imports() { objdump -T "$1" | awk '/\*UND\*/ { print $NF }' | sort -u; }

# Empty libraries let any import through, so compare with what Rust's own NDK-linked library imports.
check_imports() {
  local std unknown
  std=$(find "$(cross_sysroot "$ANDROID_TARGET")/lib/rustlib/$ANDROID_TARGET" -name 'libstd*.so' | head -n 1)
  [ -n "$std" ] && [ -n "$(imports "$1")" ] || fail "The imports of $1 could not be read."
  unknown=$(comm -23 <(imports "$1") <(imports "$std") | grep -Ex -v "$OTHER_IMPORTS" || true)
  if grep -q _Unwind_ <<<"$(imports "$1")"; then
    fail "libkabale.so needs the system's unwinder, which Android 9 lacks."
  fi
  grep -qx flock <<<"$(imports "$1")" || fail "libkabale.so doesn't lock its folder."
  [ -z "$unknown" ] || fail "libkabale.so imports what Android may not have: ${unknown//$'\n'/ }"
}

# check_alignment LIBRARY: fails unless every segment is aligned to a page. objdump gives alignments as powers of two.
check_alignment() {
  local smallest_power
  smallest_power=$(objdump -p "$1" | sed -n 's/^ *LOAD.*align 2\*\*//p' | sort -n | head -n 1)
  [ $((2 ** ${smallest_power:-0})) -ge "$PAGE_SIZE" ] || fail "$1 is not aligned to 16 KB pages."
}

# Sets NATIVE to the arguments that give Gradle its library.
need_native_library() {
  have objdump || debian_install binutils || fail "objdump is needed. Install binutils and run this again."
  NATIVE=()
  has_ndk && return 0
  step "Building the Rust library for arm64, without the NDK"
  link_without_ndk
  local library=$TARGET/$ANDROID_TARGET/phone/libkabale.so
  check_imports "$library"
  # shellcheck disable=SC2034 # For the scripts that source this one.
  NATIVE=("-Pkabale.abis=arm64-v8a" "-Pkabale.library=$library")
}
