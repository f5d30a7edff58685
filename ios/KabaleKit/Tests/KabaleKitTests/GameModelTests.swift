import Foundation
import KabaleBindings
import XCTest

@testable import KabaleKit

final class GameModelTests: FolderTestCase, @unchecked Sendable {
    @MainActor func testTheFirstDealIsPulledWithoutBlocking() async throws {
        let model = GameModel(folder: folder, feedback: FeedbackLog(), time: ManualTime())
        model.setForeground(true)
        model.configure(.phone())
        model.choose(try XCTUnwrap(model.buttons.first { $0.caption.text == "Play Wasp" }).command)
        XCTAssertEqual(model.snapshot?.pending(), true)
        XCTAssertEqual(model.cards.drawn, [])

        let work = model.work
        model.send(.tick)
        XCTAssertEqual(model.work, work, "A second call was started while one was under way")
        try await eventually { model.work == nil }
        XCTAssertEqual(model.snapshot?.pending(), false)
        XCTAssertEqual(model.snapshot?.cards().cards.count, 52)
    }

    @MainActor func testAHintHasAnArrowAndEveryMenuItemAnIcon() async throws {
        let player = try await wasp()
        XCTAssertEqual(player.model.arrows, [])
        try await player.choose("Hint")
        XCTAssertNotEqual(player.model.arrows, [])
        let items = player.model.buttons.flatMap(\.menu)
        XCTAssertFalse(items.isEmpty)
        XCTAssertEqual(items.filter { !$0.icon.sprites.isEmpty }.count, items.count)
        XCTAssertEqual(player.model.buttons.compactMap(\.repetition).count, 2)
    }

    @MainActor func testAnOlderScreenNeverReplacesANewer() async throws {
        let player = try await wasp()
        let older = try XCTUnwrap(player.model.snapshot)
        try await player.play("s")
        let newer = try XCTUnwrap(player.model.snapshot)
        XCTAssertNotEqual(older.stops(), newer.stops())

        try player.model.show(older)
        XCTAssertIdentical(player.model.snapshot, newer)
        XCTAssertEqual(player.model.stops, newer.stops())
    }

    @MainActor func testTheClockTicksWithoutDisturbingTheCards() async throws {
        let player = try await wasp()
        let model = player.model
        try await player.play("s")
        settle(player)
        let serial = try XCTUnwrap(model.snapshot).serial()
        XCTAssertNotNil(model.snapshot?.tickMillis())

        let board = Watch { _ = (model.cards.drawn.map(\.state.pose), model.cards.isMoving, model.slots, model.art) }
        player.time.pass(millis: 1000)
        XCTAssertEqual(model.snapshot?.serial(), serial + 1)
        XCTAssertFalse(board.hasFired)
    }

    @MainActor func testNothingTicksInTheBackground() async throws {
        let player = try await wasp()
        try await player.play("s")
        player.model.setForeground(false)
        let serial = player.model.snapshot?.serial()
        player.time.pass(millis: 60_000)
        XCTAssertEqual(player.model.snapshot?.serial(), serial)
    }

    @MainActor func testADragMovesOnlyTheLiftedCardsAndMakesNoNewScreen() async throws {
        let player = try await wasp()
        let model = player.model
        settle(player)
        let start = try player.card(2, of: "5")
        model.fingers.down(1, at: start)
        model.fingers.move(1, to: start + Vector(30, 0))
        let screen = try XCTUnwrap(model.snapshot)
        let lifted = screen.cards().cards.filter(\.lifted).map(\.id)
        XCTAssertEqual(lifted.count, 2)

        let watches = model.cards.drawn.map { card in (id: card.id, watch: Watch { _ = card.state.pose }) }
        model.fingers.move(1, to: start + Vector(60, 20))
        XCTAssertEqual(watches.filter(\.watch.hasFired).map(\.id), lifted)
        XCTAssertEqual(model.snapshot?.serial(), screen.serial())
    }

    @MainActor func testLeavingMidDragPutsTheCardsBack() async throws {
        let player = try await wasp()
        let dealt = try player.position()
        let target = try player.top(of: "1")
        player.model.fingers.down(1, at: try player.card(2, of: "5"))
        player.model.fingers.move(1, to: target)
        player.model.setForeground(false)
        player.model.setForeground(true)
        player.model.fingers.up(1, at: target)
        XCTAssertEqual(try player.position(), dealt)
        XCTAssertEqual(player.model.snapshot?.cards().cards.filter(\.lifted), [])
    }

