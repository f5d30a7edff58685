// A program written against what release 9dfaedf added to the Kotlin bindings. It must build and pass, unedited, with every later one.

package release9dfaedf

import app.kabale.core.Adornment
import app.kabale.core.Command
import app.kabale.core.Details
import app.kabale.core.Device
import app.kabale.core.Engine
import app.kabale.core.Exchange
import app.kabale.core.Extras
import app.kabale.core.ExtrasInterface
import app.kabale.core.Figure
import app.kabale.core.Frame
import app.kabale.core.Input
import app.kabale.core.Layer
import app.kabale.core.Moment
import app.kabale.core.OutsideLink
import app.kabale.core.Page
import app.kabale.core.PathStep
import app.kabale.core.Rotor
import app.kabale.core.Screen
import app.kabale.core.failureText
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertNotNull
import org.junit.Assert.assertNull
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.rules.TemporaryFolder
import java.io.File

private val frame = Frame(x = 1f, y = 2f, width = 3f, height = 4f)

private val device = Device(
    width = 360f, height = 780f, insetLeft = 0f, insetTop = 24f, insetRight = 0f, insetBottom = 16f,
    textScale = 1f, language = "en", dark = false, reduceMotion = false, assistive = true,
)

/** As a preview or a test double would be written. */
private class StillExtras : ExtrasInterface {
    override fun details(): Details = Details(
        repeating = listOf("action"),
        repeatAfterMillis = 1,
        repeatMillis = 2,
        adornments = listOf(Adornment(action = "action", figure = Figure(1f, 1f, emptyList()), enabled = true, startsGroup = false)),
        arrow = listOf(Layer(steps = listOf(PathStep.Close), color = -1, stroke = 0f)),
        guardedEdges = listOf(frame),
        slider = frame,
        tiledGroups = listOf(0),
        outsideLink = OutsideLink(label = "label", address = "address"),
        piles = Rotor(label = "piles", stops = listOf("id")),
        movableCards = Rotor(label = "cards", stops = emptyList()),
        hint = Command(label = "label", action = "action"),
    )

    override fun pages(): List<Page> = emptyList()
}

/** A shell that offers files and a welcome, with a player who is never in a hurry. */
private class Shell(folder: File) : AutoCloseable {
    val engine = Engine(folder = folder.path, device = device)
    val exchange = Exchange(engine = engine)
    val extras = Extras(engine = engine)
    private var millis = 0L

    init {
        send(Input.Resume)
    }

    fun send(input: Input): Screen {
        millis += 2000
        return engine.send(input, Moment(millis, 20_812))
    }

    /** Says yes to whatever is asked, and puts away whatever is told. */
    fun agree(first: Screen): Screen =
        generateSequence(first) { screen -> screen.question?.let { send(Input.Act((it.confirm ?: it.cancel).action)) } }.take(20).last()

    fun follow(link: String): Screen = agree(exchange.openLink(link = link))

    override fun close() {
        extras.close()
        exchange.close()
        engine.close()
    }
}

class ReleasedClientTest {
    @get:Rule val folder = TemporaryFolder()

    @Test
    fun everyNewRecordIsBuiltInFull() {
        val extras: ExtrasInterface = StillExtras()
        val (repeating, repeatAfterMillis, repeatMillis) = extras.details()
        assertEquals(listOf(listOf("action"), 1, 2), listOf(repeating, repeatAfterMillis, repeatMillis))
    }

    @Test
    fun theDetailsAndThePagesGoWithTheLatestScreen() {
        Shell(folder.newFolder()).use { shell ->
            shell.follow("#wasp/1")
            val screen = shell.send(Input.Tick)
            val details: Details = shell.extras.details()
            for ((label, stops) in listOf(details.piles, details.movableCards)) {
                assertTrue(label.isNotEmpty() && stops.isNotEmpty())
                assertTrue(screen.board.stops.map { it.id }.containsAll(stops))
            }
            assertNotNull(details.hint)
            assertTrue(details.repeatAfterMillis > 0 && details.repeatMillis > 0)
            assertEquals(screen.page, shell.extras.pages().lastOrNull())
        }
        assertTrue(failureText(language = "da-DK").isNotEmpty())
    }

    @Test
    fun aGameIsExportedAndImportedElsewhere() {
        val (position: String, file: ByteArray) = Shell(folder.newFolder()).use { here ->
            val (x, y, width, height) = here.follow("https://example.org/kabale/#wasp/1").board.stops.first { it.pile == "s" }.frame
            assertTrue("""["9C","2H","6H"]""" in here.engine.position()!!)
            val tapped = here.send(Input.Tap(x + width / 2, y + height / 2))
            val name: String? = here.exchange.takeExportRequest()
            assertNull(name)
            assertFalse(here.exchange.takeImportRequest())
            val file = here.exchange.exportFile()
            assertTrue(here.exchange.exportEnded(isSaved = true).serial > tapped.serial)
            here.engine.position()!! to file
        }
        assertTrue(""""stock":[]""" in position)
        Shell(folder.newFolder()).use { there ->
            val limit: Int = there.exchange.importReadLimit()
            assertTrue(file.size < limit)
            there.agree(there.exchange.importFile(file = file))
            there.follow("#wasp/1")
            assertEquals(position, there.engine.position())
            there.agree(there.exchange.importFile(file = null))
            assertEquals(position, there.engine.position())
        }
    }
}
