import KabaleBindings
import XCTest

@testable import KabaleKit

final class PressTests: FolderTestCase, @unchecked Sendable {
    /// Where the system happens to put a menu item, a row or an answer.
    private let spot = Vector(200, 450)

    @MainActor func testTheSecondHalfOfADoubleTapDoesNotAnswerAndTheAlertComesBack() async throws {
        let player = try await askedToReset()
        let question = try XCTUnwrap(player.model.question)
        player.touch(spot, after: 150, tapCount: 2)
        player.time.pass(millis: 400)
        player.model.pick(try XCTUnwrap(question.confirm))
        XCTAssertEqual(player.model.question, question)
        XCTAssertEqual(
            AlertStep(question: player.model.question, shown: question, isPresented: false),
            .present(question, afterFading: true))

        player.touch(spot, after: 1000)
        player.model.pick(question.cancel)
        XCTAssertNil(player.model.question)
    }

    @MainActor func testADoubleTapOnAnAnswerAnswersThoughTheAlertActsAfterBothHalves() async throws {
        let player = try await askedToReset()
        player.touch(spot, after: 2000)
        player.touch(spot, after: 150, tapCount: 2)
        player.model.pick(try XCTUnwrap(player.model.question).cancel)
        XCTAssertNil(player.model.question)
    }

    @MainActor func testADoubleTapOnAMenusButtonPicksNoItem() async throws {
        let player = try await wasp()
        let button = try player.control("Menu")
        player.touch(button, after: 1000)
        player.touch(button, after: 150, tapCount: 2)
        player.model.pick(try player.command("Settings"))
        XCTAssertNil(player.model.page)
    }

    @MainActor func testADoubleTapOnAMenuItemPressesNoRow() async throws {
        let player = try await settingsUnderAStrayFinger()
        let page = player.model.page
        XCTAssertTrue(player.model.presses.isStrayFingerDown)
        player.model.press(try player.command("Sound"))
        XCTAssertEqual(player.model.page, page)
        XCTAssertEqual(player.model.presses.refusals, 1)
        XCTAssertFalse(player.model.presses.isStrayFingerDown)
    }

    @MainActor func testAStrayFingerStillClosesTheSheetByASwipe() async throws {
        let player = try await settingsUnderAStrayFinger()
        player.model.choose(try XCTUnwrap(player.model.page).close)
        XCTAssertNil(player.model.page)
    }

    @MainActor func testAStrayFingerThatPressedNothingDoesNotCostALaterActionOfVoiceOver() async throws {
        let player = try await settingsUnderAStrayFinger()
        player.model.presses.up(1)
        player.time.pass(millis: 1000)
        player.model.press(try XCTUnwrap(player.model.page).close)
        XCTAssertNil(player.model.page)
    }

    @MainActor func testQuickTapsAndTheRepeatsOfAHeldButtonAllCount() async throws {
        let player = try await Player(folder: folder)
        try await player.deal("Josephine 2")
        let dealt = try player.position()
        for _ in 1...4 { try await player.play("s") }
        let undo = try player.control("Undo")
        player.touch(undo, after: 1000)
        player.model.press(try player.command("Undo"))
        player.time.pass(millis: 150)
        player.model.fingerLanded(1, at: undo, tapCount: 2)
        for _ in 1...3 { player.model.press(try player.command("Undo")) }
        XCTAssertEqual(try player.position(), dealt)
    }

    @MainActor func testAnAlertStaysWithItsQuestionAndGoesWithIt() async throws {
        let question = try await askedToReset().model.question
        XCTAssertEqual(
            AlertStep(question: question, shown: nil, isPresented: false), .present(question, afterFading: false))
        XCTAssertEqual(AlertStep(question: question, shown: question, isPresented: true), .stay)
        XCTAssertEqual(AlertStep(question: nil, shown: question, isPresented: true), .dismiss)
    }

    /// The row that erases the statistics has just been pressed.
    @MainActor private func askedToReset() async throws -> Player {
        let player = try await wasp()
        try await player.play("s")
        try await player.choose("Statistics")
        let rows = try XCTUnwrap(player.model.page).groups.flatMap(\.items).map(\.row)
        let reset = rows.compactMap { row in if case .danger(let command) = row { command } else { nil } }.first
        player.touch(spot, after: 1000)
        player.model.press(try XCTUnwrap(reset))
        XCTAssertNotNil(player.model.question?.confirm)
        return player
    }

    /// The first half of a double tap has picked Settings in the menu, and the second is down.
    @MainActor private func settingsUnderAStrayFinger() async throws -> Player {
        let player = try await wasp()
        player.touch(try player.control("Menu"), after: 1000)
        player.touch(spot, after: 1000)
        player.model.pick(try player.command("Settings"))
        XCTAssertEqual(player.model.page?.title, "Settings")
        player.time.pass(millis: 150)
        player.model.fingerLanded(1, at: spot, tapCount: 2)
        return player
    }
}