    @MainActor func testAMoveIsSpokenAndFeltOnceAndIsSilentByDefault() async throws {
        let player = try await wasp()
        player.feedback.speech = []
        player.feedback.haptics = []
        try await player.play("s")
        try player.model.show(XCTUnwrap(player.model.snapshot))
        player.model.send(.tick)
        XCTAssertEqual(player.feedback.speech.map(\.language), ["en"])
        XCTAssertEqual(player.feedback.haptics, ["place"])
        XCTAssertEqual(player.feedback.sounds, [])
    }

    @MainActor func testASoundIsHandedOnAsAWavFile() async throws {
        let player = try await wasp()
        try await player.choose("Settings")
        try await player.choose("Sound")
        try await player.choose(XCTUnwrap(player.model.page).close.label)
        player.feedback.sounds = []
        try await player.play("s")
        XCTAssertEqual(player.feedback.sounds.map { Data($0.prefix(4)) }, [Data("RIFF".utf8)])
    }

    @MainActor func testTheDrawingsFollowTheArt() async throws {
        let player = try await wasp()
        let aceOfClubs: Int32 = 0
        let (edition, before) = (player.model.art, player.model.drawing(aceOfClubs))
        try await player.choose("Settings")
        try await player.choose("Cards and cloth")
        try await player.choose("Four-colour suits")
        XCTAssertNotEqual(player.model.art, edition)
        XCTAssertNotEqual(player.model.drawing(aceOfClubs), before)
    }

    @MainActor func testAMouseGetsATooltipAndAFingerTakesItAway() async throws {
        let model = try await wasp().model
        let hint = try XCTUnwrap(model.buttons.first { $0.command.label == "Hint" })
        model.notePointer(at: hint.panel.frame.center, isMouse: true)
        XCTAssertEqual(model.hover?.captions.map(\.text), ["Show me a good move (H)"])
        model.notePointer(at: nil, isMouse: false)
        XCTAssertNil(model.hover)
    }

    @MainActor func testAClosedPageIsKeptForItsWayOut() async throws {
        let player = try await wasp()
        try await player.choose("Rules")
        let page = try XCTUnwrap(player.model.page)
        XCTAssertEqual(player.model.snapshot?.catchesBack(), true)
        player.model.send(.back)
        XCTAssertNil(player.model.page)
        XCTAssertEqual(player.model.trail.root, page.id)
        XCTAssertEqual(player.model.trail[page.id], page)
    }

    @MainActor func testPagesArePushedAndTheSystemsBackPopsAnyNumber() async throws {
        let player = try await wasp()
        let model = player.model
        for label in ["Help", "About Kabale", "Licences"] { try await player.choose(label) }
        let ids = try [XCTUnwrap(model.trail.root)] + model.trail.path
        XCTAssertEqual(ids.map { model.trail[$0]?.title }, ["Help", "About Kabale", "Licences"])

        model.goBack(toDepth: 2)
        XCTAssertEqual(model.page?.title, "Licences")
        model.goBack(toDepth: 0)
        XCTAssertEqual(model.page?.title, "Help")
        XCTAssertEqual(model.trail.path, [])
        XCTAssertEqual(model.trail[ids[2]]?.title, "Licences", "It is still sliding away")
    }

    @MainActor func testRotorsNameStopsAndTheMagicTapGivesAHint() async throws {
        let model = try await wasp().model
        XCTAssertEqual(model.rotorNames?.piles, "Piles")
        XCTAssertEqual(model.stops.filter(\.isPileTop).count, Set(model.stops.map(\.pile)).count)
        XCTAssertTrue(model.stops.contains(where: \.canMove))
        XCTAssertEqual(model.hint?.label, "Hint")
    }

    @MainActor func testAFingerPreparesTheHapticsAndAMovingCardKnowsItsGoal() async throws {
        let player = try await wasp()
        settle(player)
        let stock = try player.top(of: "s")
        player.model.touchBegan(1, at: stock)
        XCTAssertEqual(player.feedback.preparations, 1)
        player.model.fingers.up(1, at: stock)
        await player.finishWork()
        let goals = { Dictionary(uniqueKeysWithValues: player.model.cards.drawn.map { ($0.id, $0.state.pose.goal) }) }
        let atTheStart = goals()
        XCTAssertTrue(player.model.cards.drawn.contains { $0.state.pose.goal != $0.state.pose.sprite.frame })
        settle(player)
        XCTAssertTrue(player.model.cards.drawn.allSatisfy { atTheStart[$0.id] == $0.state.pose.sprite.frame })
    }

    @MainActor private func settle(_ player: Player) {
        player.time.pass(millis: 3000)
        player.model.animate()
        XCTAssertFalse(player.model.cards.isMoving)
    }
}
