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
                TableCloth(palette: model.palette)
                TouchView(model: model)
            }
            .accessibilityHidden(true)
            .zIndex(Depth.table)
            SlotsView(model: model, art: art).zIndex(Depth.slots)
            ForEach(model.cards.drawn) { card in
                CardView(card: card.state, art: art).zIndex(card.depth)
            }
            if let veil = model.veil {
                Color(argb: veil.color).allowsHitTesting(false).zIndex(Depth.of(veil))
            }
            FurnitureView(model: model, art: art).zIndex(Depth.furniture)
        }
        // Smart Invert would turn the red suits blue.
        .accessibilityIgnoresInvertColors()
    }
}

/// What lies above the cards, and all that VoiceOver meets.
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
    let palette: Palette?

    var body: some View {
        if let palette {
            let colors = [Color(argb: palette.tableTop), Color(argb: palette.tableBottom)]
            LinearGradient(colors: colors, startPoint: .top, endPoint: .bottom)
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
