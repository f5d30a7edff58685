import KabaleBindings

/// What an alert must do next to follow the core's question. The system takes an alert down at any answer, so one
/// whose question is still asked, because the answer was refused, is presented again.
public enum AlertStep: Equatable, Sendable {
    case stay
    case dismiss
    /// An alert can't be presented while the one before is fading. If there is no question, none follows.
    case present(Question?, afterFading: Bool)

    /// `shown` is the question that the alert has, or had last.
    public init(question: Question?, shown: Question?, isPresented: Bool) {
        if isPresented {
            self = question == shown ? .stay : .dismiss
        } else {
            self = .present(question, afterFading: shown != nil)
        }
    }
}
