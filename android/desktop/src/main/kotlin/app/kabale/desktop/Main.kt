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
import app.kabale.core.Cue
import app.kabale.core.Input
import app.kabale.ui.Feedback
import app.kabale.ui.GameModel
import app.kabale.ui.GameScreen
import app.kabale.ui.today
import java.awt.Toolkit
import java.awt.datatransfer.StringSelection
import java.io.File
import java.util.Locale
import javax.sound.sampled.AudioSystem
import javax.sound.sampled.Clip

/** The phone's screens in a phone-sized window, saving in the folder given. */
fun main(arguments: Array<String>): Unit = application {
    val model: GameModel = remember { GameModel(File(arguments[0])) { today(System.nanoTime() / 1_000_000) } }
    val window: WindowState = rememberWindowState(width = 380.dp, height = 800.dp)
    DisposableEffect(window.isMinimized) {
        if (!window.isMinimized) model.resume(DesktopFeedback)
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

/** A desktop has no haptics, and the window doesn't speak. */
private object DesktopFeedback : Feedback {
    private val clips: MutableMap<Cue, Clip> = mutableMapOf()

    override fun say(text: String, language: String): Unit = Unit

    override fun vibrate(cue: Cue): Unit = Unit

    override fun play(cue: Cue, wav: () -> ByteArray) {
        // There may be no sound card.
        runCatching {
            val clip: Clip = clips.getOrPut(cue) {
                AudioSystem.getClip().apply { open(AudioSystem.getAudioInputStream(wav().inputStream())) }
            }
            clip.framePosition = 0
            clip.start()
        }
    }

    override fun share(text: String): Unit = Toolkit.getDefaultToolkit().systemClipboard.setContents(StringSelection(text), null)
}
