import Foundation
import KabaleKit
import XCTest

/// Runs the scenario that the Rust and Kotlin tests run too.
final class ScenarioTests: FolderTestCase, @unchecked Sendable {
    private struct Scenario: Decodable {
        let width: Float
        let height: Float
        let steps: [Step]
    }

    private struct Touch: Decodable {
        let card: String?
        let pile: String
        let to: String?

        /// Where the card is, or else the top of the pile.
        @MainActor func point(for player: Player) throws -> Vector {
            guard let card else { return try player.top(of: pile) }
            let column = try player.position().columns[XCTUnwrap(Int(pile)) - 1]
            return try player.card(column.count - XCTUnwrap(column.lastIndex(of: card)), of: pile)
        }
    }

    private struct Step: Decodable {
        let choose: String?
        let submit: String?
        let tap: Touch?
        let drag: Touch?
        let resize: [Float]?
        let reopen: Bool?
        let expect: Position?
    }

    @MainActor func testTheSharedScenario() async throws {
        let scenario = try JSONDecoder().decode(Scenario.self, from: sharedFile("scenario.json"))
        XCTAssertTrue(scenario.steps.contains { $0.expect != nil })
        let player = try await Player(folder: folder, device: .phone(width: scenario.width, height: scenario.height))
        for (index, step) in scenario.steps.enumerated() {
            if let label = step.choose {
                try await player.choose(label)
            } else if let text = step.submit {
                await player.submit(text)
            } else if let tap = step.tap {
                try await player.tap(tap.point(for: player))
            } else if let drag = step.drag {
                try await player.drag(from: drag.point(for: player), to: player.top(of: XCTUnwrap(drag.to)))
            } else if let size = step.resize {
                await player.resize(width: size[0], height: size[1])
            } else if step.reopen == true {
                try await player.reopen()
            } else {
                XCTAssertEqual(try player.position(), try XCTUnwrap(step.expect), "Step \(index + 1)")
            }
        }
    }
}
