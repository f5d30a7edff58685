# shellcheck shell=bash
# Finds Java, Gradle and an Android SDK. What the machine lacks is installed, or replaced by a stand-in, under $TOOLS.

GRADLE_VERSION=9.3.1
# The stand-in SDK is made from this version of Robolectric's jar of Android's classes.
ANDROID_ALL=16-robolectric-13921718

# find_jdk MAJOR: prints the home of an installed JDK of that version.
find_jdk() {
  local home
  for home in "${JAVA_HOME:-}" /usr/lib/jvm/* /Library/Java/JavaVirtualMachines/*/Contents/Home "$TOOLS/jdk$1/lib/jvm"; do
    if [ -x "$home/bin/javac" ] && grep -qs "^JAVA_VERSION=\"$1[.\"]" "$home/release"; then
      echo "$home"
      return 0
    fi
  done
  return 1
}

# need_jdk MAJOR: prints the home of a JDK of that version, which is first installed if need be.
need_jdk() {
  find_jdk "$1" && return 0
  conda_install "jdk$1" "openjdk=$1" || debian_install "openjdk-$1-jdk" || true
  find_jdk "$1" || fail "JDK $1 is needed. Install it from https://adoptium.net and run this again."
}

# Prints the folder of a real Android SDK, if there is one.
real_sdk() {
  local sdk
  for sdk in "${ANDROID_HOME:-}" "${ANDROID_SDK_ROOT:-}" "$HOME/Android/Sdk" "$HOME/Library/Android/sdk"; do
    if [ -d "$sdk/platform-tools" ] || [ -d "$sdk/cmdline-tools" ]; then
      echo "$sdk"
      return 0
    fi
  done
  return 1
}

# make_stand_in_sdk FOLDER: writes as much of an Android SDK as Gradle's Android plugin needs.
make_stand_in_sdk() {
  local sdk=$1 platform=$1/platforms/android-36 build_tools=$1/build-tools/36.0.0 jdk17 jdk25 tool
  jdk17=$(need_jdk 17) || exit 1
  jdk25=$(need_jdk 25) || exit 1
  step "Making a stand-in Android SDK (200 MB to fetch, once)"
  rm -rf "$sdk"
  mkdir -p "$platform" "$build_tools"
  curl --fail --location --retry 3 --progress-bar --output "$sdk/android-all.jar" \
    "${MAVEN_REPOSITORY:-https://repo.maven.apache.org/maven2}/org/robolectric/android-all/$ANDROID_ALL/android-all-$ANDROID_ALL.jar" ||
    fail "Android's classes could not be fetched. Check the network, or install the Android SDK and set ANDROID_HOME."
  "$jdk25/bin/java" "$ROOT/scripts/lib/StandInSdk.java" "$sdk/android-all.jar" "$jdk17" "$sdk"
  rm "$sdk/android-all.jar"
  touch "$platform/framework.aidl"
  echo ro.build.version.sdk=36 >"$platform/build.prop"
  printf '%s\n' Pkg.Revision=1 Platform.Version=16 AndroidVersion.ApiLevel=36 AndroidVersion.IsBaseSdk=true \
    Layoutlib.Api=15 >"$platform/source.properties"
  echo Pkg.Revision=36.0.0 >"$build_tools/source.properties"
  # The plugin only checks that these exist; the tools that it runs come from Maven.
  for tool in aapt aapt2 aidl dexdump split-select zipalign llvm-rs-cc bcc_compat lld; do
    touch "$build_tools/$tool"
  done
  touch "$sdk/.installed"
}

# Sets JAVA_HOME, ANDROID_HOME and the GRADLE command.
need_android() {
  need_rust
  JAVA_HOME=$(find_jdk 25 || find_jdk 21 || need_jdk 25) || exit 1
  if conda_install gradle --no-deps "gradle=$GRADLE_VERSION"; then
    GRADLE=("$TOOLS/gradle/bin/gradle")
  else
    GRADLE=("$ROOT/android/gradlew")
  fi
  if ! ANDROID_HOME=$(real_sdk); then
    ANDROID_HOME=$TOOLS/android-sdk
    [ -e "$ANDROID_HOME/.installed" ] || make_stand_in_sdk "$ANDROID_HOME"
    GRADLE+=(-Pandroid.builder.sdkDownload=false)
  fi
  unset ANDROID_SDK_ROOT
  export JAVA_HOME ANDROID_HOME
}

run_gradle() { "${GRADLE[@]}" --project-dir "$ROOT/android" --console=plain "$@"; }
