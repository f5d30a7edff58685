import KabaleBindings
import XCTest

@testable import KabaleKit

/// Touches on the table that mean less than they might seem to.
final class SlipTests: FolderTestCase, @unchecked Sendable {
    @MainActor func testACardThatIsDraggedFarAndBackIsNotPlayedThoughASmudgePlaysIt() async throws {
        for (reach, isPlayed) in [(Float(150), false), (15, true)] {
            let player = try await Player(folder: folder.appendingPathComponent("\(reach)"))
            try await player.deal("Wasp 1")
            let (dealt, card) = (try player.position(), try player.card(2, of: "5"))
            player.model.touchBegan(1, at: card)
            player.model.fingers.move(1, to: card + Vector(0, reach))
            player.model.fingers.up(1, at: card + Vector(0, 2))
            XCTAssertEqual(try player.position() != dealt, isPlayed, "A reach of \(reach)")
        }
    }

    @MainActor func testTheSystemsSecondTapMakesNoSecondMove() async throws {
        let player = try await Player(folder: folder)
        try await player.deal("Josephine 2")
        // The card's upper edge lies over the next card, which a second tap would meet.
        let frame = try XCTUnwrap(player.model.stops.last { $0.pile == "2" }).frame
        let card = Vector(frame.center.x, frame.y + 1)
        let dealt = try player.position()
        player.touch(card, after: 3000)
        await player.tap(card)
        let moved = try player.position()
        XCTAssertNotEqual(moved, dealt)
        player.feedback.speech = []
        player.touch(card, after: 340, tapCount: 2)
        await player.tap(card)
        XCTAssertEqual(try player.position(), moved)
        XCTAssertEqual(player.feedback.speech.map(\.text), [])

        player.touch(card, after: 2000)
        await player.tap(card)
        XCTAssertNotEqual(player.feedback.speech.map(\.text), [], "A tap of its own there is answered")
    }

    @MainActor func testAThumbOnTheBareTableBlocksNothingButAFingerWithCardsDoes() async throws {
        let player = try await wasp()
        let (model, dealt) = (player.model, try player.position())
        let (card, target, stock) = (try player.card(2, of: "5"), try player.top(of: "1"), try player.top(of: "s"))
        model.touchBegan(7, at: [5, 700])
        model.touchBegan(2, at: card)
        model.fingers.move(2, to: target)
        await player.tap(stock)
        XCTAssertEqual(try player.position(), dealt)
        model.fingers.up(2, at: target)
        XCTAssertEqual(try player.position().columns[0].count, dealt.columns[0].count + 2)
    }
}
