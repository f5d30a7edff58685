package app.kabale

import android.view.KeyEvent
import app.kabale.ui.GameModel

/** Hands the core a key that has gone down or repeats, and tells whether it meant something. */
internal fun GameModel.receive(key: KeyEvent): Boolean {
    val isRepeat: Boolean = key.repeatCount > 0
    if (key.keyCode != KeyEvent.KEYCODE_ESCAPE) return pressKey(key.latinCharacter(), key.isShiftPressed, isRepeat)
    pressEscape(isRepeat)
    return true
}

/** The key's own character, or the letter that has its place on an English keyboard if that character is of another script. */
private fun KeyEvent.latinCharacter(): Char {
    val own: Char = getUnicodeChar(0).toChar()
    val isLatin: Boolean = own in ' '..'~' || Character.UnicodeScript.of(own.code) == Character.UnicodeScript.LATIN
    return if (!isLatin && keyCode in KeyEvent.KEYCODE_A..KeyEvent.KEYCODE_Z) 'a' + (keyCode - KeyEvent.KEYCODE_A) else own
}
