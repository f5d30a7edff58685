import Foundation
import KabaleBindings

@testable import KabaleKit

/// Opens the real core behind objects whose calls can be made to throw, as a panic makes them.
final class Faults: @unchecked Sendable {
    private struct Panic: Error {}

    // Unchecked: the lock guards the two variables, which the thread of `work` reads too.
    private let lock = NSLock()
    private var failing: String?
    private var log: [String] = []
    /// If it is set before any work starts, each `work` waits for a signal.
    var workGate: DispatchSemaphore?

    /// The calls since `panic(at:)`.
    var calls: [String] { lock.withLock { log } }

    /// Makes the next call of this name throw.
    func panic(at call: String) {
        lock.withLock { (failing, log) = (call, []) }
    }

    func open(folder: URL, device: Device) throws -> Core {
        let real = try Core.open(folder: folder, device: device)
        let engine = FaultyEngine(unsafeFromHandle: real.engine.uniffiCloneHandle())
        let exchange = FaultyExchange(unsafeFromHandle: real.exchange.uniffiCloneHandle())
        let extras = FaultyExtras(unsafeFromHandle: real.extras.uniffiCloneHandle())
        let gestures = FaultyGestures(unsafeFromHandle: real.gestures.uniffiCloneHandle())
        (engine.faults, exchange.faults, extras.faults, gestures.faults) = (self, self, self, self)
        return Core(engine: engine, exchange: exchange, extras: extras, gestures: gestures)
    }

    fileprivate func note(_ call: String) throws {
        try lock.withLock {
            log.append(call)
            guard call == failing else { return }
            failing = nil
            throw Panic()
        }
    }
}

private final class FaultyEngine: Engine, @unchecked Sendable {
    var faults: Faults?

    override func send(input: Input, now: Moment) throws -> Screen {
        try faults?.note("send")
        return try super.send(input: input, now: now)
    }

    override func work() throws -> Screen {
        try faults?.note("work")
        faults?.workGate?.wait()
        return try super.work()
    }
}

private final class FaultyExchange: Exchange, @unchecked Sendable {
    var faults: Faults?

    override func takeImportRequest() throws -> Bool {
        try faults?.note("takeImportRequest")
        return try super.takeImportRequest()
    }
}

private final class FaultyExtras: Extras, @unchecked Sendable {
    var faults: Faults?

    override func details() throws -> Details {
        try faults?.note("details")
        return try super.details()
    }
}

private final class FaultyGestures: Gestures, @unchecked Sendable {
    var faults: Faults?

    override func press(place: Frame?, count: Int32, now: Moment) throws -> Bool {
        try faults?.note("press")
        return try super.press(place: place, count: count, now: now)
    }
}
