package app.kabale

import android.graphics.Bitmap
import android.provider.Settings
import androidx.compose.runtime.Composer
import androidx.compose.runtime.CompositionTracer
import androidx.compose.runtime.InternalComposeTracingApi
import androidx.compose.ui.geometry.Offset
import androidx.core.view.drawToBitmap
import org.junit.After
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertTrue
import org.junit.Test

@OptIn(InternalComposeTracingApi::class)
class MotionTest : PhoneTest() {
    private var cardCompositions = 0

    @After
    fun stopCounting() = Composer.setTracer(null)

    private fun countCardCompositions() = Composer.setTracer(
        object : CompositionTracer {
            override fun traceEventStart(key: Int, dirty1: Int, dirty2: Int, info: String) {
                if (info.startsWith("app.kabale.ui.CardView (")) cardCompositions++
            }

            override fun traceEventEnd() = Unit

            override fun isTraceInProgress() = true
        },
    )

    /** Compose hears of changed state only when the looper runs, which it doesn't while the clock is advanced. */
    private fun advance(millis: Long) = repeat((millis / 16).toInt()) {
        compose.waitForIdle()
        compose.mainClock.advanceTimeByFrame()
    }

    private fun picture(): Bitmap {
        compose.waitForIdle()
        return activity.get().window.decorView.drawToBitmap()
    }

    /** Below the heading, where the clock is, and above the buttons, where ripples fade. */
    private fun table() = picture().let { Bitmap.createBitmap(it, 0, it.height / 10, it.width, it.height * 8 / 10) }

    @Test
    fun aDragAndItsGlideCallNoRustAndRecomposeOnlyTheCardsThatMove() {
        start("wasp 1")
        flip("Show the clock")
        play("7-2/5")
        choose("Undo")
        val (from, to) = listOf(stop("5", 2), stop("1")).map { it.frame.center * density }
        touch {
            down(from)
            moveBy(Offset(0f, 40f))
        }
        compose.waitForIdle()
        val lifted = scene.serial
        countCardCompositions()
        for (step in 1..20) touch { moveTo(from + (to - from) * (step / 20f)) }
        compose.waitForIdle()
        assertEquals(lifted to 0, scene.serial to cardCompositions)
        compose.mainClock.autoAdvance = false
        touch { up() }
        advance(48)
        assertTrue(cardCompositions > 0)
        cardCompositions = 0
        advance(2000)
        assertEquals("each of the two is lowered once", lifted + 1 to 2, scene.serial to cardCompositions)
    }

    @Test
    fun inputWhileCardsMoveLeavesEveryCardWhereThePositionSays() {
        start("josephine 2")
        compose.mainClock.autoAdvance = false
        val (redo, undo) = scene.buttons.takeLast(2).map { it.panel.frame.center }
        val steps = listOf({ play("2-1") }, { tap(undo) }, { tap(redo) }, { play("8-7") }, { play("s") }, { play("s") }, { tap(undo) })
        for (step in steps) {
            step()
            advance(80)
        }
        val underWay = table()
        advance(5000)
        compose.mainClock.autoAdvance = true
        assertMoves(3)
        val settled = table()
        assertFalse("cards travel visibly", underWay.sameAs(settled))
        reopen()
        assertTrue(settled.sameAs(table()))
    }

    @Test
    fun withAnimationsTurnedOffCardsArriveAtOnce() {
        Settings.Global.putFloat(application.contentResolver, Settings.Global.ANIMATOR_DURATION_SCALE, 0f)
        start("wasp 1")
        compose.mainClock.autoAdvance = false
        play("5-1/2")
        advance(80)
        val soon = table()
        advance(2000)
        assertTrue(soon.sameAs(table()))
    }
}
