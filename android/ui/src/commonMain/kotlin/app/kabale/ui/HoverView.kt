package app.kabale.ui

import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.runtime.Composable
import androidx.compose.runtime.derivedStateOf
import androidx.compose.runtime.getValue
import androidx.compose.runtime.remember
import androidx.compose.ui.Modifier
import androidx.compose.ui.input.pointer.PointerEvent
import androidx.compose.ui.input.pointer.PointerEventPass
import androidx.compose.ui.input.pointer.PointerEventType
import androidx.compose.ui.input.pointer.PointerIcon
import androidx.compose.ui.input.pointer.PointerInputChange
import androidx.compose.ui.input.pointer.PointerType
import androidx.compose.ui.input.pointer.pointerHoverIcon
import androidx.compose.ui.input.pointer.pointerInput
import app.kabale.core.Hover

/** Compose has one shape for all of these. */
private val HAND_SHAPES: Set<String> = setOf("hand", "grab", "grabbing")

/** Tells the model of every pointer over the table, and gives a mouse the shape that the core asks for. */
@Composable
internal fun Modifier.followMouse(model: GameModel): Modifier {
    val isHand: Boolean by remember(model) { derivedStateOf { model.hover?.pointer in HAND_SHAPES } }
    return pointerHoverIcon(if (isHand) PointerIcon.Hand else PointerIcon.Default).pointerInput(model) {
        awaitPointerEventScope {
            while (true) {
                val event: PointerEvent = awaitPointerEvent(PointerEventPass.Final)
                val change: PointerInputChange = event.changes.firstOrNull() ?: continue
                val hasLeft: Boolean = event.type == PointerEventType.Exit
                model.notePointer((change.position / density).takeUnless { hasLeft }, change.type == PointerType.Mouse)
            }
        }
    }
}

/** The light on the cards under a mouse, and its tooltip. */
@Composable
internal fun HoverView(model: GameModel, modifier: Modifier = Modifier) {
    val hover: Hover = model.hover ?: return
    Box(modifier.fillMaxSize()) {
        hover.panels.forEach { PanelView(it) }
        hover.captions.forEach { CaptionView(it) }
    }
}
