package app.kabale.ui

import androidx.compose.runtime.Stable
import androidx.compose.runtime.derivedStateOf
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.setValue
import androidx.compose.runtime.structuralEqualityPolicy
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Size
import app.kabale.core.BoardCard
import app.kabale.core.CardLayer
import app.kabale.core.Motion
import kotlin.math.max

/** One card, observed alone and in parts, so that a gliding card is neither recomposed nor painted again. */
@Stable
class CardState internal constructor(internal val motion: CardMotion, now: Long) {
    var pose: Pose by mutableStateOf(motion.pose(now, Offset.Zero))
        internal set
    var isDrawn: Boolean by mutableStateOf(!motion.latest.covered)
        internal set

    /** The size that it is painted at: the one that it will have at rest. */
    internal var size: Size by mutableStateOf(motion.latest.size)
    internal val drawings: List<Int> by derivedStateOf(structuralEqualityPolicy()) {
        listOfNotNull(pose.sprite.drawing, pose.sprite.overlay)
    }
    internal val depth: Float by derivedStateOf(structuralEqualityPolicy()) { pose.z + if (pose.isAloft) ALOFT_Z else 0f }
}

/** The cards as they are drawn, chasing the latest layer. It never calls the core. */
@Stable
class CardTable {
    /** The cards are in the order of their ids. */
    var cards: List<CardState> by mutableStateOf(emptyList())
        private set

    /** Whether another frame is needed. */
    var isMoving: Boolean by mutableStateOf(false)
        private set

    /** Its own time, which need pass only while it is moving. */
    internal var now: Long = 0
        private set

    private var deal: Long? = null
    private var drag: Offset = Offset.Zero
    private var settled: Long = 0

    fun show(layer: CardLayer, motion: Motion) {
        val known: List<CardState> = if (layer.deal == deal) cards else emptyList()
        deal = layer.deal
        cards = layer.cards.map { card ->
            val state: CardState? = known.getOrNull(card.id)
            val before: BoardCard? = state?.motion?.latest
            // A layer that moves nothing, such as the clock's, must not ask for frames.
            if (before == null || card.goesElsewhereThan(before)) settled = max(settled, now + layer.settleMillis)
            state?.motion?.aim(card, motion, drag, now)
            state?.size = card.size
            state ?: CardState(CardMotion(card, layer, motion, now), now)
        }
        advance(now)
    }

    /** Has the next layer's cards made anew, as when they come from another core. */
    internal fun forget() {
        deal = null
    }

    fun drag(offset: Offset) {
        drag = offset
        cards.filter { it.motion.latest.lifted }.forEach { it.pose = it.motion.pose(now, offset) }
    }

    fun advance(now: Long) {
        this.now = now
        for (state in cards) {
            state.motion.advance(now)
            state.pose = state.motion.pose(now, drag)
        }
        isMoving = now < settled || cards.any { it.motion.isMoving(now) }
        // A covered card that shows stays until the cards that will hide it have landed.
        cards.forEach { it.isDrawn = !it.motion.latest.covered || it.motion.isMoving(now) || (it.isDrawn && isMoving) }
    }
}

private val BoardCard.size: Size get() = Size(sprite.frame.width, sprite.frame.height)
