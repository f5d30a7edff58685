name: iOS

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  simulator:
    runs-on: macos-26
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - name: Install Rust
        run: |
          rustup default stable
          rustup update stable --no-self-update
          rustup target add aarch64-apple-ios aarch64-apple-ios-sim
      - name: Build the app and run its UI tests
        run: scripts/ios test
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: pictures
          path: |
            target/ios/pictures
            target/ios/results.xcresult
      - name: Build for a device
        if: ${{ !cancelled() }}
        run: scripts/ios unsigned
