import KabaleBindings
import KabaleKit
import SwiftUI

/// The cards and piles for VoiceOver, as invisible areas.
struct StopsView: View {
    let model: GameModel
    let rotors: Namespace.ID

    var body: some View {
        ZStack {
            ForEach(Array(model.stops.enumerated()), id: \.element.id) { stop in
                StopView(stop: stop.element, model: model)
                    .accessibilityRotorEntry(id: stop.element.id, in: rotors)
                    .readingOrder(.stops, index: stop.offset)
                    .placed(in: stop.element.frame)
            }
        }
    }
}

private struct StopView: View {
    let stop: TableStop
    let model: GameModel

    var body: some View {
        Color.clear
            .contentShape(Rectangle())
            .accessibilityElement(children: .ignore)
            .accessibilityLabel(stop.label)
            .accessibilityIdentifier(stop.id)
            .accessibilityAddTraits(stop.action == nil ? .isStaticText : .isButton)
            .accessibilityRespondsToUserInteraction(stop.action != nil)
            .accessibilityAction(.default) {
                if let action = stop.action { model.send(.act(action: action)) }
            }
            .accessibilityActions {
                ForEach(stop.commands, id: \.self) { command in
                    Button(action: { model.choose(command) }, label: { Text(command.label) })
                }
            }
    }
}

extension View {
    /// Lets VoiceOver skip from one of these stops to the next.
    func rotor(named name: String?, through stops: [TableStop], in rotors: Namespace.ID) -> some View {
        accessibilityRotor(name ?? "") {
            ForEach(name == nil ? [] : stops, id: \.id) { stop in
                AccessibilityRotorEntry(stop.label, stop.id, in: rotors)
            }
        }
    }
}
