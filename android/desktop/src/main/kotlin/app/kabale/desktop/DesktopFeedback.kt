package app.kabale.desktop

import app.kabale.ui.Feedback
import app.kabale.ui.GameModel
import java.awt.EventQueue
import java.awt.FileDialog
import java.awt.Frame
import java.awt.Toolkit
import java.awt.datatransfer.StringSelection
import java.io.File
import javax.sound.sampled.AudioSystem
import javax.sound.sampled.Clip

/** A desktop has no haptics, and the window doesn't speak. */
internal class DesktopFeedback(private val model: GameModel) : Feedback {
    private val clips: MutableMap<String, Clip> = mutableMapOf()

    override fun say(text: String, language: String): Unit = Unit

    override fun vibrate(name: String): Unit = Unit

    override fun play(name: String, wav: () -> ByteArray?) {
        // There may be no sound card.
        runCatching {
            val clip: Clip = clips.getOrPut(name) {
                val contents: ByteArray = wav() ?: return
                AudioSystem.getClip().apply { open(AudioSystem.getAudioInputStream(contents.inputStream())) }
            }
            clip.framePosition = 0
            clip.start()
        }
    }

    override fun share(text: String): Unit = Toolkit.getDefaultToolkit().systemClipboard.setContents(StringSelection(text), null)

    override fun chooseFileToWrite(name: String): Unit = chooseFile(FileDialog.SAVE, name) { model.exportTo(it::outputStream) }

    override fun chooseFileToRead(): Unit = chooseFile(FileDialog.LOAD, null) { model.importFrom(it::inputStream) }

    /** Later, since the dialog blocks and the click that asked for it is still being handled. */
    private fun chooseFile(mode: Int, name: String?, take: (File) -> Unit): Unit = EventQueue.invokeLater {
        val dialog: FileDialog = FileDialog(Frame.getFrames().firstOrNull(), "Kabale", mode).apply { file = name }
        dialog.isVisible = true
        dialog.files.firstOrNull()?.let(take)
        dialog.dispose()
    }
}
