#!/usr/bin/env bash
# Deals from the stock of the release APK in a running emulator, kills the app and finds the move again.
set -euo pipefail
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/common.sh"

APK=$ROOT/android/app/build/outputs/apk/release/app-release.apk
DUMP=/data/local/tmp/kabale-window.xml

# The option -e makes sure that adb talks to an emulator and never to a phone, since the check erases the app's games.
emulator() { adb -e "$@"; }

# find_node WORDS: prints the node whose text or description begins so. A dump fails while the screen changes.
find_node() {
  emulator shell "rm -f $DUMP; uiautomator dump $DUMP >/dev/null; cat $DUMP" 2>/dev/null |
    grep -oE "<node [^>]*(text|content-desc)=\"$1[^>]*>" | sed -n 1p
}

# attribute NAME NODE: prints the value of that attribute of the node.
attribute() { sed -n "s/.* $1=\"\([^\"]*\)\".*/\1/p" <<<"$2"; }

# await_node WORDS [OLD_DESCRIPTION]: waits for such a node, and prints it. Given an old description, it also waits for the
# node to have another.
await_node() {
  local node
  for _ in {1..30}; do
    if node=$(find_node "$1") && [[ $# = 1 || $(attribute content-desc "$node") != "$2" ]]; then
      echo "$node"
      return 0
    fi
    sleep 1
  done
  emulator logcat -d -b crash >&2
  fail "\"$1\" ${2:+still says \"$2\" or }is not on screen."
}

# tap WORDS: taps the middle of the node.
tap() {
  local node left top right bottom
  node=$(await_node "$1")
  read -r left top right bottom <<<"$(attribute bounds "$node" | tr -c '0-9' ' ')"
  emulator shell input tap $(((left + right) / 2)) $(((top + bottom) / 2))
}

launch() { emulator shell am start -W -n app.kabale/.MainActivity; }

[ -f "$APK" ] || fail "Build the APK first: android/gradlew -p android :app:assembleRelease"
step "Installing and starting the app"
emulator install -r "$APK"
emulator shell pm clear app.kabale
launch
tap Wasp
await_node Stock >/dev/null

# A dump waits for a whole second without change, which a running clock never gives.
step "Hiding the clock"
tap Menu
tap Settings
tap "Show the clock"
emulator shell input keyevent KEYCODE_BACK
node=$(await_node Stock)
before=$(attribute content-desc "$node")

step "Tapping \"$before\""
tap Stock
node=$(await_node Stock "$before")
after=$(attribute content-desc "$node")

step "Leaving, stopping and starting again"
emulator shell input keyevent KEYCODE_HOME
sleep 2
emulator shell am force-stop app.kabale
launch
node=$(await_node Stock)
found=$(attribute content-desc "$node")
[ "$found" = "$after" ] || fail "The stock said \"$after\" before the app was stopped, and now says \"$found\"."
echo "The move is still there: $found"
