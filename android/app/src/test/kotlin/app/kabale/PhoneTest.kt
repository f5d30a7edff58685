package app.kabale

import android.os.Looper
import android.view.KeyEvent
import android.view.accessibility.AccessibilityManager
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.test.SemanticsNodeInteraction
import androidx.compose.ui.test.TouchInjectionScope
import androidx.compose.ui.test.click
import androidx.compose.ui.test.hasClickAction
import androidx.compose.ui.test.hasScrollToIndexAction
import androidx.compose.ui.test.hasSetTextAction
import androidx.compose.ui.test.hasText
import androidx.compose.ui.test.junit4.v2.createEmptyComposeRule
import androidx.compose.ui.test.onAllNodesWithText
import androidx.compose.ui.test.onFirst
import androidx.compose.ui.test.onLast
import androidx.compose.ui.test.onNodeWithContentDescription
import androidx.compose.ui.test.onRoot
import androidx.compose.ui.test.performClick
import androidx.compose.ui.test.performImeAction
import androidx.compose.ui.test.performScrollTo
import androidx.compose.ui.test.performScrollToNode
import androidx.compose.ui.test.performTextReplacement
import androidx.compose.ui.test.performTouchInput
import app.kabale.core.Frame
import app.kabale.core.Input
import app.kabale.core.Moment
import app.kabale.core.Options
import app.kabale.core.Solitaire
import app.kabale.ui.GameModel
import kotlinx.serialization.json.Json
import kotlinx.serialization.json.jsonArray
import kotlinx.serialization.json.jsonObject
import kotlinx.serialization.json.jsonPrimitive
import org.junit.After
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Before
import org.junit.Rule
import org.junit.runner.RunWith
import org.robolectric.Robolectric
import org.robolectric.RobolectricTestRunner
import org.robolectric.RuntimeEnvironment
import org.robolectric.Shadows.shadowOf
import org.robolectric.android.controller.ActivityController
import org.robolectric.shadows.ShadowLooper
import java.io.File
import java.time.Duration

private const val READING_MILLIS = 600

/** 25 December 2026, as days since 1970. */
const val CHRISTMAS = 20_812

/** The real activity over the real Rust library, and a player to use it. Points are in dp. */
@RunWith(RobolectricTestRunner::class)
abstract class PhoneTest {
    @get:Rule val compose = createEmptyComposeRule()

    lateinit var activity: ActivityController<MainActivity>
    val application get() = RuntimeEnvironment.getApplication()
    val model get() = application.model
    val scene get() = model.scene!!
    val position get() = Json.parseToJsonElement(model.position()!!)
    val density get() = activity.get().resources.displayMetrics.density

    /** The game's clock, which moves only when a test lets time pass. */
    private var millis = 0L
    open var today = 20_000

    @Before
    fun useOwnClock() {
        models[application.filesDir] = GameModel(application.filesDir.resolve("saves"), ::openCore) { Moment(millis, today) }
    }

    open fun openCore(options: Options) = Solitaire(options)

    fun pass(time: Duration) {
        millis += time.toMillis()
        shadowOf(Looper.getMainLooper()).idleFor(time)
    }

    @After
    fun close() {
        activity.pause().stop().destroy()
        model.close()
    }

    /** Stops tell the tests where the cards are, so assistance is on unless a test does without. */
    fun open(assisted: Boolean = true) {
        shadowOf(application.getSystemService(AccessibilityManager::class.java)).setEnabled(assisted)
        activity = Robolectric.buildActivity(MainActivity::class.java).setup()
        think()
    }

    /** A new activity and a new core, with nothing but the files to go by. */
    fun reopen() {
        close()
        open()
    }

    fun start(deal: String) {
        open()
        deal(deal)
    }

    fun deal(deal: String) {
        choose(if (scene.sheet == null) "New" else "Menu", "Deal by number")
        submit(deal)
    }

    fun submit(text: String) {
        compose.onNode(hasSetTextAction()).apply { performTextReplacement(text) }.performImeAction()
        think()
    }

    fun think() = compose.waitUntil(60_000) {
        ShadowLooper.idleMainLooper()
        compose.waitForIdle()
        model.scene?.pending == false
    }

