package app.kabale.ui

import androidx.compose.runtime.Stable
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.input.pointer.AwaitPointerEventScope
import androidx.compose.ui.input.pointer.PointerInputChange
import androidx.compose.ui.input.pointer.PointerInputScope
import androidx.compose.ui.input.pointer.changedToDown
import app.kabale.core.Input
import app.kabale.core.Motion
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Job
import kotlinx.coroutines.coroutineScope

/** Turns the touches of one finger into inputs. Any other finger is ignored until that one is up. */
@Stable
internal class FingerTracker(private val model: GameModel) {
    suspend fun track(touches: PointerInputScope): Unit = coroutineScope {
        touches.awaitPointerEventScope {
            while (true) {
                val down: PointerInputChange = awaitPointerEvent().changes.firstOrNull { it.changedToDown() } ?: continue
                model.screen?.let { follow(down, it.motion, this@coroutineScope) }
            }
        }
    }

    private fun isOnSlider(point: Offset): Boolean =
        model.details?.slider?.run { point.x in x..x + width && point.y in y..y + height } == true

    private suspend fun AwaitPointerEventScope.follow(down: PointerInputChange, motion: Motion, timers: CoroutineScope) {
        val start: Offset = down.position / density
        val hold: Job = timers.after(motion.holdMillis) { model.send(Input.Hold(start.x, start.y)) }
        var drag: Offset? = null
        var ending: Input = Input.Cancel
        try {
            do {
                // A touch that the system takes away arrives already consumed.
                val change: PointerInputChange = awaitPointerEvent().changes.find { it.id == down.id && !it.isConsumed } ?: return
                val offset: Offset = change.position / density - start
                if (drag != null || offset.getDistance() > motion.slop) {
                    hold.cancel()
                    if (drag == null) model.send(Input.Lift(start.x, start.y))
                    if (isOnSlider(start)) model.send(Input.Lift(start.x + offset.x, start.y + offset.y))
                    drag = offset
                    model.cards.drag(offset)
                }
            } while (change.pressed)
            ending = drag?.let { Input.Release(it.x, it.y) } ?: if (hold.isActive) Input.Tap(start.x, start.y) else Input.Cancel
        } finally {
            hold.cancel()
            model.send(ending)
            model.cards.drag(Offset.Zero)
        }
    }
}
