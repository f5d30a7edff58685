package app.kabale.desktop

import app.kabale.ui.GameModel
import java.awt.KeyEventDispatcher
import java.awt.event.KeyEvent

/** Hands the core the keys. AWT has no mark on a key that repeats, so this watches every key, a menu's and a question's too. */
internal class Keyboard(private val model: GameModel) : KeyEventDispatcher {
    private var heldCode: Int? = null
    private var isRepeat: Boolean = false

    override fun dispatchKeyEvent(event: KeyEvent): Boolean {
        if (event.id == KeyEvent.KEY_PRESSED) {
            isRepeat = event.keyCode == heldCode
            heldCode = event.keyCode
        } else if (event.id == KeyEvent.KEY_RELEASED && event.keyCode == heldCode) {
            heldCode = null
        }
        return false
    }

    /** The window has lost the focus, and won't hear of a key that is let go. */
    fun forgetHeldKey() {
        heldCode = null
    }

    /** Takes a key that nothing in the window has used, and tells whether it is used up. */
    fun receive(event: KeyEvent): Boolean = when {
        event.id != KeyEvent.KEY_PRESSED -> false

        // Compose closes a menu or a question with an Escape that is left unused here.
        event.keyCode == KeyEvent.VK_ESCAPE -> {
            if (model.scene?.question == null) model.pressEscape(isRepeat)
            false
        }

        // The codes of these keys are Latin characters, on a layout of another script too.
        event.keyCode in KeyEvent.VK_A..KeyEvent.VK_Z || event.keyCode == KeyEvent.VK_SPACE ->
            model.pressKey(event.keyCode.toChar().lowercaseChar(), event.isShiftDown, isRepeat)

        else -> false
    }
}
