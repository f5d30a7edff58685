import Observation

/// Keeps the core's verdict on a finger until the button under it acts, since an action doesn't say what caused it.
/// A finger is stray if it landed on something that had only just appeared. An action that follows no stray finger,
/// such as VoiceOver's, always passes.
@MainActor @Observable
public final class PressGuard {
    /// An alert's button acts only when the alert has faded, well after the finger is up.
    private static let lapseMillis: Int32 = 1000

    /// For the rows that the system acts on by itself, which can only be disabled meanwhile.
    public private(set) var isStrayFingerDown = false
    /// Grows with each press that is refused, so that a switch that has flipped itself can be made anew.
    public private(set) var refusals = 0

    @ObservationIgnored private var strayFinger: Int?
    @ObservationIgnored private var cancelLapse: Cancellation?
    /// Whether the last finger that was meant may be on an answer or a menu item that has yet to act.
    @ObservationIgnored private var isPickAwaited = false
    private let time: any TimeSource

    init(time: any TimeSource) {
        self.time = time
    }

    func down(_ finger: Int, isMeant: Bool, opensMenu: Bool) {
        forgetStrayFinger()
        if isMeant {
            isPickAwaited = !opensMenu
        } else {
            strayFinger = finger
            isStrayFingerDown = true
        }
    }

    /// The finger has gone up, or the system has taken it away.
    public func up(_ finger: Int) {
        guard finger == strayFinger, isStrayFingerDown else { return }
        isStrayFingerDown = false
        cancelLapse = time.after(millis: Self.lapseMillis) { [weak self] in self?.forgetStrayFinger() }
    }

    /// No finger so far can have been on the answers of a question that has only now appeared.
    func noteNewQuestion() {
        isPickAwaited = false
    }

    /// Whether a button or a row may act. A stray finger is refused once, so a button that is held still repeats.
    public func allowsPress() -> Bool {
        guard strayFinger == nil else {
            forgetStrayFinger()
            refusals += 1
            return false
        }
        isPickAwaited = false
        return true
    }

    /// Whether an answer or a menu item may act. It acts late, so the second half of a double tap on it may have come
    /// in between, and that must not cost the first.
    public func allowsPick() -> Bool {
        guard isPickAwaited else { return allowsPress() }
        isPickAwaited = false
        return true
    }

    private func forgetStrayFinger() {
        cancelLapse?()
        strayFinger = nil
        update(\.isStrayFingerDown, to: false)
    }
}
