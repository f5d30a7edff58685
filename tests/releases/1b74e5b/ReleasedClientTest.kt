// A program written against the Kotlin bindings of release 1b74e5b. It must build and pass, unedited, with every later one.

import app.kabale.core.Board
import app.kabale.core.BoardCard
import app.kabale.core.Caption
import app.kabale.core.Command
import app.kabale.core.Control
import app.kabale.core.Cue
import app.kabale.core.Device
import app.kabale.core.Drawing
import app.kabale.core.Engine
import app.kabale.core.EngineInterface
import app.kabale.core.Figure
import app.kabale.core.Frame
import app.kabale.core.Input
import app.kabale.core.Justify
import app.kabale.core.KabaleException
import app.kabale.core.Layer
import app.kabale.core.Moment
import app.kabale.core.Motion
import app.kabale.core.Page
import app.kabale.core.PageGroup
import app.kabale.core.PageRow
import app.kabale.core.Palette
import app.kabale.core.Panel
import app.kabale.core.PathStep
import app.kabale.core.Question
import app.kabale.core.Screen
import app.kabale.core.Sprite
import app.kabale.core.Stop
import app.kabale.core.Veil
import org.junit.Assert.assertEquals
import org.junit.Assert.assertThrows
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.rules.TemporaryFolder

private const val WASP_1 = """{"version":1,"variant":"wasp","daily":null,
"game":{"turns":["5-1/2"],"cursor":1,"deal":1,"millis":0,"helped":false,"played":true,"won":false,"set_record":false},
"record":{"played":1,"won":0,"won_unhelped":0,"streak":0,"best_streak":0,"daily_streak":0}}"""

private val frame = Frame(x = 1f, y = 2f, width = 3f, height = 4f)
private val sprite = Sprite(frame = frame, drawing = 1, overlay = 2)
private val panel = Panel(frame = frame, color = -1, radius = 2f)
private val command = Command(label = "label", action = "action")
private val figure = Figure(width = 1f, height = 1f, sprites = listOf(sprite))

private val device = Device(
    width = 360f, height = 780f, insetLeft = 0f, insetTop = 24f, insetRight = 0f, insetBottom = 16f,
    textScale = 1f, language = "en", dark = false, reduceMotion = false, assistive = true,
)

private val inputs = listOf(
    Input.Configure(device = device),
    Input.Resume,
    Input.Pause,
    Input.Tick,
    Input.Tap(x = 0f, y = 0f),
    Input.Hold(x = 0f, y = 0f),
    Input.Lift(x = 0f, y = 0f),
    Input.Release(dx = 0f, dy = 0f),
    Input.Cancel,
    Input.Act(action = "text"),
    Input.Submit(text = "text"),
    Input.Key(key = "text", shift = false),
    Input.Back,
)

private val rows = listOf(
    PageRow.Paragraph(lead = "lead", text = "text"),
    PageRow.Illustration(figure = figure, text = "text"),
    PageRow.Link(command = command, detail = "detail", badge = "badge", figure = figure),
    PageRow.Flag(command = command, detail = "detail", on = true),
    PageRow.Choice(command = command, detail = "detail", chosen = true),
    PageRow.Fact(label = "label", value = "value"),
    PageRow.Entry(label = "label", button = "button", problem = "problem"),
    PageRow.Share(label = "label", text = "text"),
    PageRow.Danger(command = command),
)

private val steps = listOf(
    PathStep.Start(x = 0f, y = 0f),
    PathStep.Line(x = 0f, y = 0f),
    PathStep.Curve(x1 = 0f, y1 = 0f, x2 = 0f, y2 = 0f, x = 0f, y = 0f),
    PathStep.Close,
)

private fun caption(justify: Justify) =
    Caption(text = "text", frame = frame, size = 12f, lines = 1, bold = true, color = -1, justify = justify, spoken = true)

private val board = Board(
    deal = 1L,
    origin = frame,
    back = 52,
    slots = listOf(sprite),
    cards = listOf(BoardCard(id = 0, sprite = sprite, z = 0, delayMillis = 0, travels = true, covered = true, lifted = true, shake = 0)),
    settleMillis = 0,
    veil = Veil(z = 1, color = -1),
    panels = listOf(panel),
    captions = listOf(Justify.LEFT, Justify.CENTER, Justify.RIGHT).map(::caption),
    controls = listOf(
        Control(command = command, enabled = true, menu = listOf(command), panel = panel, icon = sprite, caption = caption(Justify.LEFT)),
    ),
    stops = listOf(Stop(id = "id", pile = "s", frame = frame, label = "label", action = "action", commands = listOf(command))),
)

