# shellcheck shell=bash
# All that can be checked of the iPhone app without Xcode. Needs common.sh and swift.sh.

SWIFT_PACKAGE=$ROOT/ios/KabaleKit
SWIFT_SCRATCH=$TARGET/swift

# Puts the generated Swift and its C header where the package expects them.
install_swift_bindings() {
  local generated=$SWIFT_SCRATCH/generated
  mkdir -p "$generated"
  generate_bindings swift "$generated"
  copy_if_changed "$generated/KabaleBindings.swift" "$SWIFT_PACKAGE/Sources/KabaleBindings/Generated"
  copy_if_changed "$generated/KabaleFFI.h" "$SWIFT_PACKAGE/Sources/KabaleFFI/Generated"
}

# copy_if_changed FILE FOLDER: leaves an equal copy alone, since a newer date would make Swift rebuild everything.
copy_if_changed() {
  mkdir -p "$2"
  cmp -s "$1" "$2/${1##*/}" || cp "$1" "$2"
}

lint_swift() {
  with_swift swift format lint --strict --recursive --configuration "$ROOT/.swift-format" \
    "$ROOT"/ios/{App,AppleDeclarations,UITests} "$SWIFT_PACKAGE"/{Package.swift,Sources/KabaleKit,Tests} \
    "$ROOT/tests/releases"
}

test_swift_package() {
  local link=(-Xlinker -L -Xlinker "$TARGET/debug" -Xlinker -rpath -Xlinker "$TARGET/debug")
  # Linux's Observation library refers to a symbol that its runtime doesn't export.
  [ "$(uname)" = Darwin ] || link+=(-Xlinker --allow-shlib-undefined)
  with_swift env KABALE_HOST_LIBRARY=1 KABALE_SEED=1 \
    swift test --package-path "$SWIFT_PACKAGE" --scratch-path "$SWIFT_SCRATCH/build" "${link[@]}"
}

# check_declaration_sources FILE...: each declaration must stand under a comment that says where its signature is from.
check_declaration_sources() {
  awk '
    /^ *\/\/ ((Page|Named on): [a-z]+\/[^ ]+|(SDK only|Unconfirmed|Ours): .+)$/ { has_source = 1; next }
    /^ *(\/\/|@available\([^)]*\)$)/ { next }
    /^ *(@[A-Za-z]+(\([^)]*\))? )*(public|open|static|func|init|var|let|case|subscript|typealias|associatedtype)[ (<?]/ ||
      /^extension [A-Za-z_.]+:/ {
      if (!has_source) { print FILENAME ":" FNR ": " $0; is_missing = 1 }
    }
    { has_source = 0 }
    END { exit is_missing }
  ' "$@" || fail "The declarations above name no source. ios/AppleDeclarations/README.md says how to give one."
}

