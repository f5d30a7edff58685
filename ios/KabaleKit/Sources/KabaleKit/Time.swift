import Foundation
import KabaleBindings

/// Calls off an action that has not run yet.
public typealias Cancellation = @MainActor () -> Void

/// Where the model gets the time from. Tests have one that moves only when they say.
@MainActor public protocol TimeSource {
    var now: Moment { get }
    func after(millis: Int32, _ action: @escaping @MainActor () -> Void) -> Cancellation
}

public struct SystemTime: TimeSource {
    private let start = ContinuousClock.now

    public init() {}

    public var now: Moment {
        Moment(millis: Int64(start.duration(to: .now) / .milliseconds(1)), date: Date(), zone: .autoupdatingCurrent)
    }

    public func after(millis: Int32, _ action: @escaping @MainActor () -> Void) -> Cancellation {
        let task = Task {
            try? await Task.sleep(nanoseconds: UInt64(max(millis, 0)) * 1_000_000)
            if !Task.isCancelled { action() }
        }
        return { task.cancel() }
    }
}

extension Moment {
    init(millis: Int64, date: Date, zone: TimeZone) {
        let localSeconds = date.timeIntervalSince1970 + Double(zone.secondsFromGMT(for: date))
        self.init(millis: millis, day: Int32((localSeconds / 86_400).rounded(.down)))
    }
}
