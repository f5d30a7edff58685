import KabaleBindings
import KabaleKit
import SwiftUI

struct PageRowView: View {
    let item: PageItem
    let palette: Palette
    let model: GameModel
    let art: Art

    var body: some View {
        switch item.row {
        case .paragraph(let lead, let text):
            paragraph(lead: lead, text: text)
        case .illustration(let figure, let text):
            VStack(alignment: .leading, spacing: 12) {
                FigureView(figure: figure, art: art).frame(maxWidth: .infinity)
                Text(text).foregroundStyle(ink)
            }
        case .link(let command, let detail, let badge, let figure):
            button(command, figure: figure, symbol: "chevron.right", symbolColor: quiet) {
                words(command.label, detail: detail, badge: badge)
            }
        case .flag(let command, let detail, let on):
            Toggle(isOn: flag(command, isOn: on)) { words(command.label, detail: detail) }
                .id(model.presses.refusals)
        case .choice(let command, let detail, let chosen):
            button(command, figure: item.sample, symbol: "checkmark", symbolColor: chosen ? accent : Color.clear) {
                words(command.label, detail: detail)
            }
            .accessibilityAddTraits(chosen ? .isSelected : [])
        case .fact(let label, let value):
            LabeledContent(content: { Text(value).foregroundStyle(quiet) }, label: { Text(label).foregroundStyle(ink) })
        case .entry(let label, let button, let problem):
            EntryView(label: label, button: button, problem: problem, palette: palette, model: model)
        case .share(let label, let text):
            ShareLink(label, item: text).disabled(model.presses.isStrayFingerDown)
        case .danger(let command):
            Button(role: .destructive) {
                model.press(command)
            } label: {
                Text(command.label).foregroundStyle(Color(argb: palette.danger))
            }
        }
    }

    private var ink: Color { Color(argb: palette.text) }
    private var quiet: Color { Color(argb: palette.quietText) }
    private var accent: Color { Color(argb: palette.accent) }

    private func paragraph(lead: String?, text: String) -> some View {
        VStack(alignment: .leading, spacing: 4) {
            if let lead { Text(lead).font(.headline) }
            Text(text)
        }
        .foregroundStyle(ink)
        .accessibilityElement(children: .combine)
    }

    private func words(_ label: String, detail: String?, badge: String? = nil) -> some View {
        VStack(alignment: .leading, spacing: 2) {
            Text(label).foregroundStyle(ink)
            if let detail { Text(detail).font(.subheadline).foregroundStyle(quiet) }
            if let badge { Text(badge).font(.subheadline).foregroundStyle(accent) }
        }
        .multilineTextAlignment(.leading)
    }

    private func button(
        _ command: Command, figure: Figure?, symbol: String, symbolColor: Color, words: () -> some View
    ) -> some View {
        Button {
            model.press(command)
        } label: {
            HStack(spacing: 12) {
                if let figure { FigureView(figure: figure, art: art) }
                words().frame(maxWidth: .infinity, alignment: .leading)
                Image(systemName: symbol).foregroundStyle(symbolColor).accessibilityHidden(true)
            }
        }
    }

    private func flag(_ command: Command, isOn: Bool) -> Binding<Bool> {
        Binding(
            get: { isOn },
            set: { @MainActor wanted in
                if wanted != isOn { model.press(command) }
            })
    }
}
