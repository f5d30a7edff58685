import Foundation
import KabaleBindings
import XCTest

/// A position, as the core and the shared files spell it.
struct Position: Decodable, Equatable {
    let game: String
    let columns: [[String]]
    let stock: [String]
    let waste: [String]
    let reserve: [String?]
    let foundations: [String]
    let places: [String?]?
}

/// A file of the repository's tests folder, which the Rust and Kotlin tests read too.
func sharedFile(_ name: String) throws -> Data {
    let root = (0..<6).reduce(URL(fileURLWithPath: #filePath)) { url, _ in url.deletingLastPathComponent() }
    return try Data(contentsOf: root.appendingPathComponent("tests/\(name)"))
}

extension Device {
    static func phone(width: Float = 390, height: Float = 844) -> Device {
        Device(
            width: width, height: height, insetLeft: 0, insetTop: 0, insetRight: 0, insetBottom: 0, textScale: 1,
            language: "en", dark: false, reduceMotion: false, assistive: true)
    }
}

extension Motion {
    static func plain() -> Motion {
        Motion(glideMillis: 200, turnMillis: 100, shakeMillis: 120, shakeDistance: 6, slop: 10, holdMillis: 400)
    }
}

/// A test with a data folder of its own.
/// Test classes are Sendable because Linux's runner can't otherwise call their main-actor tests.
class FolderTestCase: XCTestCase, @unchecked Sendable {
    let folder = FileManager.default.temporaryDirectory.appendingPathComponent("kabale-\(UUID().uuidString)")

    /// A player who has been dealt Wasp 1.
    @MainActor func wasp(faults: Faults? = nil) async throws -> Player {
        let player = try await Player(folder: folder, faults: faults)
        try await player.deal("Wasp 1")
        return player
    }

    override func tearDown() {
        try? FileManager.default.removeItem(at: folder)
    }
}
