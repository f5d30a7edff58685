import KabaleBindings
import KabaleKit
import SwiftUI

/// A page's text field, with its button and what was wrong with the last try.
struct EntryView: View {
    let label: String
    let button: String
    let problem: String?
    let palette: Palette
    let model: GameModel

    @State private var text = ""
    @State private var submitted: String?
    @FocusState private var isFocused: Bool

    var body: some View {
        VStack(alignment: .leading, spacing: 12) {
            TextField(label, text: $text)
                .textFieldStyle(.roundedBorder)
                .focused($isFocused)
                .onAppear { isFocused = true }
                .keyboardType(.numberPad)
                .autocorrectionDisabled()
                .submitLabel(.go)
                .onSubmit { submit() }
                .foregroundStyle(Color(argb: palette.text))
            if let problem, text == submitted {
                Text(problem).font(.subheadline).foregroundStyle(Color(argb: palette.danger))
            }
            Button {
                if model.presses.allowsPress() { submit() }
            } label: {
                Text(button).foregroundStyle(Color(argb: palette.onAccent))
            }
            .buttonStyle(.borderedProminent)
            .controlSize(.large)
        }
    }

    private func submit() {
        submitted = text
        model.send(.submit(text: text))
    }
}
