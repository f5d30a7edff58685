package app.kabale.desktop

import androidx.compose.runtime.DisposableEffect
import androidx.compose.runtime.remember
import androidx.compose.ui.input.key.Key
import androidx.compose.ui.input.key.KeyEvent
import androidx.compose.ui.input.key.KeyEventType
import androidx.compose.ui.input.key.isShiftPressed
import androidx.compose.ui.input.key.key
import androidx.compose.ui.input.key.nativeKeyCode
import androidx.compose.ui.input.key.type
import androidx.compose.ui.unit.dp
import androidx.compose.ui.window.Window
import androidx.compose.ui.window.WindowState
import androidx.compose.ui.window.application
import androidx.compose.ui.window.rememberWindowState
import app.kabale.core.Input
import app.kabale.ui.GameModel
import app.kabale.ui.GameScreen
import app.kabale.ui.today
import java.io.File
import java.util.Locale

/** The phone's screens in a phone-sized window, saving in the folder given. */
fun main(arguments: Array<String>): Unit = application {
    val model: GameModel = remember { GameModel(File(arguments[0])) { today(System.nanoTime() / 1_000_000) } }
    val feedback: DesktopFeedback = remember { DesktopFeedback(model) }
    val window: WindowState = rememberWindowState(width = 380.dp, height = 800.dp)
    DisposableEffect(window.isMinimized) {
        if (!window.isMinimized) model.resume(feedback)
        onDispose(model::pause)
    }
    Window(::exitApplication, window, title = "Kabale", onKeyEvent = { press(it, model) }) {
        GameScreen(model, Locale.getDefault().toLanguageTag(), reduceMotion = false, assistive = false)
    }
}

private fun press(event: KeyEvent, model: GameModel): Boolean {
    if (event.type != KeyEventType.KeyDown) return false
    if (event.key == Key.Escape) model.send(Input.Back)
    // The codes of the letter keys and the space bar are their characters.
    return model.press(event.key.nativeKeyCode.toChar().lowercaseChar(), event.isShiftPressed)
}
