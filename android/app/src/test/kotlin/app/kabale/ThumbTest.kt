package app.kabale

import android.view.WindowManager
import android.view.inspector.WindowInspector
import androidx.compose.ui.geometry.Offset
import org.junit.Assert.assertEquals
import org.junit.Assert.assertNotEquals
import org.junit.Assert.assertNotNull
import org.junit.Test
import java.time.Duration

/** What a second finger does while the first is down. */
class ThumbTest : PhoneTest() {
    private val bareTable get() = Offset(4f, control("Undo").y - 120f)

    private fun rest(point: Offset) = touch { down(0, point * density) }

    private fun tapWithAnother(point: Offset) {
        pass(Duration.ofSeconds(1))
        touch {
            down(1, point * density)
            up(1)
        }
    }

    @Test
    fun aThumbOnTheBareTableBlocksNoTapDragOrButton() {
        start("wasp 1")
        rest(bareTable)
        tapWithAnother(stop("s").frame.center)
        assertMoves(1)
        tapWithAnother(control("Undo").center)
        assertMoves(0)
        touch {
            down(1, stop("5", 2).frame.center * density)
            moveTo(1, stop("1").frame.center * density)
            moveBy(0, Offset(0f, 60f))
            up(0)
            up(1)
        }
        assertEquals("8 of clubs, column 1", stop("1").label)
        assertMoves(1)
    }

    @Test
    fun aThumbThatHasSlippedOrRestedLongBlocksNothing() {
        start("josephine 2")
        rest(bareTable)
        touch { moveBy(0, Offset(0f, 30f) * density) }
        tapWithAnother(stop("s").frame.center)
        touch { up(0) }
        rest(bareTable)
        compose.mainClock.advanceTimeBy(2000)
        tapWithAnother(stop("s").frame.center)
        assertMoves(2)
    }

    @Test
    fun aFingerOnACardKeepsItsTap() {
        start("wasp 1")
        rest(stop("5", 2).frame.center)
        touch {
            down(1, stop("s").frame.center * density)
            up(1)
            up(0)
        }
        assertMoves(1)
        assertNotEquals("8 of clubs, column 5", stop("5").label)
    }

    @Test
    fun aFingerThatHasSpreadAColumnLetsAnotherPickFromIt() {
        start("wasp 1")
        rest(stop("5", 2).frame.center)
        compose.mainClock.advanceTimeBy(600)
        assertNotNull(scene.veil)
        tapWithAnother(stop("5", 2).frame.center)
        assertMoves(1)
    }

    @Test
    fun aFingerOnTheSliderKeepsIt() {
        val (deal, line) = recordedLoss("wasp")
        start(deal)
        play(line)
        settle()
        choose("What went wrong?", "Go through the game")
        val graph = stop("graph").frame
        rest(graph.center)
        tapWithAnother(Offset(4f, 200f))
        touch { moveTo(0, Offset(graph.x, graph.center.y) * density) }
        assertShows("Move 1 of 18")
    }

    /** The system gives a second finger only to a window with this flag. */
    @Test
    fun menusAndQuestionsCanTakeASecondFinger() {
        start("wasp 1")
        play("s")
        for (label in listOf("New", "New deal")) {
            choose(label)
            val windows = WindowInspector.getGlobalWindowViews()
            assertEquals(2, windows.size)
            val flags = (windows.last().layoutParams as WindowManager.LayoutParams).flags
            assertNotEquals(0, flags and WindowManager.LayoutParams.FLAG_SPLIT_TOUCH)
        }
    }
}
