import KabaleBindings
import KabaleKit

/// Time that passes only when a test says so.
@MainActor final class ManualTime: TimeSource {
    private(set) var now = Moment(millis: 0, day: 20_000)
    private var waiting: [Int: (due: Int64, action: @MainActor () -> Void)] = [:]
    private var count = 0

    func after(millis: Int32, _ action: @escaping @MainActor () -> Void) -> Cancellation {
        count += 1
        waiting[count] = (now.millis + Int64(millis), action)
        return { [weak self, count] in self?.waiting[count] = nil }
    }

    func pass(millis: Int64) {
        let end = now.millis + millis
        while let (id, next) = waiting.min(by: { $0.value.due < $1.value.due }), next.due <= end {
            waiting[id] = nil
            now = Moment(millis: next.due, day: now.day)
            next.action()
        }
        now = Moment(millis: end, day: now.day)
    }
}
