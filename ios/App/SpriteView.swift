import KabaleBindings
import KabaleKit
import SwiftUI

/// A sprite at the size of its frame. The caller places it.
struct SpriteView: View {
    let sprite: Sprite
    let art: Art
    var tint: Color?

    var body: some View {
        let size = CGSize(width: CGFloat(sprite.frame.width), height: CGFloat(sprite.frame.height))
        ZStack {
            if let picture = art.picture(sprite.drawing) {
                PictureView(picture: picture, size: size, tint: tint)
            }
            if let overlay = sprite.overlay, let picture = art.picture(overlay) {
                PictureView(picture: picture, size: size, tint: tint)
            }
        }
        .allowsHitTesting(false)
        .accessibilityHidden(true)
    }
}

/// Knows nothing of its position, so a gliding card isn't painted again.
private struct PictureView: View {
    let picture: Picture
    let size: CGSize
    let tint: Color?

    var body: some View {
        let scaleX = size.width / picture.size.width
        let scaleY = size.height / picture.size.height
        // A canvas clips, so it is made larger by the shadow's reach.
        let margin = (picture.overhang * max(scaleX, scaleY)).rounded(.up) + 1
        // Sendable, so that it isn't tied to the main actor: SwiftUI may render on another thread.
        Canvas { @Sendable [picture, tint] context, _ in
            context.translateBy(x: margin, y: margin)
            context.scaleBy(x: scaleX, y: scaleY)
            picture.draw(in: context, tint: tint)
        }
        .frame(width: size.width + 2 * margin, height: size.height + 2 * margin)
    }
}
