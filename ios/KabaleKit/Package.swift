// swift-tools-version: 6.0
import PackageDescription

// The tests link this machine's build of the Rust library; the app gets the XCFramework that scripts/ios builds.
#if os(Linux)
    let usesHostLibrary = true
#else
    let usesHostLibrary = Context.environment["KABALE_HOST_LIBRARY"] != nil
#endif

let rustLibrary: Target =
    usesHostLibrary
    ? .systemLibrary(name: "KabaleFFI") : .binaryTarget(name: "KabaleFFI", path: "KabaleFFI.xcframework")

let package = Package(
    name: "KabaleKit",
    platforms: [.iOS(.v17), .macOS(.v14)],
    products: [.library(name: "KabaleKit", targets: ["KabaleKit", "KabaleBindings"])],
    targets: [
        rustLibrary,
        .target(
            name: "KabaleBindings",
            dependencies: ["KabaleFFI"],
            // Generated code can't be mended when a newer compiler tightens Swift 6.
            swiftSettings: [.swiftLanguageMode(.v5)],
            linkerSettings: usesHostLibrary ? [.linkedLibrary("kabale")] : []
        ),
        .target(name: "KabaleKit", dependencies: ["KabaleBindings"]),
        .testTarget(name: "KabaleKitTests", dependencies: ["KabaleKit", "KabaleBindings"]),
        // Its files are links into tests/releases.
        .testTarget(name: "ReleasedClientTests", dependencies: ["KabaleBindings"]),
    ]
)
