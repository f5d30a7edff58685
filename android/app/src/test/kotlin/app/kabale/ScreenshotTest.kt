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

private const val MOVES = 96

/** Compares with the pictures in `screenshots`. `scripts/test screenshots` takes them anew. */
@OptIn(ExperimentalRoborazziApi::class)
class ScreenshotTest : PhoneTest() {
    override var today = CHRISTMAS

    /** No pixel may differ by more than rounding does. */
    private val options = RoborazziOptions(
        compareOptions = RoborazziOptions.CompareOptions(changeThreshold = 0f, imageComparator = SimpleImageComparator(0.02f)),
    )

    @Test
    @Config(qualifiers = "en-w360dp-h780dp-port-xhdpi")
    fun phone() {
        open()
        shoot("phone-home")
        deal("wasp 1")
        play("5-1/2 7-2/5 5-3/2 1-5/3")
        choose("Hint")
        shoot("phone-wasp-hint")
        choose("Menu")
        shoot("phone-menu")
        choose("Settings", "Cards and cloth")
        shoot("phone-look")
        choose("Close", "Menu", "Rules")
        shoot("phone-rules")
        choose("Close")
        playJosephine()
        shoot("phone-josephine")
        play(recordedWin("josephine").second.drop(MOVES))
        settle()
        shoot("phone-won")
        choose("Statistics")
        shoot("phone-statistics")
    }

    @Test
    @Config(qualifiers = "en-w360dp-h780dp-port-xhdpi")
    fun review() {
        val (deal, line) = recordedLoss("josephine")
        start(deal)
        flip("Automatic moves")
        play(line)
        settle()
        choose("Hint")
        shoot("phone-lost")
        choose("What went wrong?")
        shoot("phone-review")
    }

    @Test
    @Config(qualifiers = "en-w360dp-h780dp-port-xhdpi")
    fun classics() {
        open()
        for (game in listOf("klondike-three", "freecell", "pyramid", "tripeaks")) {
            val (number, line) = recordedWin(game)
            deal(number)
            if (game == "klondike-three") flip("Automatic moves")
            play(line.take(line.size / 4))
            choose("Hint")
            shoot("phone-$game")
        }
    }

    @Test
    @Config(qualifiers = "en-w1440dp-h790dp-land-mdpi")
    fun laptop() {
        open()
        playJosephine()
        choose("Hint")
        shoot("laptop-josephine")
        choose(scene.buttons[0].command.label)
        shoot("laptop-home")
    }

    @Test
    @Config(qualifiers = "en-w360dp-h780dp-port-xhdpi")
    fun calendar() {
        saveDaysWon()
        start("wasp 1")
        choose("New", "Calendar")
        shoot("phone-calendar")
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
    fun dark() = everyScreen("dark") {
        chooseLook("Hearts", "Blue", "Four-colour suits")
        flip("Mark movable cards")
        flip("Left hand")
    }

    @Test
    @Config(qualifiers = "en-w360dp-h780dp-port-mdpi", fontScale = 2f)
    fun largeText() = everyScreen("large-text") {
        chooseLook("Wine red", "Mark the red cards")
        flip("Can it still come out?")
    }

    /** With no touch, since the ripple of one fades by the real clock. */
    override fun SemanticsNodeInteraction.press() = performSemanticsAction(SemanticsActions.OnClick)

    private fun playJosephine() {
        deal("josephine 2")
        flip("Automatic moves")
        play(recordedWin("josephine").second.take(MOVES))
        pass(Duration.ofSeconds(151))
    }

    /** In Danish, whose words are the longer. */
    private fun everyScreen(device: String, changeSettings: () -> Unit = {}) {
        start("wasp 1")
        changeSettings()
        play("5-1/2 7-2/5 5-3/2 1-5/3")
        playJosephine()
        choose("Menu", "Settings", "Dansk", "Luk")
        shoot("$device-josephine")
        choose("Menu", "Vælg kabale")
        assertNothingIsClipped()
        choose("Hvepsen", "Tip")
        if (device in listOf("small", "landscape")) shoot("$device-wasp") else assertNothingIsClipped()
        val pages = listOf(
            listOf("Menu", "Regler"),
            listOf("Menu", "Mulige træk"),
            listOf("Menu", "Del dette udlæg"),
            listOf("Menu", "Statistik"),
            listOf("Menu", "Historik"),
            listOf("Nyt spil", "Kalender"),
            listOf("Menu", "Indstillinger"),
            listOf("Menu", "Hjælp"),
            listOf("Menu", "Hjælp", "Om Kabale"),
            listOf("Menu", "Hjælp", "Om Kabale", "Licenser"),
            listOf("Nyt spil", "Udlæg efter nummer"),
            listOf("Nyt spil", "Sværhedsgrad"),
        )
        for (path in pages) {
            choose(*path.toTypedArray())
            assertNothingIsClipped()
            choose("Luk")
        }
        choose(scene.buttons[0].command.label)
        assertNothingIsClipped()
        model.send(Input.Back)
        choose("Nyt spil", "Start forfra")
        play(recordedWin("wasp").second)
        settle()
        assertNothingIsClipped()
    }

    private fun shoot(name: String) {
        assertNothingIsClipped()
        captureScreenRoboImage("screenshots/$name.png", options)
    }

    private fun assertNothingIsClipped() {
        compose.mainClock.advanceTimeBy(4000)
        think()
        val texts = compose.onAllNodes(SemanticsMatcher.keyIsDefined(SemanticsActions.GetTextLayoutResult), useUnmergedTree = true)
        for (node in texts.fetchSemanticsNodes()) {
            val layouts = mutableListOf<TextLayoutResult>().also { node.config[SemanticsActions.GetTextLayoutResult].action?.invoke(it) }
            layouts.forEach { assertFalse("${it.layoutInput.text} is clipped", it.didOverflowHeight) }
        }
    }
}
