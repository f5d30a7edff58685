import KabaleBindings
import KabaleKit
import SwiftUI

/// Draws a card's present pose. `CardTable` does the animating.
struct CardView: View {
    let card: CardState
    let art: Art

    var body: some View {
        let pose = card.pose
        let now = pose.sprite.frame
        let goal = pose.goal
        SpriteView(sprite: Sprite(frame: goal, drawing: pose.sprite.drawing, overlay: pose.sprite.overlay), art: art)
            .scaleEffect(
                x: CGFloat(pose.breadth * now.width / max(goal.width, 1)), y: CGFloat(now.height / max(goal.height, 1))
            )
            .placed(in: now)
    }
}
