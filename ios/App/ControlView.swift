import KabaleBindings
import KabaleKit
import SwiftUI

/// A button on the board, which either acts or opens a system menu.
struct ControlView: View {
    let control: Control
    let model: GameModel
    let art: Art

    var body: some View {
        button
            .buttonStyle(PressedStyle())
            .disabled(!control.enabled)
            .accessibilityLabel(control.command.label)
    }

    @ViewBuilder private var button: some View {
        if control.menu.isEmpty {
            Button(action: { model.press(control.command) }, label: { face })
                .buttonRepeatBehavior(model.repeating.contains(control.command.action) ? .enabled : .disabled)
        } else {
            Menu {
                ForEach(control.menu, id: \.self) { command in
                    MenuItemView(command: command, model: model, art: art)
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
            PanelView(panel: control.panel)
            if let icon = control.icon {
                SpriteView(sprite: icon, art: art, tint: Color(argb: control.caption.color))
                    .placed(in: icon.frame, within: control.panel.frame)
            }
            CaptionView(caption: control.caption).placed(in: control.caption.frame, within: control.panel.frame)
        }
        .sized(as: control.panel.frame)
        .contentShape(Rectangle())
    }
}

private struct MenuItemView: View {
    let command: Command
    let model: GameModel
    let art: Art

    var body: some View {
        let adornment = model.adornment(of: command)
        if adornment?.startsGroup == true { Divider() }
        Button {
            model.pick(command)
        } label: {
            Text(command.label)
            // A system menu shows no view but a text and an image.
            if let icon = adornment?.figure.sprites.first, let picture = art.picture(icon.drawing) {
                Image(size: picture.size) { @Sendable [picture] context in picture.draw(in: context, tint: nil) }
            }
        }
        .disabled(adornment?.enabled == false)
    }
}

/// The system's styles would dim a disabled control, whose colours the engine has dimmed already.
private struct PressedStyle: ButtonStyle {
    func makeBody(configuration: Configuration) -> some View {
        configuration.label.opacity(configuration.isPressed ? 0.6 : 1)
    }
}
