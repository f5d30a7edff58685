import Foundation
import KabaleBindings
import XCTest

@testable import KabaleKit

final class SavingTests: FolderTestCase, @unchecked Sendable {
    @MainActor func testAGameResumesFromDiskWithUndoAndRedo() async throws {
        let player = try await Player(folder: folder)
        try await player.deal("Wasp 1")
        let dealt = try player.position()
        try await player.play("5-1/2")
        let first = try player.position()
        try await player.play("7-2/5")
        let second = try player.position()
        XCTAssertNotEqual(dealt, first)
        XCTAssertNotEqual(first, second)
        try await player.choose("Undo")

        try await player.reopen()
        XCTAssertEqual(try player.position(), first)
        try await player.choose("Redo")
        XCTAssertEqual(try player.position(), second)
        try await player.choose("Undo")
        try await player.choose("Undo")
        XCTAssertEqual(try player.position(), dealt)
    }

    @MainActor func testADamagedSaveIsReportedAndCostsNothing() async throws {
        let player = try await Player(folder: folder)
        try await player.deal("Wasp 1")
        try await player.play("5-1/2")
        let position = try player.position()

        try await player.reopen { try Data("{\"ver".utf8).write(to: folder.appendingPathComponent("wasp.json")) }
        let notice = try XCTUnwrap(player.model.question)
        XCTAssertEqual(try player.position(), position)
        try await player.choose(notice.cancel.label)
        XCTAssertNil(player.model.question)
    }

    func testASecondEngineOnOneFolderThrows() throws {
        let first = try Solitaire(options: Options(folder: folder.path, device: .phone()))
        withExtendedLifetime(first) { assertCannotOpen() }
    }

    func testAFolderThatIsAFileThrows() throws {
        try Data().write(to: folder)
        assertCannotOpen()
    }

    @MainActor func testTheModelShowsWhyItCannotOpenAndTriesAgainInTheForeground() async throws {
        try Data().write(to: folder)
        let model = GameModel(folder: folder, feedback: FeedbackLog(), time: ManualTime())
        model.configure(.phone())
        XCTAssertFalse(try XCTUnwrap(model.failure).text.isEmpty)
        XCTAssertEqual(model.buttons, [])

        try FileManager.default.removeItem(at: folder)
        model.setForeground(true)
        XCTAssertNil(model.failure)
        XCTAssertNotEqual(model.buttons, [])
        model.setForeground(false)
    }

    private func assertCannotOpen() {
        XCTAssertThrowsError(try Solitaire(options: Options(folder: folder.path, device: .phone()))) { error in
            guard case KabaleError.CannotOpen(let reason) = error else { return XCTFail("\(error)") }
            XCTAssertFalse(reason.isEmpty)
        }
    }
}
