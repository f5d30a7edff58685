import KabaleBindings

/// What takes the table's place while there is no core: why that is, and a button to start again.
public struct Failure: Equatable, Sendable {
    public let text: String
    public let buttonLabel: String

    init(_ error: any Error, language: String) {
        buttonLabel = (try? startAgainLabel(language: language)) ?? "↻"
        if case KabaleError.CannotOpen(let reason) = error {
            text = reason
        } else {
            text = (try? failureText(language: language)) ?? error.localizedDescription
        }
    }
}
