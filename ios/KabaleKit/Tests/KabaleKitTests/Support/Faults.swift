import Foundation
import KabaleBindings

@testable import KabaleKit

/// Opens the real core behind an object whose calls can be made to throw, as a panic makes them.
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

    func open(_ options: Options) throws -> Solitaire {
        let core = try FaultyCore(unsafeFromHandle: Solitaire(options: options).uniffiCloneHandle())
        core.faults = self
        return core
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

private final class FaultyCore: Solitaire, @unchecked Sendable {
    var faults: Faults?

    override func send(input: Input, now: Moment) throws -> Snapshot {
        try faults?.note("send")
        return try super.send(input: input, now: now)
    }

    override func work() throws -> Snapshot {
        try faults?.note("work")
        faults?.workGate?.wait()
        return try super.work()
    }

    override func press(place: Frame?, count: Int32, now: Moment) throws -> Bool {
        try faults?.note("press")
        return try super.press(place: place, count: count, now: now)
    }
}
