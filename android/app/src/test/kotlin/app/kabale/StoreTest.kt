package app.kabale

import android.graphics.Bitmap
import android.graphics.Canvas
import android.graphics.Paint
import android.graphics.RectF
import android.graphics.Typeface
import android.graphics.drawable.AdaptiveIconDrawable
import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.test.SemanticsNodeInteraction
import androidx.compose.ui.test.performSemanticsAction
import androidx.core.graphics.createBitmap
import app.kabale.core.Input
import org.junit.Assert.assertEquals
import org.junit.Test
import org.robolectric.annotation.Config
import java.io.File
import java.time.Duration

/** In a path of buttons, this stands for the one that leads to the home screen. */
private const val HOME = "home"

/** Takes the pictures that `scripts/store` gathers. Google Play wants a screenshot at most twice as high as it is wide. */
@Config(qualifiers = "en-w360dp-h720dp-port-xxhdpi")
class StoreTest : PhoneTest() {
    private val languages = mapOf("en-US" to "English", "da-DK" to "Dansk")
    private val shots = languages.keys.associateWith { mutableListOf<Bitmap>() }

    override var today = CHRISTMAS

    override fun SemanticsNodeInteraction.press() = performSemanticsAction(SemanticsActions.OnClick)

    @Test
    fun theListingHasItsPicturesInBothLanguages() {
        val (lostDeal, loss) = recordedLoss("josephine")
        saveDaysWon()
        start(lostDeal)
        flip("Automatic moves")
        play(loss.take(60))
        pass(Duration.ofSeconds(151))
        shoot()
        play(loss.drop(60))
        settle()
        choose("Hint")
        shoot("What went wrong?", "Hvad gik galt?")
        val (deal, win) = recordedWin("wasp")
        deal(deal)
        play(win.take(4))
        pass(Duration.ofSeconds(38))
        shoot("Hint")
        play(win.drop(4))
        settle()
        shoot()
        shoot("New,Calendar", "Nyt spil,Kalender")
        shoot(HOME, HOME)
        for ((language, pictures) in shots) {
            assertEquals(6, pictures.count { it.width == 1080 && it.height == 2160 })
            val folder = File("build/store/$language/images").apply { resolve("phoneScreenshots").deleteRecursively() }
            pictures.forEachIndexed { index, picture -> write(picture, folder.resolve("phoneScreenshots/${index + 1}.png")) }
            write(featureGraphic(language, listOf(pictures[2], pictures[1])), folder.resolve("featureGraphic.png"))
            write(icon(), folder.resolve("icon.png"), hasAlpha = true)
        }
    }

    @Test
    @Config(qualifiers = "en-w1280dp-h720dp-land-hdpi")
    fun theListingHasAWidePictureInBothLanguages() {
        val (deal, win) = recordedWin("josephine")
        start(deal)
        flip("Automatic moves")
        play(win.take(96))
        pass(Duration.ofSeconds(151))
        shoot("Hint")
        for ((language, pictures) in shots) {
            assertEquals(listOf(1920 to 1080), pictures.map { it.width to it.height })
            write(pictures[0], File("build/store/$language/images/tenInchScreenshots/1.png"))
        }
    }

    /** In each language, after the buttons of its own path. */
    private fun shoot(vararg paths: String) = languages.entries.forEachIndexed { index, (language, name) ->
        val isDanish = scene.language == "da"
        choose("Menu", if (isDanish) "Indstillinger" else "Settings", name)
        choose(scene.page!!.close.label)
        settle()
        val labels = paths.getOrNull(index)?.split(',').orEmpty()
        labels.forEach { choose(if (it == HOME) scene.buttons[0].command.label else it) }
        compose.mainClock.advanceTimeBy(4000)
        think()
        val view = activity.get().window.decorView
        shots.getValue(language) += createBitmap(view.width, view.height).also { view.draw(Canvas(it)) }
        if (scene.catchesBack) model.send(Input.Back)
        // A review that is closed takes the lost game's offers with it.
        if (index == 0 && paths.firstOrNull() == "What went wrong?") choose("Hint")
        if (index > 0) choose("Menu", "Indstillinger", "English", "Close")
    }

    /** The launcher's icon without its mask. Its layers reach a quarter beyond it on each side. */
    private fun icon() = createBitmap(512, 512).also { bitmap ->
        val icon = application.getDrawable(application.applicationInfo.icon) as AdaptiveIconDrawable
        listOf(icon.background, icon.foreground).forEach { it.apply { setBounds(-128, -128, 640, 640) }.draw(Canvas(bitmap)) }
    }

    private fun featureGraphic(language: String, screens: List<Bitmap>) = createBitmap(1024, 500).also { bitmap ->
        val (canvas, paint) = Canvas(bitmap) to Paint(Paint.ANTI_ALIAS_FLAG or Paint.FILTER_BITMAP_FLAG)
        canvas.drawColor(scene.palette.page)
        screens.forEachIndexed { index, it -> canvas.drawBitmap(it, null, RectF(524f + 240 * index, 30f, 744f + 240 * index, 470f), paint) }
        val (name, games) = File("../../store/android/$language/title.txt").readText().trim().split(": ")
        paint.color = scene.palette.accent
        canvas.drawText(games, 60f, 320f, paint.apply { textSize = 42f })
        canvas.drawText(name, 54f, 250f, paint.apply { textSize = 128f }.apply { typeface = Typeface.DEFAULT_BOLD })
    }

    private fun write(picture: Bitmap, file: File, hasAlpha: Boolean = false) {
        picture.setHasAlpha(hasAlpha)
        file.apply { parentFile?.mkdirs() }.outputStream().use { picture.compress(Bitmap.CompressFormat.PNG, 100, it) }
    }
}
