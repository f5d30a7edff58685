import KabaleBindings
import KabaleKit
import SwiftUI

/// A button on the board, which either acts or opens a system menu.
struct ButtonView: View {
    let button: TableButton
    let model: GameModel
    let art: Art

    var body: some View {
        actionOrMenu
            .buttonStyle(PressedStyle())
            .hoverEffect()
            .disabled(!button.enabled)
            .accessibilityLabel(button.command.label)
    }

    @ViewBuilder private var actionOrMenu: some View {
        if button.menu.isEmpty {
            Button(action: { model.press(button.command) }, label: { face })
                .buttonRepeatBehavior(button.repetition == nil ? .disabled : .enabled)
        } else {
            Menu {
                ForEach(button.menu, id: \.self) { item in
                    MenuItemView(item: item, model: model, art: art)
                }
            } label: {
                face
            }
            .menuStyle(.button)
            .menuOrder(.fixed)
        }
    }

    private var face: some View {
        ZStack {
            PanelView(panel: button.panel)
            if let icon = button.icon {
                SpriteView(sprite: icon, art: art, tint: Color(argb: button.caption.color))
                    .placed(in: icon.frame, within: button.panel.frame)
            }
            if let picture = button.picture {
                SpriteView(sprite: picture, art: art).placed(in: picture.frame, within: button.panel.frame)
            }
            ForEach(Array(([button.caption] + button.details).enumerated()), id: \.offset) { caption in
                CaptionView(caption: caption.element).placed(in: caption.element.frame, within: button.panel.frame)
            }
        }
        .sized(as: button.panel.frame)
        .contentShape(Rectangle())
    }
}

private struct MenuItemView: View {
    let item: MenuItem
    let model: GameModel
    let art: Art

    var body: some View {
        if item.startsGroup { Divider() }
        Button {
            model.pick(item.command)
        } label: {
            Text(item.command.label)
            // A system menu shows no view but a text and an image.
            if let icon = item.icon.sprites.first, let picture = art.picture(icon.drawing) {
                Image(size: picture.size) { @Sendable [picture] context in picture.draw(in: context, tint: nil) }
            }
        }
        .disabled(!item.enabled)
    }
}

/// The system's styles would dim a disabled button, whose colours the core has dimmed already.
private struct PressedStyle: ButtonStyle {
    func makeBody(configuration: Configuration) -> some View {
        configuration.label.opacity(configuration.isPressed ? 0.6 : 1)
    }
}