private val screen = Screen(
    serial = 1L,
    pending = false,
    tickMillis = 1,
    art = 0,
    language = "en",
    palette = Palette(
        dark = false, followsSystem = true, tableTop = 0, tableBottom = 0, page = 0, surface = 0,
        text = 0, quietText = 0, accent = 0, onAccent = 0, danger = 0,
    ),
    motion = Motion(glideMillis = 1, turnMillis = 1, shakeMillis = 1, shakeDistance = 1f, slop = 1f, holdMillis = 1),
    board = board,
    page = Page(id = "id", title = "title", back = command, close = command, groups = listOf(PageGroup(title = "title", rows = rows))),
    question = Question(title = "title", text = "text", confirm = command, cancel = command),
    catchesBack = true,
    keys = "z",
    speech = "speech",
    sound = Cue.PLACE,
    haptic = Cue.WIN,
)

/** As a preview or a test double would be written. */
private class StillEngine : EngineInterface {
    override fun send(input: Input, now: Moment): Screen = screen

    override fun work(): Screen = screen

    override fun drawings(): List<Drawing> =
        listOf(Drawing(width = 1f, height = 1f, layers = listOf(Layer(steps = steps, color = -1, stroke = 0f))))

    override fun sound(cue: Cue): ByteArray = when (cue) {
        Cue.PLACE, Cue.REFUSE, Cue.SUIT, Cue.WIN -> byteArrayOf(cue.ordinal.toByte())
    }

    override fun position(): String? = null
}

class ReleasedClientTest {
    @get:Rule val folder = TemporaryFolder()

    @Test
    fun everyRecordIsBuiltAndEveryEnumMatchedInFull() {
        val engine: EngineInterface = StillEngine()
        val shown = engine.send(input = Input.Tick, now = Moment(millis = 0L, day = 0))
        val rowKinds = shown.page!!.groups[0].rows.map {
            when (it) {
                is PageRow.Paragraph -> 0
                is PageRow.Illustration -> 1
                is PageRow.Link -> 2
                is PageRow.Flag -> 3
                is PageRow.Choice -> 4
                is PageRow.Fact -> 5
                is PageRow.Entry -> 6
                is PageRow.Share -> 7
                is PageRow.Danger -> 8
            }
        }
        val inputKinds = inputs.map {
            when (it) {
                is Input.Configure -> 0
                Input.Resume -> 1
                Input.Pause -> 2
                Input.Tick -> 3
                is Input.Tap -> 4
                is Input.Hold -> 5
                is Input.Lift -> 6
                is Input.Release -> 7
                Input.Cancel -> 8
                is Input.Act -> 9
                is Input.Submit -> 10
                is Input.Key -> 11
                Input.Back -> 12
            }
        }
        val stepKinds = engine.drawings()[0].layers[0].steps.map {
            when (it) {
                is PathStep.Start -> 0
                is PathStep.Line -> 1
                is PathStep.Curve -> 2
                PathStep.Close -> 3
            }
        }
        val sides = shown.board.captions.map {
            when (it.justify) {
                Justify.LEFT -> 0
                Justify.CENTER -> 1
                Justify.RIGHT -> 2
            }
        }
        val cues = listOf(Cue.PLACE, Cue.REFUSE, Cue.SUIT, Cue.WIN).map { engine.sound(cue = it)[0].toInt() }
        assertEquals(listOf(9, 13, 4, 3, 4).map { List(it) { index -> index } }, listOf(rowKinds, inputKinds, stepKinds, sides, cues))
    }

    @Test
    fun aMoveIsMadeInASavedGame() {
        folder.newFile("wasp.json").writeText(WASP_1)
        Engine(folder = folder.root.path, device = device).use { engine ->
            var millis = 0L
            fun send(input: Input) = engine.send(input, Moment(1000 * millis++, 20_000))
            inputs.forEach(::send)
            val board = send(Input.Resume).board
            assertEquals(52, board.cards.size)
            assertTrue(board.cards.all { it.sprite.drawing in engine.drawings().indices })
            assertTrue("""["9C","2H","6H"]""" in engine.position()!!)
            val (x, y, width, height) = board.stops.first { it.pile == "s" }.frame
            val tapped = send(Input.Tap(x + width / 2, y + height / 2))
            assertEquals(Cue.PLACE, tapped.haptic)
            assertTrue(""""stock":[]""" in engine.position()!!)
            assertTrue(engine.work().serial > tapped.serial)
            assertEquals("RIFF", engine.sound(Cue.WIN).decodeToString(0, 4))
        }
    }

    @Test
    fun aFolderThatIsAFileIsTheOneKindOfError() {
        val reason = when (val error = assertThrows(KabaleException::class.java) { Engine(folder.newFile().path, device) }) {
            is KabaleException.CannotOpen -> error.reason
        }
        assertTrue(reason.isNotEmpty())
    }
}
