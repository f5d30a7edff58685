# For XcodeGen. Run it through scripts/ios, which builds the Rust library first and sets the KABALE_ variables.
name: Kabale
options:
  minimumXcodeGenVersion: 2.42.0
  developmentLanguage: en
  deploymentTarget:
    iOS: "17.0"
settings:
  base:
    SWIFT_VERSION: "6.0"
    MARKETING_VERSION: "${KABALE_VERSION}"
    CURRENT_PROJECT_VERSION: "${KABALE_BUILD}"
    DEVELOPMENT_TEAM: "${KABALE_TEAM}"
    CODE_SIGN_STYLE: Automatic
packages:
  KabaleKit:
    path: KabaleKit
targets:
  Kabale:
    type: application
    platform: iOS
    sources:
      - path: App
        excludes: [PrivacyInfo.xcprivacy]
      - path: App/PrivacyInfo.xcprivacy
        buildPhase: resources
    dependencies:
      - package: KabaleKit
    settings:
      base:
        PRODUCT_BUNDLE_IDENTIFIER: "${KABALE_BUNDLE_ID}"
        INFOPLIST_FILE: App/Info.plist
        # Both are empty unless links to the site are to open the app.
        CODE_SIGN_ENTITLEMENTS: "${KABALE_ENTITLEMENTS}"
        LINK_HOST: "${KABALE_LINK_HOST}"
        TARGETED_DEVICE_FAMILY: "1,2"
        ASSETCATALOG_COMPILER_APPICON_NAME: AppIcon
        # iOS 26 may call a view's closures on its render thread, where Swift 6's run-time check would stop the app.
        OTHER_SWIFT_FLAGS: $(inherited) -Xfrontend -disable-dynamic-actor-isolation
        # The XCFramework has no slice for it.
        SUPPORTS_MACCATALYST: false
    scheme:
      testTargets: [KabaleUITests]
  KabaleUITests:
    type: bundle.ui-testing
    platform: iOS
    sources: [UITests]
    dependencies:
      - target: Kabale
    settings:
      base:
        PRODUCT_BUNDLE_IDENTIFIER: "${KABALE_BUNDLE_ID}.uitests"
        GENERATE_INFOPLIST_FILE: true
        TEST_TARGET_NAME: Kabale
