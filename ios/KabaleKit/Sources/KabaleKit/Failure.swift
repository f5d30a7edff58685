import KabaleBindings

/// What takes the table's place while there is no engine: why that is, and a button to start again.
public struct Failure: Equatable, Sendable {
    public let text: String
    public let buttonLabel: String
    /// After a panic only the player starts again, whereas a folder that couldn't be opened is tried again unasked.
    let isPanic: Bool

    init(_ error: any Error, language: String) {
        buttonLabel = (try? startAgainLabel(language: language)) ?? "↻"
        if case KabaleError.CannotOpen(let reason) = error {
            text = reason
            isPanic = false
        } else {
            text = (try? failureText(language: language)) ?? error.localizedDescription
            isPanic = true
        }
    }
}