    /** Presses buttons, menu items and rows by their labels. */
    fun choose(vararg labels: String) = labels.forEach { label ->
        val named = hasText(label) and hasClickAction()
        when {
            scene.question != null -> compose.onNode(named)

            scene.page == null && scene.buttons.any { it.command.label == label } ->
                compose.onNodeWithContentDescription(label).also { if (scene.sheet != null) it.performScrollTo() }

            scene.page == null || label in listOf(scene.page?.close?.label, scene.page?.back?.label) -> compose.onNode(named)

            else -> {
                compose.onNode(hasScrollToIndexAction()).performScrollToNode(named)
                compose.onAllNodes(named).onFirst().performScrollTo()
            }
        }.press()
        think()
    }

    /** A player reads before and after a press. Without that time it would be a half of a double tap. */
    open fun SemanticsNodeInteraction.press(): SemanticsNodeInteraction {
        millis += READING_MILLIS
        return performClick().also { millis += READING_MILLIS }
    }

    /** Whether the key was used. */
    fun pressKey(code: Int, repeatCount: Int = 0) =
        activity.get().window.callback.dispatchKeyEvent(KeyEvent(0, 0, KeyEvent.ACTION_DOWN, code, repeatCount))

    fun flip(setting: String) = choose("Menu", "Settings", setting, "Close")

    fun chooseLook(vararg choices: String) = choose("Menu", "Settings", "Cards and cloth", *choices, "Close")

    fun resize(width: Int, height: Int) {
        RuntimeEnvironment.setQualifiers("+w${width}dp-h${height}dp-${if (width > height) "land" else "port"}")
        activity.recreate()
        think()
    }

    fun stop(pile: String, count: Int = 1) = scene.stops.filter { it.pile == pile }.let { it[it.size - count] }

    fun control(label: String) = scene.buttons.single { it.command.label == label }.panel.frame

    val Frame.center get() = Offset(x + width / 2, y + height / 2)

    fun touch(gesture: TouchInjectionScope.() -> Unit) {
        compose.onRoot().performTouchInput(gesture)
    }

    fun tap(point: Offset) = touch { click(point * density) }

    fun drag(from: Offset, to: Offset) = touch {
        down(from * density)
        moveTo((from + to) / 2f * density)
        moveTo(to * density)
        up()
    }

    /** Taps the stock, and drags everything else. */
    fun play(line: List<String>) = line.forEach { move ->
        if (move == "s") return@forEach tap(stop("s").frame.center)
        val (from, to, count) = "$move/1".split('-', '+', '/')
        drag(stop(from, count.toInt()).frame.center, stop(to).frame.center)
    }

    /** Lets the last cards of a win get home, and ends its celebration. */
    fun settle() {
        pass(Duration.ofSeconds(3))
        model.send(Input.Cancel)
        think()
    }

    fun play(line: String) = play(line.split(' '))

    fun assertShows(text: String) = compose.onAllNodesWithText(text, substring = true).onLast().assertExists()

    fun assertMoves(count: Int) {
        val progress = scene.captions[0].text
        assertTrue(progress, progress.startsWith("$count move"))
    }

    fun assertStatistic(name: String, value: String) {
        choose("Menu", "Statistics")
        assertEquals(1, compose.onAllNodes(hasText(name) and hasText(value)).fetchSemanticsNodes().size)
        choose("Close")
    }

    /** The first recorded win of a game, which is for play without automatic moves: its deal and its moves. */
    fun recordedWin(game: String) = recorded("wins.jsonl", game)

    fun recordedLoss(game: String) = recorded("losses.jsonl", game)

    private fun recorded(file: String, game: String): Pair<String, List<String>> {
        val lines = shared(file).readLines().map { Json.parseToJsonElement(it).jsonObject }
        val win = lines.first { it.getValue("game").jsonPrimitive.content == game }
        return "$game ${win["deal"]}" to win.getValue("moves").jsonArray.map { it.jsonPrimitive.content }
    }

    fun startWin(game: String): List<String> {
        val (deal, line) = recordedWin(game)
        start(deal)
        flip("Automatic moves")
        return line
    }

    /** Saves a history in which most days of this month up to today are won in Wasp. Call it before the app is opened. */
    fun saveDaysWon() {
        val (helped, unhelped) = (0..23).filter { it !in listOf(12, 17, 18) }.map { today - it }.sorted().partition { it % 5 == 1 }
        val file = application.filesDir.resolve("saves/wasp.history.json").apply { parentFile?.mkdirs() }
        file.writeText("""{"version": 1, "days_won": $unhelped, "days_won_with_help": $helped, "games": []}""")
    }

    fun shared(name: String) = File("../../tests/$name")
}
