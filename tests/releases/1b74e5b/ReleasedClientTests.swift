// A program written against the Swift bindings of release 1b74e5b. It must build and pass, unedited, with every
// later one.

import Foundation
import KabaleBindings
import XCTest

private let wasp1 = """
    {"version":1,"variant":"wasp","daily":null,"game":{"turns":["5-1/2"],"cursor":1,"deal":1,"millis":0,
    "helped":false,"played":true,"won":false,"set_record":false},
    "record":{"played":1,"won":0,"won_unhelped":0,"streak":0,"best_streak":0,"daily_streak":0}}
    """

private let frame = Frame(x: 1, y: 2, width: 3, height: 4)
private let sprite = Sprite(frame: frame, drawing: 1, overlay: 2)
private let panel = Panel(frame: frame, color: -1, radius: 2)
private let command = Command(label: "label", action: "action")
private let figure = Figure(width: 1, height: 1, sprites: [sprite])

private let device = Device(
    width: 360, height: 780, insetLeft: 0, insetTop: 24, insetRight: 0, insetBottom: 16, textScale: 1,
    language: "en", dark: false, reduceMotion: false, assistive: true)

private let inputs: [Input] = [
    .configure(device: device), .resume, .pause, .tick, .tap(x: 0, y: 0), .hold(x: 0, y: 0), .lift(x: 0, y: 0),
    .release(dx: 0, dy: 0), .cancel, .act(action: "text"), .submit(text: "text"), .key(key: "text", shift: false),
    .back,
]

private let rows: [PageRow] = [
    .paragraph(lead: "lead", text: "text"),
    .illustration(figure: figure, text: "text"),
    .link(command: command, detail: "detail", badge: "badge", figure: figure),
    .flag(command: command, detail: "detail", on: true),
    .choice(command: command, detail: "detail", chosen: true),
    .fact(label: "label", value: "value"),
    .entry(label: "label", button: "button", problem: "problem"),
    .share(label: "label", text: "text"),
    .danger(command: command),
]

private func caption(_ justify: Justify) -> Caption {
    Caption(text: "text", frame: frame, size: 12, lines: 1, bold: true, color: -1, justify: justify, spoken: true)
}

private let board = Board(
    deal: Int64.max, origin: frame, back: 52, slots: [sprite],
    cards: [
        BoardCard(id: 0, sprite: sprite, z: 0, delayMillis: 0, travels: true, covered: true, lifted: true, shake: 0)
    ],
    settleMillis: 0, veil: Veil(z: 1, color: -1), panels: [panel], captions: [.left, .center, .right].map(caption),
    controls: [
        Control(command: command, enabled: true, menu: [command], panel: panel, icon: sprite, caption: caption(.left))
    ],
    stops: [Stop(id: "id", pile: "s", frame: frame, label: "label", action: "action", commands: [command])])

private let screen = Screen(
    serial: Int64.max, pending: false, tickMillis: 1, art: 0, language: "en",
    palette: Palette(
        dark: false, followsSystem: true, tableTop: 0, tableBottom: 0, page: 0, surface: 0, text: 0, quietText: 0,
        accent: 0, onAccent: 0, danger: 0),
    motion: Motion(glideMillis: 1, turnMillis: 1, shakeMillis: 1, shakeDistance: 1, slop: 1, holdMillis: 1),
    board: board,
    page: Page(
        id: "id", title: "title", back: command, close: command, groups: [PageGroup(title: "title", rows: rows)]),
    question: Question(title: "title", text: "text", confirm: command, cancel: command),
    catchesBack: true, keys: "z", speech: "speech", sound: .place, haptic: .win)

/// As a preview or a test double would be written.
private final class StillEngine: EngineProtocol {
    func send(input: Input, now: Moment) throws -> Screen { screen }
    func work() throws -> Screen { screen }
    func position() throws -> String? { nil }

    func drawings() throws -> [Drawing] {
        let steps: [PathStep] = [
            .start(x: 0, y: 0), .line(x: 0, y: 0), .curve(x1: 0, y1: 0, x2: 0, y2: 0, x: 0, y: 0), .close,
        ]
        return [Drawing(width: 1, height: 1, layers: [Layer(steps: steps, color: -1, stroke: 0)])]
    }

    func sound(cue: Cue) throws -> Data {
        switch cue {
        case .place: Data([0])
        case .refuse: Data([1])
        case .suit: Data([2])
        case .win: Data([3])
        }
    }
}

