package app.kabale.ui

import androidx.compose.ui.geometry.Offset
import app.kabale.core.BoardCard
import app.kabale.core.CardLayer
import app.kabale.core.Frame
import app.kabale.core.Motion
import app.kabale.core.Sprite
import kotlin.math.PI
import kotlin.math.abs
import kotlin.math.cos
import kotlin.math.max
import kotlin.math.sin

private const val SWINGS: Int = 3
private const val LEAST_BREADTH: Float = 0.01f

/** How a card looks at one moment. `breadth` is the share of its width that shows while it turns over. */
data class Pose(val sprite: Sprite, val breadth: Float, val z: Int, val isAloft: Boolean)

private class Span(val start: Long = 0, val millis: Int = 0) {
    fun progress(now: Long): Float = if (now >= start + millis) 1f else max(now - start, 0).toFloat() / max(millis, 1)
}

/** A goal that the card sets out for at `start`. */
private data class Departure(val card: BoardCard, val start: Long, val travels: Boolean, val motion: Motion)

/** One card's way to where it belongs, as a function of time. docs/shells.md has the contract. */
internal class CardMotion(card: BoardCard, layer: CardLayer, motion: Motion, now: Long) {
    private val back: Int = layer.back
    private var goal: BoardCard = layer.origin?.let { card.copy(sprite = Sprite(it, layer.back, null)) } ?: card
    private var departure: Departure? = null

    /** Where the glide began, and the face that the turn began with. */
    private var from: Frame = goal.sprite.frame
    private var oldFace: Sprite = goal.sprite
    private var glide: Span = Span()
    private var turn: Span = Span()
    private var shake: Span = Span()
    private var shakeDistance: Float = 0f
    private var travels: Boolean = false

    /** It was let go, and stays in the air until it departs. */
    private var hovers: Boolean = false

    val latest: BoardCard get() = departure?.card ?: goal

    init {
        if (layer.origin != null) depart(card, true, motion, now)
    }

    /** `drag` is how far the finger has carried the lifted cards. */
    fun aim(card: BoardCard, motion: Motion, drag: Offset, now: Long) {
        advance(now)
        val before: BoardCard = latest
        if (card.shake != before.shake && card.shake != 0) {
            shake = Span(now, motion.shakeMillis)
            shakeDistance = motion.shakeDistance
        }
        val isLetGo: Boolean = before.lifted && !card.lifted
        if (isLetGo) {
            goal = goal.copy(sprite = goal.sprite.copy(frame = frame(now).moved(drag)))
            glide = Span()
            hovers = true
        }
        val mustDepart: Boolean = isLetGo || card.goesElsewhereThan(before) || (card.lifted && departure != null)
        when {
            mustDepart -> depart(card, card.travels || isAloft(now), motion, now)
            departure != null -> departure = departure?.copy(card = card)
            else -> goal = card
        }
    }

    fun advance(now: Long) {
        val next: Departure = departure?.takeIf { it.start <= now } ?: return
        from = frame(next.start)
        glide = Span(next.start, next.motion.glideMillis)
        if ((next.card.sprite.drawing == back) != (goal.sprite.drawing == back)) {
            oldFace = face(next.start)
            turn = Span(next.start, next.motion.turnMillis)
        }
        goal = next.card
        travels = next.travels
        hovers = false
        departure = null
    }

    fun pose(now: Long, drag: Offset): Pose {
        val shaken: Float = shake.progress(now)
        val swing: Float = if (shaken < 1) shakeDistance * sin(SWINGS * 2 * PI * shaken).toFloat() else 0f
        val offset: Offset = (if (latest.lifted) drag else Offset.Zero) + Offset(swing, 0f)
        val breadth: Float = max(abs(cos(PI * turn.progress(now))).toFloat(), LEAST_BREADTH)
        return Pose(face(now).copy(frame = frame(now).moved(offset)), breadth, goal.z, isAloft(now))
    }

    fun isMoving(now: Long): Boolean = departure != null || glide.progress(now) < 1 || turn.progress(now) < 1 || shake.progress(now) < 1

    private fun depart(card: BoardCard, travels: Boolean, motion: Motion, now: Long) {
        // A card in the hand doesn't wait.
        departure = Departure(card, now + if (card.lifted) 0 else card.delayMillis, travels, motion)
        advance(now)
    }

    private fun isAloft(now: Long): Boolean = latest.lifted || hovers || (travels && glide.progress(now) < 1)

    private fun frame(now: Long): Frame {
        val left: Float = (1 - glide.progress(now)).let { it * it * it }
        fun blend(side: (Frame) -> Float): Float = side(goal.sprite.frame).let { it + (side(from) - it) * left }
        return Frame(blend(Frame::x), blend(Frame::y), blend(Frame::width), blend(Frame::height))
    }

    private fun face(now: Long): Sprite = if (turn.progress(now) < 0.5f) oldFace else goal.sprite
}

internal fun BoardCard.goesElsewhereThan(other: BoardCard): Boolean =
    sprite.frame != other.sprite.frame || sprite.drawing != other.sprite.drawing

private fun Frame.moved(by: Offset): Frame = copy(x = x + by.x, y = y + by.y)
