package app.kabale.ui

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.layout.size
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.key
import androidx.compose.runtime.snapshotFlow
import androidx.compose.runtime.withFrameMillis
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Rect
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.TransformOrigin
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.unit.dp
import androidx.compose.ui.zIndex
import app.kabale.core.Frame
import kotlinx.coroutines.flow.first

/** Moves the cards once a frame, and rests when they do. */
@Composable
internal fun MoveCards(table: CardTable) {
    LaunchedEffect(table) {
        while (true) {
            snapshotFlow { table.isMoving }.first { it }
            val start: Long = withFrameMillis { it - table.now }
            while (table.isMoving) withFrameMillis { table.advance(it - start) }
        }
    }
}

@Composable
internal fun Cards(model: GameModel) {
    model.cards.cards.forEach { key(it) { CardView(it, model) } }
}

/** Its place is read only by its layer, so a card that glides or is dragged is not recomposed. */
@Composable
private fun CardView(card: CardState, model: GameModel) {
    val painted: Size = card.size
    Canvas(
        Modifier.zIndex(card.depth).size(painted.width.dp, painted.height.dp).graphicsLayer {
            val frame: Frame = card.pose.sprite.frame
            transformOrigin = TransformOrigin(0.5f, 0f)
            translationX = (frame.x + (frame.width - painted.width) / 2) * density
            translationY = frame.y * density
            scaleX = frame.width / painted.width * card.pose.breadth
            scaleY = frame.height / painted.height
        },
    ) {
        if (card.isDrawn) with(model.art) { card.drawings.forEach { draw(it, Rect(Offset.Zero, painted * density)) } }
    }
}
