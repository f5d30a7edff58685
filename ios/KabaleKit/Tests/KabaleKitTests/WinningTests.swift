import Foundation
import XCTest

final class WinningTests: FolderTestCase, @unchecked Sendable {
    private struct Win: Decodable {
        let game: String
        let deal: Int
        let moves: [String]
    }

    @MainActor func testWaspIsWonByTouch() async throws { try await winByTouch("wasp") }
    @MainActor func testJosephineIsWonByTouch() async throws { try await winByTouch("josephine") }
    @MainActor func testKlondikeIsWonByTouch() async throws { try await winByTouch("klondike") }
    @MainActor func testFreeCellIsWonByTouch() async throws { try await winByTouch("freecell") }
    @MainActor func testPyramidIsWonByTouch() async throws { try await winByTouch("pyramid") }
    @MainActor func testTriPeaksIsWonByTouch() async throws { try await winByTouch("tripeaks") }
    @MainActor func testWaspIsWonByHintsAlone() async throws { try await winByHints("Wasp 1") }
    @MainActor func testJosephineIsWonByHintsAlone() async throws { try await winByHints("Josephine 2") }

    @MainActor private func winByTouch(_ game: String) async throws {
        let lines = try sharedFile("wins.jsonl").split(separator: UInt8(ascii: "\n"))
        let wins = try lines.map { try JSONDecoder().decode(Win.self, from: Data($0)) }
        let win = try XCTUnwrap(wins.first { $0.game == game })
        let player = try await Player(folder: folder)
        try await player.turnOffAutomaticMoves()
        try await player.deal("\(game) \(win.deal)")
        for (index, move) in win.moves.enumerated() {
            let before = try player.position()
            try await player.play(move)
            guard try player.position() != before else { return XCTFail("Move \(index + 1), \(move), did nothing") }
        }
        try assertWon(player)
    }

    @MainActor private func winByHints(_ deal: String) async throws {
        let player = try await Player(folder: folder)
        try await player.deal(deal)
        for _ in 0..<1000 where player.model.buttons.contains(where: { $0.command.label == "Hint" && $0.enabled }) {
            try await player.choose("Hint")
            try await player.choose("Play it")
        }
        try assertWon(player)
    }

    @MainActor private func assertWon(_ player: Player) throws {
        player.time.pass(millis: 5000)
        XCTAssertTrue(player.hasWon)
        XCTAssertEqual(try player.position().columns.flatMap { $0 }, [])
    }
}
