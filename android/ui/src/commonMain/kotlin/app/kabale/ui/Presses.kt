package app.kabale.ui

import androidx.compose.runtime.ProvidableCompositionLocal
import androidx.compose.runtime.Stable
import androidx.compose.runtime.staticCompositionLocalOf
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.isSpecified
import androidx.compose.ui.input.pointer.PointerEvent
import androidx.compose.ui.input.pointer.PointerEventPass
import androidx.compose.ui.input.pointer.changedToDown
import androidx.compose.ui.input.pointer.pointerInput
import androidx.compose.ui.layout.LayoutCoordinates
import androidx.compose.ui.layout.onPlaced
import androidx.compose.ui.unit.Density

/**
 * Tells the core of every finger and mouse button that goes down, in the main window or in a menu's or a question's.
 *
 * The start of a touch that wasn't meant is consumed before anything else sees it. Buttons and rows then ignore that touch, while
 * lists still scroll by it and the table still follows it.
 */
@Stable
internal class Presses(private val model: GameModel, private val finger: FingerTracker, private val density: Density) {
    private var mainWindow: LayoutCoordinates? = null

    /** For the layout that fills the main window. */
    val inMainWindow: Modifier = Modifier.onPlaced { mainWindow = it }.watch { point, count -> report(point, count) }

    /** Gives a modifier for the outermost layout of another window. It must be remembered. */
    fun inOtherWindow(): Modifier {
        var layout: LayoutCoordinates? = null
        return Modifier.onPlaced { layout = it }.watch { point, count -> reportOnScreen(layout?.localToScreen(point), count) }
    }

    /** Whether the press was meant. Its point is in pixels from the screen's corner, if it is known. */
    fun reportOnScreen(point: Offset?, count: Int): Boolean =
        report(point?.takeIf { it.isSpecified }?.let { mainWindow?.takeIf(LayoutCoordinates::isAttached)?.screenToLocal(it) }, count)

    private fun report(pointInMainWindow: Offset?, count: Int): Boolean {
        finger.makeWay()
        return model.press(pointInMainWindow?.takeIf { it.isSpecified }?.div(density.density), count)
    }

    private fun Modifier.watch(isMeant: (point: Offset, count: Int) -> Boolean): Modifier = pointerInput(this@Presses) {
        awaitPointerEventScope {
            while (true) {
                val event: PointerEvent = awaitPointerEvent(PointerEventPass.Initial)
                event.changes.filter { it.changedToDown() && !isMeant(it.position, event.clickCount) }.forEach { it.consume() }
            }
        }
    }
}

internal val LocalPresses: ProvidableCompositionLocal<Presses> = staticCompositionLocalOf { error("GameScreen provides it.") }

/** The system's count of clicks in a row, or 1 where it keeps none. */
internal expect val PointerEvent.clickCount: Int
