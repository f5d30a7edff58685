package app.kabale

import android.os.Looper
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.test.SemanticsMatcher
import androidx.compose.ui.test.SemanticsNodeInteraction
import androidx.compose.ui.test.performSemanticsAction
import androidx.compose.ui.text.TextLayoutResult
import app.kabale.core.Input
import com.dropbox.differ.SimpleImageComparator
import com.github.takahirom.roborazzi.ExperimentalRoborazziApi
import com.github.takahirom.roborazzi.RoborazziOptions
import com.github.takahirom.roborazzi.captureScreenRoboImage
import org.junit.Assert.assertFalse
import org.junit.Test
import org.robolectric.Shadows.shadowOf
import org.robolectric.annotation.Config
import java.time.Duration

/** Compares with the pictures in `screenshots`. `scripts/test screenshots` takes them anew. */
@OptIn(ExperimentalRoborazziApi::class)
class ScreenshotTest : PhoneTest() {
    /** No pixel may differ by more than rounding does. */
    private val options = RoborazziOptions(
        compareOptions = RoborazziOptions.CompareOptions(changeThreshold = 0f, imageComparator = SimpleImageComparator(0.02f)),
    )

    @Test
    @Config(qualifiers = "en-w360dp-h780dp-port-xhdpi")
    fun phone() {
        start("wasp 1")
        shoot("phone-first-game")
        play("5-1/2 7-2/5 5-3/2 1-5/3")
        choose("Hint")
        shoot("phone-wasp-hint")
        choose("Menu")
        shoot("phone-menu")
        choose("Possible moves", "Close")
        touch {
            down(stop("5", 5).frame.center * density)
            moveBy(Offset(-95f, 110f) * density)
        }
        shoot("phone-wasp-drag")
        touch { cancel() }
        stop("2").frame.center.let { model.send(Input.Hold(it.x, it.y)) }
        shoot("phone-wasp-spread")
        choose("Close", "New", "New deal")
        shoot("phone-give-up")
        choose("Cancel")
        playJosephine()
        shoot("phone-josephine")
        choose("Menu", "Choose game")
        shoot("phone-picker")
        choose("Wasp", "New", "Restart")
        play(recordedWin("wasp").second)
        pass(Duration.ofSeconds(3))
        shoot("phone-won")
    }

    @Test
    @Config(qualifiers = "en-w320dp-h568dp-port-hdpi")
    fun smallPhone() = everyScreen("small")

    @Test
    @Config(qualifiers = "en-w915dp-h412dp-land-mdpi")
    fun largePhoneOnItsSide() = everyScreen("landscape")

    @Test
    @Config(qualifiers = "en-w1280dp-h800dp-land-mdpi")
    fun tablet() = everyScreen("tablet")

    @Test
    @Config(qualifiers = "en-w360dp-h780dp-port-night-mdpi")
    fun dark() = everyScreen("dark", "Blue", "Four-colour suits", "Mark movable cards", "Left hand")

    @Test
    @Config(qualifiers = "en-w360dp-h780dp-port-mdpi", fontScale = 2f)
    fun largeText() = everyScreen("large-text", "Wine red", "Can it still come out?")

    /** With no touch, since the ripple of one fades by the real clock. */
    override fun SemanticsNodeInteraction.press() = performSemanticsAction(SemanticsActions.OnClick)

    private fun playJosephine() {
        deal("josephine 2")
        flip("Automatic moves")
        play(recordedWin("josephine").second.take(48))
        pass(Duration.ofSeconds(151))
    }

    /** In Danish, whose words are the longer. */
    private fun everyScreen(device: String, vararg settings: String) {
        start("wasp 1")
        settings.forEach(::flip)
        play("5-1/2 7-2/5 5-3/2 1-5/3")
        playJosephine()
        choose("Menu", "Settings", "Dansk", "Luk")
        shoot("$device-josephine")
        choose("Menu", "Vælg kabale")
        shoot("$device-picker")
        choose("Hvepsen", "Tip")
        shoot("$device-wasp")
        val pages = mapOf(
            "rules" to listOf("Menu", "Regler"),
            "moves" to listOf("Menu", "Mulige træk"),
            "share" to listOf("Menu", "Del dette udlæg"),
            "statistics" to listOf("Menu", "Statistik"),
            "settings" to listOf("Menu", "Indstillinger"),
            "help" to listOf("Menu", "Hjælp"),
            "about" to listOf("Menu", "Hjælp", "Om Kabale"),
            "licences" to listOf("Menu", "Hjælp", "Om Kabale", "Licenser"),
            "number" to listOf("Nyt spil", "Udlæg efter nummer"),
            "difficulty" to listOf("Nyt spil", "Sværhedsgrad"),
        )
        for ((name, path) in pages) {
            choose(*path.toTypedArray())
            shoot("$device-$name")
            choose("Luk")
        }
        choose("Nyt spil", "Start forfra")
        play(recordedWin("wasp").second)
        pass(Duration.ofSeconds(3))
        shoot("$device-won")
    }

    private fun shoot(name: String) {
        compose.mainClock.advanceTimeBy(4000)
        think()
        val texts = compose.onAllNodes(SemanticsMatcher.keyIsDefined(SemanticsActions.GetTextLayoutResult), useUnmergedTree = true)
        for (node in texts.fetchSemanticsNodes()) {
            val layouts = mutableListOf<TextLayoutResult>().also { node.config[SemanticsActions.GetTextLayoutResult].action?.invoke(it) }
            layouts.forEach { assertFalse("${it.layoutInput.text} is clipped in $name", it.didOverflowHeight) }
        }
        captureScreenRoboImage("screenshots/$name.png", options)
    }
}
