# shellcheck shell=bash
# The key that APKs are signed with. Needs JAVA_HOME.

KEYS=${XDG_CONFIG_HOME:-$HOME/.config}/kabale
# The key is valid for a century, since every update must be signed with it.
KEY_DAYS=36500

make_lasting_key() {
  step "Making a key to sign with, in $KEYS"
  (
    umask 077
    mkdir -p "$KEYS"
    # The password is 24 random bytes in hexadecimal.
    od -An -N24 -tx1 /dev/urandom | tr -d ' \n' >"$KEYS/android.password"
    "$JAVA_HOME/bin/keytool" -genkeypair -keystore "$KEYS/android.p12" -storepass:file "$KEYS/android.password" \
      -alias kabale -keyalg RSA -keysize 4096 -validity "$KEY_DAYS" -dname CN=Kabale
  )
}

# Sets the variables that Gradle signs by, unless they name a keystore already.
need_key() {
  [ -z "${KABALE_KEYSTORE:-}" ] || return 0
  [ -f "$KEYS/android.p12" ] || make_lasting_key
  KABALE_KEYSTORE_PASSWORD=$(cat "$KEYS/android.password") || fail "The password of $KEYS/android.p12 is gone."
  export KABALE_KEYSTORE=$KEYS/android.p12 KABALE_KEY_ALIAS=kabale KABALE_KEYSTORE_PASSWORD
}

describe_key() {
  local fingerprint
  fingerprint=$("$JAVA_HOME/bin/keytool" -list -v -keystore "$KABALE_KEYSTORE" -storepass:env KABALE_KEYSTORE_PASSWORD \
    -alias "$KABALE_KEY_ALIAS" | sed -n 's/.*SHA256: //p')
  echo "Signed with $KABALE_KEYSTORE, SHA-256 $fingerprint"
  echo "Keep a copy of that key and its password. An APK with another key can't update this one: players would have to uninstall"
  echo "Kabale, which erases their games unless they have exported them."
}
