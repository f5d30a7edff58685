import Foundation
import KabaleBindings
import XCTest

@testable import KabaleKit

@MainActor final class FeedbackLog: FeedbackPlayer {
    var speech: [(text: String, language: String)] = []
    var sounds: [Data] = []
    var haptics: [String] = []
    var preparations = 0

    func say(_ text: String, language: String) { speech.append((text, language)) }
    func play(wav: Data) { sounds.append(wav) }
    func prepareToVibrate() { preparations += 1 }
    func vibrate(_ name: String) { haptics.append(name) }
}

/// Uses the model as the views do: by labels and touches, against the real core.
@MainActor final class Player {
    let feedback = FeedbackLog()
    let time = ManualTime()
    private(set) var model: GameModel
    private let folder: URL
    private var device: Device

    init(folder: URL, device: Device = .phone(), faults: Faults? = nil, arriving: [Arrival] = []) async throws {
        self.folder = folder
        self.device = device
        model = GameModel(feedback: feedback, time: time) { device in
            let options = Options(folder: folder.path, device: device)
            return try faults?.open(options) ?? Solitaire(options: options)
        }
        for arrival in arriving { model.receive(arrival) }
        try await start()
    }

    /// Leaves the app and starts another on the files alone.
    func reopen(meanwhile: () throws -> Void = {}) async throws {
        model.setForeground(false)
        await finishWork()
        model = GameModel(folder: folder, feedback: feedback, time: time)
        try meanwhile()
        try await start()
    }

    func resize(width: Float, height: Float) async {
        device = .phone(width: width, height: height)
        model.configure(device)
        await finishWork()
    }

    func position() throws -> Position {
        let json = try XCTUnwrap(model.core?.position())
        return try JSONDecoder().decode(Position.self, from: Data(json.utf8))
    }

    var hasWon: Bool { model.captions.contains { $0.text == "It came out!" } }

    func command(_ label: String) throws -> Command {
        try XCTUnwrap(commands.first { $0.label == label }, "No \(label) among \(commands.map(\.label))")
    }

    func control(_ label: String) throws -> Vector {
        try XCTUnwrap(model.buttons.first { $0.command.label == label }, "No control \(label)").panel.frame.center
    }

    func choose(_ label: String) async throws {
        model.choose(try command(label))
        await finishWork()
    }

    /// A finger that the window sees go down and up, some time after the last.
    func touch(_ point: Vector, after millis: Int64, tapCount: Int = 1) {
        time.pass(millis: millis)
        model.fingerLanded(1, at: point, tapCount: tapCount)
        model.presses.up(1)
    }

    func submit(_ text: String) async {
        model.send(.submit(text: text))
        await finishWork()
    }

    func deal(_ gameAndNumber: String) async throws {
        try await choose("Deal by number")
        await submit(gameAndNumber)
        XCTAssertNil(model.page)
    }

    func turnOffAutomaticMoves() async throws {
        try await choose("Settings")
        try await choose("Automatic moves")
        try await choose(XCTUnwrap(model.page).close.label)
    }

    func tap(_ point: Vector) async {
        model.fingers.down(1, at: point)
        model.fingers.up(1, at: point)
        await finishWork()
    }

    func drag(from start: Vector, to end: Vector) async {
        model.fingers.down(1, at: start)
        model.fingers.move(1, to: (start + end) / 2)
        model.fingers.move(1, to: end)
        model.fingers.up(1, at: end)
        await finishWork()
    }

    /// Makes a move such as `s`, `w-f` or `3-5/4` by touch.
    func play(_ move: String) async throws {
        let parts = move.split { "-+/".contains($0) }.map(String.init)
        if parts.count == 1 { return await tap(try top(of: parts[0])) }
        let count = try parts.count == 3 ? XCTUnwrap(Int(parts[2])) : 1
        await drag(from: try count == 1 ? top(of: parts[0]) : card(count, of: parts[0]), to: try top(of: parts[1]))
    }

    func top(of pile: String) throws -> Vector {
        try XCTUnwrap(model.stops.last { $0.pile == pile }, "No pile \(pile)").frame.center
    }

    /// The open card that is `count` from the top.
    func card(_ count: Int, of pile: String) throws -> Vector {
        let cards = model.stops.filter { $0.pile == pile && $0.id.hasPrefix("card") }
        return try XCTUnwrap(cards.dropLast(count - 1).last, "No \(count) cards in \(pile)").frame.center
    }

    func finishWork() async {
        while let work = model.work { await work.value }
    }

    private func start() async throws {
        model.configure(device)
        // The thread that did the last work may hold the core before this one for a moment longer.
        try await eventually {
            model.setForeground(false)
            model.setForeground(true)
            return model.core != nil
        }
        await finishWork()
        XCTAssertNil(model.failure)
    }

    private var commands: [Command] {
        let answers = [model.question?.confirm, model.question?.cancel]
        let rows = model.page?.groups.flatMap(\.items).map(\.row.command) ?? []
        let controls = model.buttons.flatMap { [$0.command] + $0.menu.map(\.command) }
        return (answers + rows + [model.page?.close]).compactMap { $0 } + controls
    }
}

extension PageRow {
    fileprivate var command: Command? {
        switch self {
        case .link(let command, _, _, _), .flag(let command, _, _), .choice(let command, _, _), .danger(let command):
            command
        case .paragraph, .illustration, .fact, .entry, .share:
            nil
        }
    }
}
