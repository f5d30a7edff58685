import KabaleBindings
import KabaleKit
import SwiftUI

/// Presents a question as an alert. Only its buttons answer: the system may clear `isPresented` before or after them.
struct QuestionView: View {
    private struct Situation: Equatable {
        let question: Question?
        let isPresented: Bool
    }

    let question: Question?
    let model: GameModel

    @State private var shown: Question?
    @State private var isPresented = false

    var body: some View {
        Color.clear
            .alert(shown?.title ?? "", isPresented: $isPresented, presenting: shown) { asked in
                if let confirm = asked.confirm {
                    Button(role: .destructive, action: { model.pick(confirm) }, label: { Text(confirm.label) })
                }
                Button(role: .cancel, action: { model.pick(asked.cancel) }, label: { Text(asked.cancel.label) })
            } message: { asked in
                Text(asked.text)
            }
            .task(id: Situation(question: question, isPresented: isPresented)) { await follow() }
    }

    private func follow() async {
        switch AlertStep(question: question, shown: shown, isPresented: isPresented) {
        case .stay:
            break
        case .dismiss:
            isPresented = false
        case .present(let next, let afterFading):
            if afterFading { try? await Task.sleep(nanoseconds: 500_000_000) }
            if Task.isCancelled { return }
            shown = next
            isPresented = next != nil
        }
    }
}