private func kind(of row: PageRow) -> Int {
    switch row {
    case .paragraph(lead: _, text: _): 0
    case .illustration(figure: _, text: _): 1
    case .link(command: _, detail: _, badge: _, figure: _): 2
    case .flag(command: _, detail: _, on: _): 3
    case .choice(command: _, detail: _, chosen: _): 4
    case .fact(label: _, value: _): 5
    case .entry(label: _, button: _, problem: _): 6
    case .share(label: _, text: _): 7
    case .danger(command: _): 8
    }
}

private func kind(of input: Input) -> Int {
    switch input {
    case .configure(device: _): 0
    case .resume: 1
    case .pause: 2
    case .tick: 3
    case .tap(x: _, y: _): 4
    case .hold(x: _, y: _): 5
    case .lift(x: _, y: _): 6
    case .release(dx: _, dy: _): 7
    case .cancel: 8
    case .act(action: _): 9
    case .submit(text: _): 10
    case .key(key: _, shift: _): 11
    case .back: 12
    }
}

private func kind(of step: PathStep) -> Int {
    switch step {
    case .start(x: _, y: _): 0
    case .line(x: _, y: _): 1
    case .curve(x1: _, y1: _, x2: _, y2: _, x: _, y: _): 2
    case .close: 3
    }
}

private func kind(of justify: Justify) -> Int {
    switch justify {
    case .left: 0
    case .center: 1
    case .right: 2
    }
}

final class ReleasedClientTests: XCTestCase {
    private let folder = FileManager.default.temporaryDirectory.appendingPathComponent("kabale-\(UUID().uuidString)")

    override func tearDown() {
        try? FileManager.default.removeItem(at: folder)
    }

    func testEveryRecordIsBuiltAndEveryEnumMatchedInFull() throws {
        let engine: any EngineProtocol = StillEngine()
        let shown = try engine.send(input: .tick, now: Moment(millis: Int64.max, day: Int32.max))
        XCTAssertEqual(Set([shown, screen]).count, 1)
        XCTAssertEqual(shown.page?.groups[0].rows.map { kind(of: $0) }, Array(0..<9))
        XCTAssertEqual(inputs.map { kind(of: $0) }, Array(0..<13))
        XCTAssertEqual(try engine.drawings()[0].layers[0].steps.map { kind(of: $0) }, Array(0..<4))
        XCTAssertEqual(shown.board.captions.map { kind(of: $0.justify) }, Array(0..<3))
        XCTAssertEqual(try [Cue.place, .refuse, .suit, .win].flatMap { try engine.sound(cue: $0) }, [0, 1, 2, 3])
    }

    func testAMoveIsMadeInASavedGame() throws {
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        try Data(wasp1.utf8).write(to: folder.appendingPathComponent("wasp.json"))
        let engine = try Engine(folder: folder.path, device: device)
        var millis: Int64 = 0
        func send(_ input: Input) throws -> Screen {
            millis += 1000
            return try engine.send(input: input, now: Moment(millis: millis, day: 20_000))
        }
        for input in inputs { _ = try send(input) }
        let board = try send(.resume).board
        let drawings = try engine.drawings()
        XCTAssertEqual(board.cards.count, 52)
        XCTAssertTrue(board.cards.allSatisfy { drawings.indices.contains(Int($0.sprite.drawing)) })
        XCTAssertEqual(try engine.position()?.contains(#"["9C","2H","6H"]"#), true)
        let stock = try XCTUnwrap(board.stops.first { $0.pile == "s" }).frame
        let tapped = try send(.tap(x: stock.x + stock.width / 2, y: stock.y + stock.height / 2))
        XCTAssertEqual(tapped.haptic, .place)
        XCTAssertEqual(try engine.position()?.contains(#""stock":[]"#), true)
        XCTAssertGreaterThan(try engine.work().serial, tapped.serial)
        XCTAssertEqual(try engine.sound(cue: .win).prefix(4), Data("RIFF".utf8))
    }

    func testAFolderThatIsAFileIsTheOneKindOfError() throws {
        try Data().write(to: folder)
        XCTAssertThrowsError(try Engine(folder: folder.path, device: device)) { error in
            switch error as? KabaleError {
            case .CannotOpen(let reason): XCTAssertFalse(reason.isEmpty)
            case nil: XCTFail("\(error)")
            }
        }
    }
}
