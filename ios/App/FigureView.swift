import KabaleBindings
import KabaleKit
import SwiftUI

/// A still picture at its own size, or smaller if room is short. It is one canvas, however many cards it has.
struct FigureView: View {
    let figure: Figure
    let art: Art

    var body: some View {
        let parts: [(picture: Picture, frame: Frame)] = figure.sprites.flatMap { sprite in
            [sprite.drawing, sprite.overlay].compactMap { $0.flatMap(art.picture) }.map { ($0, sprite.frame) }
        }
        let width = CGFloat(figure.width)
        Canvas { @Sendable [parts] context, size in
            context.scaleBy(x: size.width / width, y: size.width / width)
            for (picture, frame) in parts {
                var place = context
                place.translateBy(x: CGFloat(frame.x), y: CGFloat(frame.y))
                place.scaleBy(
                    x: CGFloat(frame.width) / picture.size.width, y: CGFloat(frame.height) / picture.size.height)
                picture.draw(in: place, tint: nil)
            }
        }
        .aspectRatio(CGFloat(figure.width / figure.height), contentMode: .fit)
        .frame(maxWidth: width)
        .accessibilityHidden(true)
        .accessibilityIgnoresInvertColors()
    }
}
