import Foundation
import KabaleBindings
import XCTest

@testable import KabaleKit

final class ArrivalTests: FolderTestCase, @unchecked Sendable {
    private let link = "https://example.org/kabale/#josephine/2"

    @MainActor func testALinkOpensItsDealAtAColdStartAndInTheRunningApp() async throws {
        let typed = try await Player(folder: folder.appendingPathComponent("typed"))
        try await typed.deal("Josephine 2")

        let cold = try await Player(folder: folder.appendingPathComponent("cold"), arriving: [.link(link)])
        XCTAssertEqual(try cold.position(), try typed.position())

        let running = try await wasp()
        try await running.choose("Settings")
        running.model.setForeground(false)
        running.model.receive(.link(link))
        running.model.setForeground(true)
        await running.finishWork()
        XCTAssertEqual(try running.position(), try typed.position())
        XCTAssertNil(running.model.page)
    }

    @MainActor func testALinkAsksBeforeItGivesUpAGame() async throws {
        let player = try await wasp()
        try await player.play("s")
        let position = try player.position()
        player.model.receive(.link("https://example.org/kabale/#wasp/2"))
        XCTAssertNotNil(player.model.question?.confirm)
        XCTAssertEqual(try player.position(), position)
    }

    @MainActor func testALinkWaitsOutAFailure() async throws {
        let faults = Faults()
        let player = try await wasp(faults: faults)
        faults.panic(at: "send")
        player.model.send(.tick)
        player.model.receive(.link(link))
        player.model.startAgain()
        await player.finishWork()
        XCTAssertEqual(try player.position().game, "josephine")
    }

    @MainActor func testAnExportThatStartsTheAppIsImportedAndThenReleased() async throws {
        let first = try await Player(folder: folder.appendingPathComponent("first"))
        try await first.deal("Josephine 2")
        try await first.play("2-1")
        let file = folder.appendingPathComponent("export.json")
        try XCTUnwrap(first.model.core).exportFile().write(to: file)

        let arrival = Arrival.file(file) { try? FileManager.default.removeItem(at: file) }
        let second = try await Player(folder: folder.appendingPathComponent("second"), arriving: [arrival])
        XCTAssertFalse(FileManager.default.fileExists(atPath: file.path))
        for label in ["Import", "OK"] { try await second.choose(label) }
        XCTAssertEqual(try second.position(), try first.position())
    }

    func testOnlyTheSystemsCopyOfAFileIsRemoved() throws {
        let inbox = folder.appendingPathComponent("Inbox")
        try FileManager.default.createDirectory(at: inbox, withIntermediateDirectories: true)
        let files = [inbox, folder].map { $0.appendingPathComponent("export.json") }
        for file in files {
            try Data().write(to: file)
            removeFromInbox(file, documents: folder)
        }
        XCTAssertEqual(files.map { FileManager.default.fileExists(atPath: $0.path) }, [false, true])
    }
}
