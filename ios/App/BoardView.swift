import KabaleBindings
import KabaleKit
import SwiftUI

/// Stacks the board's layers. Each is a view of its own, which re-evaluates only when its own part changes.
struct BoardView: View {
    let model: GameModel
    let art: Art

    var body: some View {
        ZStack {
            ZStack {
                FramePulse(model: model)
                TableCloth(lighting: model.lighting)
                TouchView(model: model)
            }
            .accessibilityHidden(true)
            .zIndex(Depth.table)
            if let sheet = model.sheet {
                ScrollView {
                    FurnitureView(model: model, art: art).frame(height: CGFloat(sheet.height))
                }
                .ignoresSafeArea()
                .id(sheet.id)
            } else {
                SlotsView(model: model, art: art).zIndex(Depth.slots)
                ForEach(model.cards.drawn) { card in
                    CardView(card: card.state, art: art).zIndex(card.depth)
                }
                if let veil = model.veil {
                    Color(argb: veil.color).allowsHitTesting(false).zIndex(Depth.of(veil))
                }
                FurnitureView(model: model, art: art).zIndex(Depth.furniture)
                HoverView(model: model).zIndex(Depth.hover)
            }
        }
        .onContinuousHover { phase in
            switch phase {
            case .active(let point): model.notePointer(at: Vector(Float(point.x), Float(point.y)), isMouse: true)
            case .ended: model.mouseLeft()
            }
        }
        // Smart Invert would turn the red suits blue.
        .accessibilityIgnoresInvertColors()
    }
}

/// What lies above the cards or on a sheet in their place, and all that VoiceOver meets.
private struct FurnitureView: View {
    let model: GameModel
    let art: Art

    @Environment(\.accessibilityVoiceOverEnabled) private var isVoiceOverOn
    @Namespace private var rotors

    var body: some View {
        ZStack {
            ArrowView(model: model)
            PanelsView(model: model)
            // A finger passes through these to the table, unless it is exploring them with VoiceOver.
            CaptionsView(model: model).allowsHitTesting(isVoiceOverOn)
            StopsView(model: model, rotors: rotors).allowsHitTesting(isVoiceOverOn)
            ButtonsView(model: model, art: art)
        }
        .accessibilityElement(children: .contain)
        .rotor(named: model.rotorNames?.piles, through: model.stops.filter(\.isPileTop), in: rotors)
        .rotor(named: model.rotorNames?.movableCards, through: model.stops.filter(\.canMove), in: rotors)
        .accessibilityAction(.escape) { model.send(.back) }
        .accessibilityAction(.magicTap) {
            if let hint = model.hint { model.choose(hint) }
        }
    }
}

/// Moves the cards once a frame, and rests when they do.
private struct FramePulse: View {
    let model: GameModel

    var body: some View {
        TimelineView(.animation(minimumInterval: nil, paused: !model.cards.isMoving)) { timeline in
            Color.clear.onChange(of: timeline.date) { model.animate() }
        }
    }
}

private struct TableCloth: View {
    let lighting: Lighting?

    var body: some View {
        if let lighting {
            let colors = [Color(argb: lighting.lit), Color(argb: lighting.shaded)]
            let radius = lighting.radius
            // The circle reaches the window's furthest corner, so the square around it covers the window.
            let square = Frame(x: lighting.x - radius, y: lighting.y - radius, width: 2 * radius, height: 2 * radius)
            RadialGradient(colors: colors, center: .center, startRadius: 0, endRadius: CGFloat(radius))
                .placed(in: square)
        } else {
            // As on the launch screen.
            Color("Table")
        }
    }
}

private struct SlotsView: View {
    let model: GameModel
    let art: Art

    var body: some View {
        ZStack {
            ForEach(Array(model.slots.enumerated()), id: \.offset) { slot in
                SpriteView(sprite: slot.element, art: art).placed(in: slot.element.frame)
            }
        }
    }
}

private struct ArrowView: View {
    let model: GameModel

    var body: some View {
        if !model.arrows.isEmpty {
            let picture = Picture(Drawing(width: 1, height: 1, layers: model.arrows))
            Canvas { @Sendable [picture] context, _ in picture.draw(in: context, tint: nil) }
                .allowsHitTesting(false)
                .accessibilityHidden(true)
        }
    }
}

private struct PanelsView: View {
    let model: GameModel

    var body: some View {
        ZStack {
            ForEach(Array(model.panels.enumerated()), id: \.offset) { panel in
                PanelView(panel: panel.element).placed(in: panel.element.frame)
            }
        }
        .allowsHitTesting(false)
    }
}

/// The light on the cards under a mouse, and its tooltip.
private struct HoverView: View {
    let model: GameModel

    var body: some View {
        ZStack {
            ForEach(Array((model.hover?.panels ?? []).enumerated()), id: \.offset) { panel in
                PanelView(panel: panel.element).placed(in: panel.element.frame)
            }
            ForEach(Array((model.hover?.captions ?? []).enumerated()), id: \.offset) { caption in
                CaptionView(caption: caption.element).placed(in: caption.element.frame)
            }
        }
        .allowsHitTesting(false)
    }
}

private struct CaptionsView: View {
    let model: GameModel

    var body: some View {
        ZStack {
            ForEach(Array(model.captions.enumerated()), id: \.offset) { caption in
                CaptionView(caption: caption.element)
                    .readingOrder(.captions, index: caption.offset)
                    .placed(in: caption.element.frame)
            }
        }
    }
}

private struct ButtonsView: View {
    let model: GameModel
    let art: Art

    var body: some View {
        ZStack {
            ForEach(Array(model.buttons.enumerated()), id: \.element.command.action) { button in
                ButtonView(button: button.element, model: model, art: art)
                    .readingOrder(.buttons, index: button.offset)
                    .placed(in: button.element.panel.frame)
            }
        }
    }
}
