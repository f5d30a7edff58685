// A program written against what release 9dfaedf added to the Swift bindings. It must build and pass, unedited, with
// every later one.

import Foundation
import KabaleBindings
import XCTest

private let frame = Frame(x: 1, y: 2, width: 3, height: 4)

private let device = Device(
    width: 360, height: 780, insetLeft: 0, insetTop: 24, insetRight: 0, insetBottom: 16, textScale: 1,
    language: "en", dark: false, reduceMotion: false, assistive: true)

/// As a preview or a test double would be written.
private final class StillExtras: ExtrasProtocol {
    func details() throws -> Details {
        let figure = Figure(width: 1, height: 1, sprites: [])
        return Details(
            repeating: ["action"], repeatAfterMillis: Int32.max, repeatMillis: Int32.max,
            adornments: [Adornment(action: "action", figure: figure, enabled: true, startsGroup: false)],
            arrow: [Layer(steps: [.close], color: -1, stroke: 0)], guardedEdges: [frame], slider: frame,
            tiledGroups: [Int32.max], outsideLink: OutsideLink(label: "label", address: "address"),
            piles: Rotor(label: "piles", stops: ["id"]), movableCards: Rotor(label: "cards", stops: []),
            hint: Command(label: "label", action: "action"))
    }

    func pages() throws -> [Page] { [] }
}

/// A shell that offers files and a welcome, with a player who is never in a hurry.
private final class Shell {
    let engine: Engine
    let exchange: Exchange
    let extras: Extras
    private var millis: Int64 = 0

    init(folder: URL) throws {
        engine = try Engine(folder: folder.path, device: device)
        exchange = try Exchange(engine: engine)
        extras = try Extras(engine: engine)
        _ = try send(.resume)
    }

    func send(_ input: Input) throws -> Screen {
        millis += 2000
        return try engine.send(input: input, now: Moment(millis: millis, day: 20_812))
    }

    /// Says yes to whatever is asked, and puts away whatever is told.
    @discardableResult
    func agree(_ first: Screen) throws -> Screen {
        var screen = first
        for _ in 0..<20 {
            guard let question = screen.question else { break }
            screen = try send(.act(action: (question.confirm ?? question.cancel).action))
        }
        return screen
    }

    @discardableResult
    func follow(_ link: String) throws -> Screen {
        try agree(exchange.openLink(link: link))
    }
}

final class Release9dfaedfTests: XCTestCase {
    private let folder = FileManager.default.temporaryDirectory.appendingPathComponent("kabale-\(UUID().uuidString)")

    override func tearDown() {
        try? FileManager.default.removeItem(at: folder)
    }

    func testEveryNewRecordIsBuiltInFull() throws {
        let extras: any ExtrasProtocol = StillExtras()
        XCTAssertEqual(try Set([extras.details(), extras.details()]).count, 1)
    }

    func testTheDetailsAndThePagesGoWithTheLatestScreen() throws {
        let shell = try Shell(folder: folder)
        try shell.follow("#wasp/1")
        let screen = try shell.send(.tick)
        let details: Details = try shell.extras.details()
        for rotor in [details.piles, details.movableCards] {
            XCTAssertFalse(rotor.label.isEmpty || rotor.stops.isEmpty)
            XCTAssertTrue(Set(rotor.stops).isSubset(of: screen.board.stops.map(\.id)))
        }
        XCTAssertNotNil(details.hint)
        XCTAssertTrue(details.repeatAfterMillis > 0 && details.repeatMillis > 0)
        XCTAssertEqual(try shell.extras.pages().last, screen.page)
        XCTAssertFalse(try failureText(language: "da-DK").isEmpty)
    }

    func testAGameIsExportedAndImportedElsewhere() throws {
        let here = try Shell(folder: folder.appendingPathComponent("here"))
        let board = try here.follow("https://example.org/kabale/#wasp/1").board
        XCTAssertEqual(try here.engine.position()?.contains(#"["9C","2H","6H"]"#), true)
        let stock = try XCTUnwrap(board.stops.first { $0.pile == "s" }).frame
        let tapped = try here.send(.tap(x: stock.x + stock.width / 2, y: stock.y + stock.height / 2))
        let position = try XCTUnwrap(here.engine.position())
        XCTAssertTrue(position.contains(#""stock":[]"#))
        let name: String? = try here.exchange.takeExportRequest()
        XCTAssertNil(name)
        XCTAssertFalse(try here.exchange.takeImportRequest())
        let file: Data = try here.exchange.exportFile()
        XCTAssertGreaterThan(try here.exchange.exportEnded(isSaved: true).serial, tapped.serial)

        let there = try Shell(folder: folder.appendingPathComponent("there"))
        let limit: Int32 = try there.exchange.importReadLimit()
        XCTAssertLessThan(file.count, Int(limit))
        try there.agree(there.exchange.importFile(file: file))
        try there.follow("#wasp/1")
        XCTAssertEqual(try there.engine.position(), position)
        try there.agree(there.exchange.importFile(file: nil))
        XCTAssertEqual(try there.engine.position(), position)
    }
}
