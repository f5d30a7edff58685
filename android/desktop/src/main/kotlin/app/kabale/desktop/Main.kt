package app.kabale.desktop

import androidx.compose.runtime.DisposableEffect
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.remember
import androidx.compose.ui.awt.awtEventOrNull
import androidx.compose.ui.platform.LocalWindowInfo
import androidx.compose.ui.unit.dp
import androidx.compose.ui.window.Window
import androidx.compose.ui.window.WindowState
import androidx.compose.ui.window.application
import androidx.compose.ui.window.rememberWindowState
import app.kabale.ui.GameModel
import app.kabale.ui.GameScreen
import app.kabale.ui.today
import java.awt.KeyboardFocusManager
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
    val keyboard: Keyboard = remember { Keyboard(model).also(KeyboardFocusManager.getCurrentKeyboardFocusManager()::addKeyEventDispatcher) }
    Window(::exitApplication, window, title = "Kabale", onKeyEvent = { it.awtEventOrNull?.let(keyboard::receive) == true }) {
        LaunchedEffect(LocalWindowInfo.current.isWindowFocused) { keyboard.forgetHeldKey() }
        GameScreen(model, Locale.getDefault().toLanguageTag(), reduceMotion = false, assistive = false)
    }
}
