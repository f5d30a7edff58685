import Foundation
import KabaleBindings
import XCTest

@testable import KabaleKit

/// Replays the table of poses that the Kotlin and TypeScript tests replay too.
final class PoseTests: XCTestCase, @unchecked Sendable {
    private typealias Values = [String: Float]

    private struct Case: Decodable {
        let name: String
        let steps: [Step]
    }

    private struct Step: Decodable {
        let at: Int64
        let show: Values?
        let drag: Values?
        let expect: Values?
    }

    @MainActor func testEveryPoseOfTheSharedTable() async throws {
        let cases = try JSONDecoder().decode([Case].self, from: sharedFile("poses.json"))
        XCTAssertFalse(cases.isEmpty)
        for one in cases {
            let table = CardTable()
            for step in one.steps {
                if let card = step.show { show(card, on: table, at: step.at) }
                if let drag = step.drag { table.drag(by: Vector(drag["x", default: 0], drag["y", default: 0])) }
                table.advance(to: step.at)
                for (key, expected) in step.expect ?? [:] {
                    let found = try XCTUnwrap(values(of: table)[key], key)
                    XCTAssertEqual(found, expected, accuracy: 0.002, "\(one.name): \(key) at \(step.at)")
                }
            }
        }
    }

    @MainActor private func show(_ values: Values, on table: CardTable, at now: Int64) {
        func whole(_ key: String) -> Int32 { Int32(values[key, default: 0]) }
        let frame = Frame(
            x: values["x", default: 0], y: values["y", default: 0], width: values["width", default: 50], height: 70)
        let card = BoardCard(
            id: 0,
            sprite: Sprite(frame: frame, drawing: whole("drawing"), overlay: values["overlay"].map { Int32($0) }),
            z: whole("z"), delayMillis: whole("delay"), travels: whole("travels") == 1, covered: whole("covered") == 1,
            lifted: whole("lifted") == 1, shake: whole("shake"))
        let origin = values["origin"].map { Frame(x: $0, y: 0, width: 50, height: 70) }
        let layer = CardLayer(
            deal: Int64(whole("deal")), origin: origin, back: 99, cards: [card], settleMillis: whole("settle"))
        let still = Motion(glideMillis: 0, turnMillis: 0, shakeMillis: 0, shakeDistance: 6, slop: 10, holdMillis: 400)
        table.show(layer, motion: whole("still") == 1 ? still : .plain(), at: now)
    }

    @MainActor private func values(of table: CardTable) -> Values {
        let moving: Float = table.isMoving ? 1 : 0
        guard let card = table.drawn.first else { return ["drawn": 0, "moving": moving] }
        let (pose, sprite) = (card.state.pose, card.state.pose.sprite)
        return [
            "drawn": 1, "moving": moving, "x": sprite.frame.x, "y": sprite.frame.y, "width": sprite.frame.width,
            "breadth": pose.breadth, "drawing": Float(sprite.drawing), "overlay": Float(sprite.overlay ?? 0),
            "z": Float(card.depth.truncatingRemainder(dividingBy: Depth.aloft)),
            "aloft": card.depth > Depth.furniture ? 1 : 0,
        ]
    }
}
