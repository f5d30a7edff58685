# shellcheck shell=bash
# Plays the APK that ships, with no phone. Needs common.sh and android.sh.

ARM_ROOT=/usr/aarch64-linux-gnu

# The NDK marks each import with a version of Android's, such as `malloc@LIBC`. glibc's symbols have other versions, and its
# loader takes none that doesn't match.
clear_symbol_versions() {
  local name arguments=()
  for name in $(aarch64-linux-gnu-objdump -T "$1" | awk '/\*UND\*/ && /LIBC/ { print $NF }'); do
    arguments+=(--clear-symbol-version "$name")
  done
  [ ${#arguments[@]} -gt 0 ] || return 0
  have patchelf || debian_install patchelf || fail "patchelf is needed to play a library that the NDK has linked."
  patchelf "${arguments[@]}" "$1"
}

# The library runs on glibc here, so this says nothing of Android's loader. check_imports stands in for that.
play_arm_library() {
  local work=$TARGET/shipped sources=$ROOT/bindings/examples/shipped name
  local cc=(aarch64-linux-gnu-gcc -O1 -Wall -Wextra -Werror)
  if ! have qemu-aarch64 || ! have aarch64-linux-gnu-gcc || [ ! -d "$ARM_ROOT/include" ]; then
    debian_install qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross ||
      fail "qemu-aarch64 and aarch64-linux-gnu-gcc are needed, and so Linux."
  fi
  rm -rf "$work"
  mkdir -p "$work"
  (cd "$work" && "$JAVA_HOME/bin/jar" xf "$ROOT/dist/kabale.apk" lib/arm64-v8a/libkabale.so)
  clear_symbol_versions "$work/lib/arm64-v8a/libkabale.so"
  "${cc[@]}" "$sources/host.c" -o "$work/host"
  "${cc[@]}" -shared -fPIC "$sources/bionic.c" -Wl,-soname,libc.so,--no-as-needed -lm -o "$work/libc.so"
  for name in m dl; do
    "${cc[@]}" -shared -nostdlib -xc /dev/null -Wno-error -o "$work/lib$name.so"
  done
  # A Cortex-A53 has only the first arm64 instructions, as the oldest phones do.
  KABALE_SEED=1 cargo run --locked --quiet -p kabale-bindings --example shipped -- \
    qemu-aarch64 -cpu cortex-a53 -L "$ARM_ROOT" -U RUST_BACKTRACE \
    -E "LD_LIBRARY_PATH=$work:$work/lib/arm64-v8a" -E "LD_PRELOAD=$work/libc.so" "$work/host"
}

test_shipped() {
  need_android
  scripts/apk --no-install
  step "Playing the APK's arm64 library"
  play_arm_library
  step "Playing the APK's shrunk code"
  run_gradle :shipped:test
}
