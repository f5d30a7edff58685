import Foundation
import XCTest

@testable import KabaleKit

final class ExchangeTests: FolderTestCase, @unchecked Sendable {
    @MainActor func testGamesThatOnePhoneExportsAnotherImports() async throws {
        let first = try await Player(folder: folder.appendingPathComponent("first"))
        try await first.deal("Josephine 2")
        try await first.play("2-1")
        for label in ["Settings", "Export and import", "Export all games"] { try await first.choose(label) }
        let file = try XCTUnwrap(first.model.fileToExport)
        defer { try? FileManager.default.removeItem(at: file) }
        XCTAssertEqual(file.lastPathComponent, "kabale-2024-10-04.json")
        first.model.exportEnded(isSaved: true)
        XCTAssertEqual(first.model.question?.text, "Your games have been saved in the file.")

        let second = try await Player(folder: folder.appendingPathComponent("second"))
        for label in ["Settings", "Export and import", "Import games"] { try await second.choose(label) }
        XCTAssertTrue(second.model.isChoosingImport)
        second.model.importFile(at: file)
        XCTAssertEqual(second.model.question?.title, "The games are imported")
        try await second.choose("OK")
        try await second.reopen()
        XCTAssertEqual(try second.position(), try first.position())
    }

    @MainActor func testAMissingOrHugeFileIsRefusedWithTheCause() async throws {
        let player = try await Player(folder: folder)
        try await player.deal("Wasp 1")
        let (before, file) = (try player.position(), folder.appendingPathComponent("chosen"))
        player.model.importFile(at: file)
        XCTAssertEqual(player.model.question?.text, "The file could not be read.")
        try await player.choose("OK")
        try Data(count: 40_000_000).write(to: file)
        player.model.importFile(at: file)
        XCTAssertEqual(player.model.question?.text.hasPrefix("The file is larger"), true)
        XCTAssertEqual(try player.position(), before)
    }
}