# Type-checks the app and its UI test against ios/AppleDeclarations. Needs install_swift_bindings first.
typecheck_ios() {
  local modules=$SWIFT_SCRATCH/modules declarations=$ROOT/ios/AppleDeclarations module
  local swiftc=(with_swift swiftc -parse-as-library -module-cache-path "$SWIFT_SCRATCH/cache"
    -I "$modules" -I "$SWIFT_PACKAGE/Sources/KabaleFFI")
  local strict=("${swiftc[@]}" -swift-version 6 -warnings-as-errors)
  if grep -rnE --exclude=Newer.swift '@available\(iOS (17\.[1-9]|1[89]|[2-9][0-9])' "$declarations"; then
    fail "The app runs on iOS 17.0, which lacks the API above."
  fi
  check_declaration_sources "$declarations"/*/*.swift
  rm -rf "$modules"
  mkdir -p "$modules"
  "${swiftc[@]}" -swift-version 5 -emit-module -module-name KabaleBindings -o "$modules/KabaleBindings.swiftmodule" \
    "$SWIFT_PACKAGE"/Sources/KabaleBindings/Generated/*.swift
  "${strict[@]}" -emit-module -module-name KabaleKit -o "$modules/KabaleKit.swiftmodule" \
    "$SWIFT_PACKAGE"/Sources/KabaleKit/*.swift
  for module in UniformTypeIdentifiers UIKit SwiftUI AVFoundation XCTest; do
    "${strict[@]}" -emit-module -module-name "$module" -o "$modules/$module.swiftmodule" "$declarations/$module"/*.swift
  done
  # Emitting SIL also finds data races and uninitialised properties, which -typecheck stops short of.
  "${strict[@]}" -wmo -emit-sil -module-name Kabale -o /dev/null "$ROOT"/ios/App/*.swift
  "${strict[@]}" -wmo -emit-sil -module-name KabaleUITests -o /dev/null "$ROOT"/ios/UITests/*.swift
}

# Apple wants a reason in the privacy manifest for each use of these functions. An entry has the manifest's name for a
# category, a space, and a pattern for the functions in it.
REQUIRED_REASONS=(
  "FileTimestamp (f|l)?stat(64)?|fstatat|f?getattrlist(bulk|at)?"
  "SystemBootTime mach_absolute_time"
  "DiskSpace f?statv?fs(64)?|f?getattrlist(at)?"
)

# check_ios_library ARCHIVE: finds what the linker and App Store Connect would refuse.
check_ios_library() {
  local nm symbols declared defined imported missing entry category functions used
  # Rust's own objects may hold bitcode, which only a reader as new as the compiler's knows.
  nm=$(find "$(cross_sysroot aarch64-apple-ios)/lib/rustlib" -name llvm-nm | sed -n 1p)
  if [ -z "$nm" ]; then
    rustup component add llvm-tools || fail "llvm-nm is needed."
    nm=$(find "$(rustc --print sysroot)/lib/rustlib" -name llvm-nm | sed -n 1p)
  fi
  symbols=$("$nm" --extern-only --quiet "$1")
  declared=$(grep -ohE '\b(ffi|uniffi)_kabale_[a-z0-9_]+\(' "$SWIFT_PACKAGE/Sources/KabaleFFI/Generated/KabaleFFI.h" |
    tr -d '(' | sort -u)
  # nm marks a defined function with T and an imported one with U. Each name has an underscore in front, which is cut off.
  defined=$(awk '$2 == "T" { print substr($3, 2) }' <<<"$symbols" | sort -u)
  imported=$(awk '$1 == "U" { print substr($2, 2) }' <<<"$symbols")
  missing=$(comm -23 <(echo "$declared") <(echo "$defined"))
  [ -z "$missing" ] || fail "The iOS library lacks functions of its header: $missing"
  for entry in "${REQUIRED_REASONS[@]}"; do
    read -r category functions <<<"$entry"
    used=$(grep -xE "$functions" <<<"$imported") || continue
    grep -q "NSPrivacyAccessedAPICategory$category<" "$ROOT/ios/App/PrivacyInfo.xcprivacy" ||
      fail "The privacy manifest lacks $category, which the iOS library needs for: $used"
  done
  echo "The iOS library defines the $(wc -l <<<"$declared") functions of its header, and the manifest covers its imports."
}

test_ios() {
  need_rust
  need_swift
  step "Swift: bindings"
  install_swift_bindings
  step "Swift: swift-format"
  lint_swift
  step "Swift: the package's tests"
  test_swift_package
  if [ "$(uname)" = Darwin ]; then
    step "Swift: the app is not checked here; scripts/ios test builds it with Apple's own frameworks"
  else
    step "Swift: type check of the app and its UI test"
    typecheck_ios
  fi
  step "Rust: the library for aarch64-apple-ios"
  (cd "$ROOT" && cross_cargo aarch64-apple-ios rustc --locked -p kabale-bindings --profile phone --crate-type staticlib)
  check_ios_library "$TARGET/aarch64-apple-ios/phone/libkabale.a"
}
