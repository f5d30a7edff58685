package app.kabale.ui

import androidx.compose.runtime.Stable
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.input.pointer.PointerId
import androidx.compose.ui.input.pointer.PointerInputChange
import androidx.compose.ui.input.pointer.PointerInputScope
import androidx.compose.ui.input.pointer.changedToDownIgnoreConsumed
import app.kabale.core.Input
import app.kabale.core.Motion
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Job
import kotlinx.coroutines.coroutineScope

/** A finger on the table. Its `hold` is active until it has rested long enough, or has left the slop. Lengths are in dp. */
private class Finger(val id: PointerId, val start: Offset, val slop: Float, val hold: Job) {
    /** How far it is from its start, once it has left the slop. */
    var drag: Offset? = null
}

/** Turns the touches of one finger at a time into inputs. */
@Stable
internal class FingerTracker(private val model: GameModel) {
    private var followed: Finger? = null

    suspend fun track(touches: PointerInputScope): Unit = coroutineScope {
        try {
            touches.awaitPointerEventScope {
                while (true) {
                    val changes: List<PointerInputChange> = awaitPointerEvent().changes
                    followed?.let { finger -> follow(finger, changes.find { it.id == finger.id }, density) }
                    // A press that wasn't meant arrives consumed, and the core judges it as it does any touch on the table.
                    val down: PointerInputChange? = changes.find { it.changedToDownIgnoreConsumed() }
                    if (down != null && followed == null) begin(down.id, down.position / density, this@coroutineScope)
                }
            }
        } finally {
            end(Input.Cancel)
        }
    }

    /** Another finger is going down. The one that is followed is given up unless it is in use, so that a resting thumb blocks nothing. */
    fun makeWay() {
        if (followed?.let(::isInUse) == false) end(Input.Cancel)
    }

    private fun isInUse(finger: Finger): Boolean {
        val carriesCards: Boolean = model.scene?.cards?.cards.orEmpty().any { it.lifted }
        return carriesCards || isOnSlider(finger.start) || (finger.hold.isActive && model.isOnCard(finger.start))
    }

    private fun isOnSlider(point: Offset): Boolean =
        model.scene?.slider?.run { point.x in x..x + width && point.y in y..y + height } == true

    private fun begin(id: PointerId, start: Offset, timers: CoroutineScope) {
        val motion: Motion = model.scene?.motion ?: return
        followed = Finger(id, start, motion.slop, timers.after(motion.holdMillis) { model.send(Input.Hold(start.x, start.y)) })
    }

    private fun follow(finger: Finger, change: PointerInputChange?, density: Float) {
        // A touch that the system takes away arrives already consumed.
        if (change == null || change.isConsumed) return end(Input.Cancel)
        val offset: Offset = change.position / density - finger.start
        if (finger.drag != null || offset.getDistance() > finger.slop) slide(finger, offset)
        if (change.pressed) return
        val ending: Input = if (finger.hold.isActive) Input.Tap(finger.start.x, finger.start.y) else Input.Cancel
        end(finger.drag?.let { Input.Release(it.x, it.y) } ?: ending)
    }

    private fun slide(finger: Finger, offset: Offset) {
        val start: Offset = finger.start
        finger.hold.cancel()
        if (finger.drag == null) model.send(Input.Lift(start.x, start.y))
        if (isOnSlider(start)) model.send(Input.Lift(start.x + offset.x, start.y + offset.y))
        finger.drag = offset
        model.slide(offset)
        model.cards.drag(offset)
    }

    private fun end(ending: Input) {
        val finger: Finger = followed ?: return
        followed = null
        finger.hold.cancel()
        model.send(ending)
        model.cards.drag(Offset.Zero)
    }
}
