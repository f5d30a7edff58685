name: Release

on:
  release:
    types: [published]

permissions:
  contents: write

jobs:
  apk:
    # This image has the SDK and the NDK.
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
      - name: Install Rust
        run: rustup update stable --no-self-update
      - name: Build and sign the APK
        env:
          KEYSTORE: ${{ secrets.KABALE_KEYSTORE_BASE64 }}
          KABALE_KEYSTORE: ${{ runner.temp }}/android.p12
          KABALE_KEYSTORE_PASSWORD: ${{ secrets.KABALE_KEYSTORE_PASSWORD }}
          KABALE_KEY_ALIAS: ${{ vars.KABALE_KEY_ALIAS || 'kabale' }}
          KABALE_SITE: ${{ vars.KABALE_SITE }}
        run: |
          : "${KEYSTORE:?The secret KABALE_KEYSTORE_BASE64 is not set.}"
          base64 --decode <<<"$KEYSTORE" >"$KABALE_KEYSTORE"
          scripts/apk --no-install
      - name: Attach it to the release
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}
        run: gh release upload "$TAG" dist/kabale.apk --clobber
