package app.kabale

import android.content.ContentResolver
import android.content.Intent
import android.media.AudioAttributes
import android.media.SoundPool
import android.os.Build
import android.text.SpannableString
import android.text.style.LocaleSpan
import android.view.HapticFeedbackConstants
import androidx.activity.ComponentActivity
import androidx.activity.result.ActivityResultLauncher
import androidx.activity.result.contract.ActivityResultContracts
import app.kabale.ui.Feedback
import app.kabale.ui.GameModel
import java.io.File
import java.util.Locale

/** It must be made before the activity is started, which is when results can be registered for. */
class AndroidFeedback(private val activity: ComponentActivity, private val model: GameModel) : Feedback {
    private val files: ContentResolver = activity.applicationContext.contentResolver
    private val exporter: ActivityResultLauncher<String> =
        activity.registerForActivityResult(ActivityResultContracts.CreateDocument("application/json")) { file ->
            if (file != null) model.exportTo { files.openToReplace(file) }
        }
    private val importer: ActivityResultLauncher<Array<String>> =
        activity.registerForActivityResult(ActivityResultContracts.OpenDocument()) { file ->
            if (file != null) model.importFrom { files.openInputStream(file) }
        }
    private val sounds: MutableMap<String, Int> = mutableMapOf()
    private val pool: Lazy<SoundPool> =
        lazy {
            val attributes: AudioAttributes = AudioAttributes.Builder().setUsage(AudioAttributes.USAGE_GAME).build()
            SoundPool.Builder().setMaxStreams(3).setAudioAttributes(attributes).build().apply {
                setOnLoadCompleteListener { _, sound, _ -> play(sound) }
            }
        }

    // A live region, which is meant to replace this call, stays silent when the same words come twice.
    @Suppress("DEPRECATION")
    override fun say(text: String, language: String) {
        val spoken: SpannableString = SpannableString(text).apply { setSpan(LocaleSpan(Locale.forLanguageTag(language)), 0, length, 0) }
        activity.window.decorView.announceForAccessibility(spoken)
    }

    override fun vibrate(name: String) {
        val effect: Int =
            when {
                Build.VERSION.SDK_INT < Build.VERSION_CODES.R -> HapticFeedbackConstants.CLOCK_TICK
                name == "refuse" -> HapticFeedbackConstants.REJECT
                name == "suit" || name == "win" -> HapticFeedbackConstants.CONFIRM
                else -> HapticFeedbackConstants.CLOCK_TICK
            }
        activity.window.decorView.performHapticFeedback(effect)
    }

    override fun play(name: String, wav: () -> ByteArray?) {
        sounds[name]?.let { return play(it) }
        val contents: ByteArray = wav() ?: return
        // The pool loads only from files. With a full disk there is no sound.
        val file: File = activity.cacheDir.resolve("$name.wav")
        runCatching { file.writeBytes(contents) }.onSuccess { sounds[name] = pool.value.load(file.path, 1) }
    }

    override fun share(text: String) {
        val intent: Intent = Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, text)
        activity.startActivity(Intent.createChooser(intent, null))
    }

    // A phone may have no app to choose files with.
    override fun chooseFileToWrite(name: String) {
        runCatching { exporter.launch(name) }.onFailure { model.exportTo { null } }
    }

    // Any type, since mail and chat apps change it. The core says if it is the wrong file.
    override fun chooseFileToRead() {
        runCatching { importer.launch(arrayOf("*/*")) }.onFailure { model.importFrom { null } }
    }

    fun release() {
        if (pool.isInitialized()) pool.value.release()
    }

    private fun play(sound: Int) {
        pool.value.play(sound, 1f, 1f, 0, 0, 1f)
    }
}
