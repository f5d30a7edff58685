package app.kabale

import android.view.KeyEvent
import androidx.compose.ui.test.assertIsNotEnabled
import androidx.compose.ui.test.hasClickAction
import androidx.compose.ui.test.hasText
import androidx.compose.ui.test.onNodeWithText
import androidx.compose.ui.test.performClick
import app.kabale.core.Frame
import app.kabale.core.Input
import app.kabale.core.InternalException
import app.kabale.core.Moment
import app.kabale.core.Options
import app.kabale.core.Solitaire
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Test
import org.robolectric.Robolectric
import org.robolectric.shadows.ShadowLooper
import java.io.ByteArrayOutputStream
import java.time.Duration
import java.util.concurrent.CopyOnWriteArrayList
import java.util.concurrent.CountDownLatch

private const val FAILURE_TEXT = "Something went wrong"

class FailureTest : PhoneTest() {
    /** The names of the calls to the core, oldest first. */
    private val calls = CopyOnWriteArrayList<String>()

    @Volatile private var panickingCall: String? = null

    @Volatile private var workMayEnd = CountDownLatch(0)

    private fun <Answer> call(name: String, real: () -> Answer): Answer {
        calls += name
        if (name == panickingCall) throw InternalException("a panic in $name")
        return real()
    }

    private inner class FaultyCore(options: Options) : Solitaire(options) {
        override fun send(input: Input, now: Moment) = call(input.javaClass.simpleName) { super.send(input, now) }

        override fun work() = call("work") { workMayEnd.await().let { super.work() } }

        override fun sound(name: String) = call("sound") { super.sound(name) }

        override fun exportFile() = call("exportFile") { super.exportFile() }

        override fun importChosenFile(file: ByteArray?) = call("importChosenFile") { super.importChosenFile(file) }

        override fun openLink(link: String) = call("openLink") { super.openLink(link) }

        override fun press(place: Frame?, count: Int, now: Moment) = call("press") { super.press(place, count, now) }

        override fun slide(dx: Float, dy: Float) = call("slide") { super.slide(dx, dy) }

        override fun key(key: String, shift: Boolean, isRepeat: Boolean, focusedPile: String?, now: Moment) =
            call("key") { super.key(key, shift, isRepeat, focusedPile, now) }
    }

    override fun openCore(options: Options): Solitaire = call("open") { FaultyCore(options) }

    private fun await(condition: () -> Boolean) = compose.waitUntil(60_000) {
        ShadowLooper.idleMainLooper()
        condition()
    }

    private fun awaitFailure() = await { compose.onAllNodes(hasText(FAILURE_TEXT, substring = true)).fetchSemanticsNodes().isNotEmpty() }

    private fun tapButton(label: String) = tap(control(label).center)

    private fun pressStartAgain() {
        panickingCall = null
        compose.mainClock.advanceTimeBy(1000)
        compose.onNodeWithText("Start again").performClick()
    }

    /** Has `cause` lead to a panic in the call `name`, and follows the failure until the game is back. */
    private fun assertSurvivesPanic(name: String, vararg settings: String, cause: () -> Unit) {
        start("josephine 2")
        settings.forEach(::flip)
        play("s")
        think()
        val saved = position
        activity.pause().resume()
        pass(Duration.ofSeconds(1))
        panickingCall = name
        cause()
        awaitFailure()
        pass(Duration.ofSeconds(5))
        pressKey(KeyEvent.KEYCODE_D)
        activity.pause().resume()
        activity.recreate()
        assertShows(FAILURE_TEXT)
        assertEquals(listOf(name), calls.drop(calls.lastIndexOf(name)))
        assertEquals("only Start again can be pressed", 1, compose.onAllNodes(hasClickAction()).fetchSemanticsNodes().size)
        assertFalse(activity.get().onBackPressedDispatcher.hasEnabledCallbacks())
        pressStartAgain()
        think()
        compose.onNodeWithText(FAILURE_TEXT, substring = true).assertDoesNotExist()
        assertEquals(saved, position)
    }

    @Test
    fun aPanicOnAButtonStays() = assertSurvivesPanic("Act") { tapButton("Undo") }

    @Test
    fun aPanicOnATouchStays() = assertSurvivesPanic("Tap") { play("s") }

    @Test
    fun aPanicOnAPressStays() = assertSurvivesPanic("press") { play("s") }

    @Test
    fun aPanicInADragStays() = assertSurvivesPanic("slide") { play("2-1") }

    @Test
    fun aPanicOnAKeyStays() = assertSurvivesPanic("key") { pressKey(KeyEvent.KEYCODE_D) }

    @Test
    fun aPanicOnATickStays() = assertSurvivesPanic("Tick") { pass(Duration.ofSeconds(1)) }

    @Test
    fun aPanicInWorkStays() = assertSurvivesPanic("work") { tapButton("Hint") }

    @Test
    fun aPanicInASoundStays() = assertSurvivesPanic("sound", "Sound") { tap(stop("1", 4).frame.center) }

    @Test
    fun aPanicInAnExportStays() = assertSurvivesPanic("exportFile") { model.exportTo { ByteArrayOutputStream() } }

    @Test
    fun aPanicInAnImportStays() = assertSurvivesPanic("importChosenFile") { model.importFrom { "{}".byteInputStream() } }

    @Test
    fun aPanicInALinkTakesAnOpenMenuAway() = assertSurvivesPanic("openLink") {
        choose("Menu")
        model.openLink("#wasp/1")
    }

    @Test
    fun theSecondHalfOfADoubleTapDoesNotStartAgain() {
        start("wasp 1")
        panickingCall = "Tap"
        compose.mainClock.autoAdvance = false
        play("s")
        compose.waitForIdle()
        compose.mainClock.advanceTimeBy(100)
        compose.onNodeWithText("Start again").assertIsNotEnabled()
    }

    @Test
    fun startingAgainWaitsForAJobThatHasTheFolder() {
        start("wasp 1")
        val dealt = position
        workMayEnd = CountDownLatch(1)
        calls.clear()
        pass(Duration.ofSeconds(1))
        tapButton("Hint")
        await { "work" in calls }
        panickingCall = "Tap"
        play("s")
        awaitFailure()
        pressStartAgain()
        pass(Duration.ofSeconds(1))
        assertEquals("Tap", calls.last())
        workMayEnd.countDown()
        think()
        assertEquals(dealt, position)
    }

    @Test
    fun aPanicWhileOpeningIsToldOfAndTriedAgainOnResuming() {
        start("wasp 1")
        play("s")
        val played = position
        close()
        panickingCall = "open"
        activity = Robolectric.buildActivity(MainActivity::class.java).setup()
        assertShows(FAILURE_TEXT)
        panickingCall = null
        activity.pause().resume()
        think()
        assertEquals(played, position)
    }

    @Test
    fun aFolderThatCannotBeOpenedIsTriedAgainByTheButton() {
        val folder = application.filesDir.resolve("saves").apply { writeText("") }
        activity = Robolectric.buildActivity(MainActivity::class.java).setup()
        assertShows(folder.path)
        folder.delete()
        pressStartAgain()
        think()
        compose.onNodeWithText(folder.path, substring = true).assertDoesNotExist()
    }
}
