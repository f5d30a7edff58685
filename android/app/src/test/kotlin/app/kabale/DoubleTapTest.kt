package app.kabale

import android.os.SystemClock
import android.view.MotionEvent
import android.view.inspector.WindowInspector
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.semantics.SemanticsProperties
import androidx.compose.ui.test.hasClickAction
import androidx.compose.ui.test.hasScrollToIndexAction
import androidx.compose.ui.test.hasText
import androidx.compose.ui.test.isPopup
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertNotEquals
import org.junit.Assert.assertNotNull
import org.junit.Assert.assertNull
import org.junit.Assert.assertTrue
import org.junit.Test
import java.time.Duration

private val QUICKLY = Duration.ofMillis(150)
private val AT_LEISURE = Duration.ofSeconds(1)

/** Nothing that has just appeared under a finger takes a press. Points are in dp from the screen's corner. */
class DoubleTapTest : PhoneTest() {
    private val isMenuOpen get() = compose.onAllNodes(isPopup()).fetchSemanticsNodes().isNotEmpty()

    /** Gives a tap to the window in front, wherever it lands, as the system does while a menu or a question is open. */
    private fun tapAfter(pause: Duration, point: Offset) {
        pass(pause)
        val window = WindowInspector.getGlobalWindowViews().last()
        val (left, top) = IntArray(2).also(window::getLocationOnScreen)
        val now = SystemClock.uptimeMillis()
        for (action in listOf(MotionEvent.ACTION_DOWN, MotionEvent.ACTION_UP)) {
            val touch = MotionEvent.obtain(now, now, action, point.x * density, point.y * density, 0)
            window.dispatchTouchEvent(touch.apply { offsetLocation(-left.toFloat(), -top.toFloat()) })
        }
        think()
    }

    private fun doubleTap(point: Offset) {
        tapAfter(AT_LEISURE, point)
        tapAfter(QUICKLY, point)
    }

    private fun placeOf(label: String): Offset = compose.onNode(hasText(label) and hasClickAction()).fetchSemanticsNode().run {
        (positionOnScreen + Offset(size.width / 2f, size.height / 2f)) / this@DoubleTapTest.density
    }

    private fun askToGiveUp() {
        model.openLink("#wasp/2")
        think()
    }

    @Test
    fun aQuestionIsNotPutAwayByADoubleTapButByALaterTapBesideIt() {
        start("wasp 1")
        play("s")
        val backdrop = Offset(4f, 600f)
        tapAfter(AT_LEISURE, backdrop)
        askToGiveUp()
        tapAfter(QUICKLY, backdrop)
        assertNotNull(scene.question)
        tapAfter(AT_LEISURE, placeOf("Cancel") - Offset(0f, 60f))
        assertNotNull("a tap on its text is no answer", scene.question)
        tapAfter(AT_LEISURE, backdrop)
        assertNull(scene.question)
        assertMoves(1)
    }

    @Test
    fun anAnswerThatComesUnderTheFingerIsNotGiven() {
        start("wasp 1")
        play("s")
        askToGiveUp()
        val answer = placeOf("Give up")
        choose("Cancel")
        tapAfter(AT_LEISURE, answer)
        val before = position
        askToGiveUp()
        tapAfter(QUICKLY, answer)
        assertEquals(before, position)
        tapAfter(AT_LEISURE, answer)
        assertNotEquals(before, position)
    }

    @Test
    fun anAnswerElsewhereIsTakenAtOnce() {
        start("wasp 1")
        play("s")
        askToGiveUp()
        tapAfter(QUICKLY, placeOf("Give up"))
        assertMoves(0)
    }

    @Test
    fun aMenuIsNotClosedByTheTapThatOpenedItButByOneElsewhere() {
        start("wasp 1")
        doubleTap(control("Menu").center)
        assertTrue(isMenuOpen)
        tapAfter(QUICKLY, Offset(355f, 5f))
        assertFalse(isMenuOpen)
    }

    @Test
    fun aMenuItemNextToItsButtonDoesNotTakeTheSecondTap() {
        start("wasp 1")
        val edge = control("Menu").run { Offset(center.x, y + 1f) }
        tapAfter(AT_LEISURE, edge)
        val item = edge - Offset(0f, 25f)
        tapAfter(QUICKLY, item)
        assertTrue(isMenuOpen && scene.page == null)
        tapAfter(AT_LEISURE, item)
        assertNotNull(scene.page)
    }

    @Test
    fun theRowThatAppearsUnderAMenuItemIsNotPressed() {
        start("wasp 1")
        choose("Menu")
        // The middle of the item lies over a gap between rows.
        val item = placeOf("Choose game") - Offset(0f, 12f)
        tapAfter(AT_LEISURE, item)
        val picker = scene.page
        tapAfter(QUICKLY, item)
        assertEquals(picker, scene.page)
        tapAfter(AT_LEISURE, item)
        assertNotEquals(picker, scene.page)
    }

    @Test
    fun aPageThatHasJustAppearedStillScrolls() {
        start("wasp 1")
        choose("Menu")
        val item = placeOf("Settings")
        tapAfter(AT_LEISURE, item)
        drag(item, item - Offset(0f, 300f))
        val list = compose.onNode(hasScrollToIndexAction()).fetchSemanticsNode()
        assertTrue(list.config[SemanticsProperties.VerticalScrollAxisRange].value() > 0)
    }

    @Test
    fun aButtonThatAPageUncoversIsNotPressed() {
        start("wasp 1")
        val title = scene.buttons[0].panel.frame
        choose("Menu", "Rules")
        tapAfter(AT_LEISURE, title.center)
        activity.get().onBackPressedDispatcher.onBackPressed()
        think()
        tapAfter(QUICKLY, title.center)
        assertNull(scene.sheet)
        tapAfter(AT_LEISURE, title.center)
        assertNotNull(scene.sheet)
    }

    @Test
    fun aButtonThatStaysTakesBothTaps() {
        start("josephine 2")
        play("s s s")
        doubleTap(control("Undo").center)
        assertMoves(1)
    }
}
