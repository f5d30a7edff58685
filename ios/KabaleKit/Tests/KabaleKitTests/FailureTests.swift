import Foundation
import KabaleBindings
import XCTest

@testable import KabaleKit

final class FailureTests: FolderTestCase, @unchecked Sendable {
    private let faults = Faults()

    @MainActor func testAPanicOnAnyCallStaysAndIsTheLastThatTheEngineHears() async throws {
        for call in ["press", "send", "work"] {
            let player = try await Player(folder: folder.appendingPathComponent(call), faults: faults)
            try await player.deal("Wasp 1")
            let (model, hint, stock) = (player.model, try player.command("Hint"), try player.top(of: "s"))
            faults.panic(at: call)
            player.touch(try player.control("Hint"), after: 1000)
            model.press(hint)
            await player.finishWork()

            model.choose(hint)
            await player.tap(stock)
            await player.resize(width: 844, height: 390)
            model.setForeground(false)
            model.setForeground(true)
            player.time.pass(millis: 5000)
            XCTAssertEqual(model.failure?.text, try failureText(language: "en"), call)
            XCTAssertEqual(faults.calls.last, call)
            XCTAssertEqual(faults.calls.filter { $0 == call }, [call])
        }
    }

    @MainActor func testAPanicTakesDownTheSheetAndTheAlertAndIsSpoken() async throws {
        let player = try await wasp(faults: faults)
        try await player.choose("Settings")
        player.model.importFile(at: nil)
        XCTAssertNotNil(player.model.page)
        faults.panic(at: "send")
        player.model.pick(try XCTUnwrap(player.model.question).cancel)
        XCTAssertNil(player.model.page)
        XCTAssertNil(player.model.question)
        XCTAssertEqual(player.feedback.speech.last?.text, try failureText(language: "en"))
        XCTAssertEqual(player.model.failure?.buttonLabel, try startAgainLabel(language: "en"))
    }

    @MainActor func testStartingAgainGoesOnFromTheSaves() async throws {
        let player = try await wasp(faults: faults)
        let dealt = try player.position()
        try await player.play("s")
        player.model.setForeground(false)
        player.model.setForeground(true)
        await player.finishWork()
        let (saved, art) = (try player.position(), player.model.art)
        faults.panic(at: "send")
        try await player.choose("Undo")
        XCTAssertEqual(player.model.cards.drawn, [])

        player.model.startAgain()
        XCTAssertNil(player.model.failure)
        XCTAssertEqual(try player.position(), saved)
        XCTAssertNotEqual(player.model.cards.drawn, [])
        XCTAssertNotEqual(player.model.art, art)
        try await player.choose("Undo")
        XCTAssertEqual(try player.position(), dealt)
    }

    @MainActor func testStartingAgainWaitsForWorkThatStillHasTheFolder() async throws {
        let player = try await wasp(faults: faults)
        let gate = DispatchSemaphore(value: 0)
        faults.workGate = gate
        faults.panic(at: "press")
        player.model.choose(try player.command("Hint"))
        try await eventually { faults.calls.contains("work") }
        player.touch(.zero, after: 0)
        player.model.startAgain()
        XCTAssertEqual(player.model.failure?.text, try failureText(language: "en"))

        for _ in 0..<100 { gate.signal() }
        await player.finishWork()
        XCTAssertNil(player.model.failure)
        XCTAssertEqual(try player.position().game, "wasp")
    }

    @MainActor func testTheSecondHalfOfTheDoubleTapThatPanickedDoesNotStartAgain() async throws {
        let player = try await wasp(faults: faults)
        let place = try player.control("Hint")
        faults.panic(at: "send")
        player.touch(place, after: 1000)
        player.model.press(try player.command("Hint"))
        player.touch(place, after: 150, tapCount: 2)
        XCTAssertFalse(player.model.presses.allowsPress())
        player.touch(place, after: 2000)
        XCTAssertTrue(player.model.presses.allowsPress())
    }
}
