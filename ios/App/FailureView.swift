import KabaleKit
import SwiftUI

/// Takes the table's place while there is no core. It has no palette, since that would come from the core.
struct FailureView: View {
    let failure: Failure
    let model: GameModel

    var body: some View {
        ZStack {
            Color("Table")
            VStack(spacing: 24) {
                Text(failure.text).multilineTextAlignment(.center).foregroundStyle(Color.white)
                Button {
                    if model.presses.allowsPress() { model.startAgain() }
                } label: {
                    Text(failure.buttonLabel)
                }
                .buttonStyle(.borderedProminent)
                .controlSize(.large)
            }
            .frame(maxWidth: 480)
            .padding()
        }
    }
}
