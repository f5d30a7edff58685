package app.kabale

import android.view.KeyEvent
import androidx.compose.ui.test.assertIsFocused
import androidx.compose.ui.test.hasSetTextAction
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertNotNull
import org.junit.Assert.assertNull
import org.junit.Assert.assertTrue
import org.junit.Test

/** A key with Ctrl held, on a layout that gives it `character`. */
private class KeyOfLayout(code: Int, private val character: Char) : KeyEvent(0, 0, ACTION_DOWN, code, 0, META_CTRL_ON) {
    override fun getUnicodeChar(metaState: Int) = character.code
}

class KeyTest : PhoneTest() {
    private fun hold(code: Int, times: Int) = repeat(times) { pressKey(code, repeatCount = it) }

    @Test
    fun aKeyboardDealsUndoesRedoesAndAsksForAHint() {
        start("wasp 1")
        for ((key, moves) in listOf(
            KeyEvent.KEYCODE_D to 1,
            KeyEvent.KEYCODE_Z to 0,
            KeyEvent.KEYCODE_Y to 1,
            KeyEvent.KEYCODE_U to 0,
            KeyEvent.KEYCODE_SPACE to 1,
            KeyEvent.KEYCODE_Z to 0,
        )) {
            assertTrue(pressKey(key))
            assertMoves(moves)
        }
        assertFalse(pressKey(KeyEvent.KEYCODE_Q))
        assertTrue(pressKey(KeyEvent.KEYCODE_H))
        think()
        assertShows("Can come out")
    }

    @Test
    fun aHeldKeyDealsOnceButUndoesAgainAndAgain() {
        start("josephine 2")
        hold(KeyEvent.KEYCODE_D, 30)
        assertMoves(1)
        play("s s s")
        hold(KeyEvent.KEYCODE_Z, 3)
        assertMoves(1)
    }

    @Test
    fun aKeyGoesByItsPlaceOnACyrillicLayoutAndByItsLetterOnALatinOne() {
        start("josephine 2")
        for ((key, moves) in listOf(
            KeyOfLayout(KeyEvent.KEYCODE_D, 'в') to 1,
            KeyOfLayout(KeyEvent.KEYCODE_Z, 'я') to 0,
            KeyOfLayout(KeyEvent.KEYCODE_Z, 'y') to 1,
            KeyOfLayout(KeyEvent.KEYCODE_Z, 'æ') to 1,
            KeyOfLayout(KeyEvent.KEYCODE_Z, ';') to 1,
        )) {
            activity.get().window.callback.dispatchKeyEvent(key)
            assertMoves(moves)
        }
    }

    @Test
    fun escapeGoesOneStepBackHoweverLongItIsHeld() {
        start("wasp 1")
        pressKey(KeyEvent.KEYCODE_S)
        assertNotNull(scene.veil)
        pressKey(KeyEvent.KEYCODE_ESCAPE)
        assertNull(scene.veil)
        choose("Menu", "Settings")
        val settings = scene.page?.id
        choose("Export and import")
        hold(KeyEvent.KEYCODE_ESCAPE, 5)
        assertEquals(settings, scene.page?.id)
    }

    @Test
    fun escapeLeavesAPageWhoseFieldHasTheFocus() {
        start("wasp 1")
        choose("New", "Deal by number")
        compose.onNode(hasSetTextAction()).assertIsFocused()
        pressKey(KeyEvent.KEYCODE_ESCAPE)
        assertNull(scene.page)
    }
}
