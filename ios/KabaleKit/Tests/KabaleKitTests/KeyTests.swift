import KabaleBindings
import XCTest

@testable import KabaleKit

final class KeyTests: FolderTestCase, @unchecked Sendable {
    private let deal = Keystroke(characters: "d", code: 0x07, shift: false)
    private let escape = Keystroke(characters: "UIKeyInputEscape", code: 0x29, shift: false)

    @MainActor func testAHeldKeyDealsOnceButUndoesAgainAndAgain() async throws {
        let player = try await josephine()
        for _ in 1...30 { XCTAssertTrue(player.model.keyDown(deal)) }
        XCTAssertEqual(try player.position().waste.count, 1)
        XCTAssertTrue(player.model.keyUp(code: deal.code))
        XCTAssertTrue(player.model.keyDown(deal))
        XCTAssertEqual(try player.position().waste.count, 2)
        for _ in 1...2 { XCTAssertTrue(player.model.keyDown(Keystroke(characters: "z", code: 0x1D, shift: false))) }
        XCTAssertEqual(try player.position().waste.count, 0)
    }

    @MainActor func testUndoAndRedoWorkOnACyrillicLayout() async throws {
        let player = try await josephine()
        try await player.play("s")
        XCTAssertTrue(player.model.keyDown(Keystroke(characters: "я", code: 0x1D, shift: false)))
        XCTAssertEqual(try player.position().waste.count, 0)
        XCTAssertTrue(player.model.keyUp(code: 0x1D))
        XCTAssertTrue(player.model.keyDown(Keystroke(characters: "Я", code: 0x1D, shift: true)))
        XCTAssertEqual(try player.position().waste.count, 1)
    }

    func testALatinLayoutKeepsItsOwnLetters() {
        // A German keyboard has Z where an English one has Y, and a Turkish F keyboard has Ğ in the place of E.
        XCTAssertEqual(Keystroke(characters: "Z", code: 0x1C, shift: true).latin, "z")
        XCTAssertEqual(Keystroke(characters: "ğ", code: 0x08, shift: false).latin, "ğ")
    }

    @MainActor func testAPageKeepsItsLettersAndAHeldEscapeGoesBackOnce() async throws {
        let player = try await josephine()
        XCTAssertFalse(player.model.keyDown(Keystroke(characters: "", code: 0xE1, shift: true)))
        for label in ["Help", "About Kabale"] { try await player.choose(label) }
        XCTAssertFalse(player.model.keyDown(deal))
        XCTAssertFalse(player.model.keyUp(code: deal.code))
        for _ in 1...3 { XCTAssertTrue(player.model.keyDown(escape)) }
        XCTAssertEqual(player.model.page?.title, "Help")
    }

    @MainActor func testAKeyThatWentUpInAnotherAppIsNotStillHeld() async throws {
        let player = try await josephine()
        XCTAssertTrue(player.model.keyDown(deal))
        player.model.setForeground(false)
        player.model.setForeground(true)
        XCTAssertTrue(player.model.keyDown(deal))
        XCTAssertEqual(try player.position().waste.count, 2)
    }

    @MainActor private func josephine() async throws -> Player {
        let player = try await Player(folder: folder)
        try await player.deal("Josephine 2")
        return player
    }
}
