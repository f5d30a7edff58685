package app.kabale

import android.content.Intent
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.test.assertIsFocused
import androidx.compose.ui.test.hasSetTextAction
import androidx.compose.ui.test.onNodeWithContentDescription
import androidx.compose.ui.test.onNodeWithText
import androidx.compose.ui.test.performTextInput
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertNotNull
import org.junit.Assert.assertNull
import org.junit.Assert.assertTrue
import org.junit.Test
import org.robolectric.Shadows.shadowOf
import java.time.Duration

class TouchTest : PhoneTest() {
    @Test
    fun aWobblingFingerStillTaps() {
        start("wasp 1")
        touch {
            down(stop("5", 2).frame.center * density)
            moveBy(Offset(6f, -5f) * density)
            moveBy(Offset(-11f, 9f) * density)
            up()
        }
        assertMoves(1)
    }

    @Test
    fun aDragThatComesBackIsNoTap() {
        start("wasp 1")
        val card = stop("5", 2).frame.center * density
        touch {
            down(card)
            moveBy(Offset(0f, 200f) * density)
            moveTo(card)
            up()
        }
        assertMoves(0)
        assertFalse(scene.cards.cards.any { it.lifted })
    }

    @Test
    fun aSecondFingerDoesNotDisturbADrag() {
        start("wasp 1")
        val (from, to, other) = listOf(stop("5", 2), stop("1"), stop("s")).map { it.frame.center * density }
        touch {
            down(0, from)
            moveTo(0, (from + to) / 2f)
            down(1, other)
            moveTo(0, to)
            up(1)
            up(0)
        }
        assertMoves(1)
        assertEquals("8 of clubs, column 1", stop("1").label)
    }

    @Test
    fun aTouchThatTheSystemTakesAwayMovesNothing() {
        start("wasp 1")
        touch {
            down(stop("5", 2).frame.center * density)
            moveTo(stop("1").frame.center * density)
            cancel()
        }
        assertMoves(0)
        assertFalse(scene.cards.cards.any { it.lifted })
    }

    @Test
    fun aLongPressSpreadsAColumnToPickFrom() {
        start("wasp 1")
        touch { down(stop("5", 2).frame.center * density) }
        compose.mainClock.advanceTimeBy(600)
        touch { up() }
        assertNotNull(scene.veil)
        tap(stop("5", 2).frame.center)
        assertNull(scene.veil)
        assertMoves(1)
    }

    @Test
    fun aHeldUndoRepeatsAndLettingGoAddsNothing() {
        start("josephine 2")
        play("s s s s s s")
        compose.mainClock.autoAdvance = false
        touch { down(scene.buttons.last().panel.frame.center * density) }
        repeat(50) {
            compose.waitForIdle()
            compose.mainClock.advanceTimeByFrame()
        }
        assertMoves(4)
        touch { up() }
        compose.mainClock.autoAdvance = true
        think()
        assertMoves(4)
        choose("Undo")
        assertMoves(3)
    }

    @Test
    fun theBackGestureIsKeptOffTheCardsThatCanMove() {
        start("wasp 1")
        val guarded = activity.get().window.decorView.systemGestureExclusionRects
        val (x, y) = stop("7", 5).frame.center * density
        assertTrue(guarded.any { it.contains(x.toInt(), y.toInt()) })
    }

    @Test
    fun theClockTicksOnlyInTheForeground() {
        start("wasp 1")
        play("s")
        pass(Duration.ofSeconds(5))
        activity.pause()
        pass(Duration.ofMinutes(5))
        activity.resume()
        assertShows("0:05")
    }

    @Test
    fun anAppThatIsLeftAloneNoticesMidnight() {
        today = 20_812
        start("wasp 1")
        choose("New", "Calendar")
        compose.onNodeWithContentDescription("25 December 2026. Today").assertExists()
        today++
        pass(Duration.ofMinutes(1))
        compose.onNodeWithContentDescription("26 December 2026. Today").assertExists()
    }

    @Test
    fun aBadNumberIsExplainedAndAGoodOneCanBeShared() {
        start("0")
        assertShows("That isn’t a deal number.")
        compose.onNode(hasSetTextAction()).assertIsFocused().performTextInput("1")
        compose.onNodeWithText("That isn’t a deal number.", substring = true).assertDoesNotExist()
        submit(" 12.345 ")
        choose("Menu", "Share this deal", "Share this deal")
        val sent = shadowOf(application).nextStartedActivity.getParcelableExtra(Intent.EXTRA_INTENT, Intent::class.java)
        assertEquals("Kabale: Wasp #12345", sent?.getStringExtra(Intent.EXTRA_TEXT))
    }
}
