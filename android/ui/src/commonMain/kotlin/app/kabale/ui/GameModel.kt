package app.kabale.ui

import androidx.compose.runtime.Stable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.setValue
import androidx.compose.ui.geometry.Offset
import app.kabale.core.Command
import app.kabale.core.Device
import app.kabale.core.Effect
import app.kabale.core.Frame
import app.kabale.core.Hover
import app.kabale.core.Input
import app.kabale.core.InternalException
import app.kabale.core.KabaleException
import app.kabale.core.Moment
import app.kabale.core.Options
import app.kabale.core.Snapshot
import app.kabale.core.Solitaire
import app.kabale.core.failureText
import app.kabale.core.startAgainLabel
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.Job
import kotlinx.coroutines.MainScope
import kotlinx.coroutines.cancelChildren
import kotlinx.coroutines.delay
import kotlinx.coroutines.launch
import kotlinx.coroutines.withContext
import java.io.File
import java.io.InputStream
import java.io.OutputStream
import java.time.LocalDate

/** Sends inputs to the core and holds its latest scene. It is used from the main thread only. */
@Stable
class GameModel(private val folder: File, private val openCore: (Options) -> Solitaire = ::Solitaire, private val now: () -> Moment) {
    var scene: Scene? by mutableStateOf(null)
        private set

    /** While there is one, there is no scene, and the core is not called. */
    internal var failure: Failure? by mutableStateOf(null)
        private set

    internal var art: Art by mutableStateOf(Art { null })
        private set

    /** What shows under the mouse, if there is one in the window. */
    internal var hover: Hover? by mutableStateOf(null)
        private set

    internal val cards: CardTable = CardTable()

    private val scope: CoroutineScope = MainScope()
    private var core: Solitaire? = null
    private var device: Device? = null
    private var hasMouse: Boolean = false
    private var mousePoint: Offset? = null

    /** The system may start the process anew just to hand over a chosen file, before there is a window to open with. */
    private var whenOpen: (() -> Unit)? = null

    /** There is one while the app is in the foreground. */
    private var feedback: Feedback? = null
    private var tick: Job? = null
    private var work: Job? = null

    /** Nothing is opened before the first call. */
    internal fun configure(device: Device) {
        this.device = device
        if (core == null) open() else send(Input.Configure(device))
    }

    fun resume(feedback: Feedback) {
        this.feedback = feedback
        if (core == null) open() else send(Input.Resume)
    }

    /** Returns once everything is saved. */
    fun pause() {
        feedback = null
        send(Input.Pause)
    }

    /** Lets go of the saves. The next `resume` reads them anew. */
    fun close() {
        stop()
        core?.close()
        core = null
        work = null
    }

    /** Opens the saves anew after a failure. A job that is still running keeps their folder locked, so this waits for it. */
    internal fun startAgain() {
        scope.launch {
            work?.join()
            close()
            open()
        }
    }

    fun send(input: Input) {
        attempt { show(it, it.send(input, now())) }
    }

    /** Whether the key meant something. */
    fun pressKey(key: Char, shift: Boolean, isRepeat: Boolean): Boolean {
        val isKnown: Boolean = scene?.let { it.page == null && key in it.keys } == true
        // No stop takes the keyboard's focus here.
        if (isKnown) attempt { show(it, it.key(key.toString(), shift, isRepeat, focusedPile = null, now())) }
        return isKnown
    }

    /** Goes one step back, however long the key is held. */
    fun pressEscape(isRepeat: Boolean) {
        if (!isRepeat) send(Input.Back)
    }

    /** Whether a finger or a mouse button that goes down at this point was meant for what is there. */
    internal fun press(point: Offset?, count: Int): Boolean = attempt { it.press(point?.run { Frame(x, y, 0f, 0f) }, count, now()) } ?: true

    /** Hears of each pointer that moves or goes down. Its point is null when it has left the window. */
    internal fun notePointer(point: Offset?, isMouse: Boolean) {
        mousePoint = point?.takeIf { isMouse }
        if (isMouse != hasMouse) {
            hasMouse = isMouse
            attempt { show(it, it.setPointer(isMouse)) }
        }
        refreshHover()
    }

    internal fun slide(offset: Offset) {
        attempt { it.slide(offset.x, offset.y) }
    }

    internal fun isOnCard(point: Offset): Boolean = attempt { it.isOnCard(point.x, point.y) } ?: false

    /** The position as the command line writes it. */
    fun position(): String? = attempt { it.position() }

    /** Saves all games in the file that the player has chosen. `open` is called off the main thread. */
    fun exportTo(open: () -> OutputStream?): Unit = whenCoreIsOpen { core ->
        val contents: ByteArray = core.exportFile()
        val written: Result<Unit> = withContext(Dispatchers.IO) { runCatching { checkNotNull(open()).use { it.write(contents) } } }
        core.exportEnded(written.isSuccess)
    }

    /** Imports the file that the player has chosen. `open` is called off the main thread. */
    fun importFrom(open: () -> InputStream?): Unit = whenCoreIsOpen { it.importChosenFile(it.read(open)) }

    /** Asks the player whether to import a file that another app has handed over. `open` is called off the main thread. */
    fun offerImportFrom(open: () -> InputStream?): Unit = whenCoreIsOpen { it.offerImport(it.read(open)) }

    /** Goes to the deal that an address or a message names. */
    fun openLink(link: String): Unit = whenCoreIsOpen { it.openLink(link) }

    internal fun choose(command: Command): Unit = send(Input.Act(command.action))

    internal fun share(text: String) {
        feedback?.share(text)
    }

    private fun refreshHover() {
        hover = mousePoint?.let { point -> attempt { it.hover(point.x, point.y) } }
    }

    private fun open() {
        val device: Device = device ?: return
        try {
            core = Options(folder.path, device).use(openCore)
        } catch (error: KabaleException.CannotOpen) {
            return fail(error.reason)
        } catch (panic: InternalException) {
            return fail(panic)
        }
        failure = null
        hasMouse = false
        send(if (feedback == null) Input.Configure(device) else Input.Resume)
        val waiting: (() -> Unit)? = whenOpen
        whenOpen = null
        waiting?.invoke()
    }

    private fun whenCoreIsOpen(task: suspend (Solitaire) -> Snapshot) {
        if (core == null || failure != null) {
            whenOpen = { whenCoreIsOpen(task) }
        } else {
            scope.launch { attempt { show(it, task(it)) } }
        }
    }

    /** Every call to the core goes through here. It gives null if there is no core that can be called, or if the call panics. */
    private inline fun <Answer> attempt(call: (Solitaire) -> Answer): Answer? = try {
        core?.takeIf { failure == null }?.let(call)
    } catch (panic: InternalException) {
        fail(panic)
        null
    }

    private fun fail(panic: InternalException): Unit = fail(inDeviceLanguage(::failureText) ?: panic.toString())

    private fun fail(text: String) {
        stop()
        failure = Failure(text, inDeviceLanguage(::startAgainLabel))
    }

    private fun inDeviceLanguage(say: (String) -> String): String? = runCatching { say(device?.language.orEmpty()) }.getOrNull()

    /** Ends all that would call the core later, and forgets what it showed. */
    private fun stop() {
        scope.coroutineContext.cancelChildren()
        cards.forget()
        scene = null
    }

    private fun show(core: Solitaire, snapshot: Snapshot) {
        val next: Scene = Scene.of(snapshot)
        if (next.serial > (scene?.serial ?: 0)) {
            if (next.art != scene?.art) art = Art { index -> attempt { it.drawing(index) } }
            scene = next
            cards.show(next.cards, next.motion)
            refreshHover()
            tick?.cancel()
            tick = next.tickMillis?.let { millis -> scope.after(millis) { send(Input.Tick) } }
        }
        // The effects of a snapshot that was overtaken are done too, since no later one repeats them.
        next.effects.forEach { perform(it, next.language) }
        if (scene?.pending == true && work == null) work = startWork(core)
    }

    private fun perform(effect: Effect, language: String) {
        when (effect.kind) {
            "speak" -> feedback?.say(effect.value, language)
            "haptic" -> feedback?.vibrate(effect.value)
            "sound" -> feedback?.play(effect.value) { attempt { it.sound(effect.value) } }
            "export" -> feedback?.chooseFileToWrite(effect.value)
            "import" -> feedback?.chooseFileToRead()
        }
    }

    private fun startWork(core: Solitaire): Job = scope.launch {
        val outcome: Result<Snapshot> = withContext(Dispatchers.Default) { runCatching { core.work() } }
        work = null
        attempt { show(it, outcome.getOrThrow()) }
    }
}

/** As much of a file as the core needs to judge it, or null if it can't be read. */
private suspend fun Solitaire.read(open: () -> InputStream?): ByteArray? {
    val limit: Int = importReadLimit()
    return withContext(Dispatchers.IO) { runCatching { open()?.use { it.readUpTo(limit) } }.getOrNull() }
}

/** This instant of a steady clock, on the system's date. */
fun today(steadyMillis: Long): Moment = Moment(steadyMillis, LocalDate.now().toEpochDay().toInt())

internal fun CoroutineScope.after(millis: Int, action: () -> Unit): Job = launch {
    delay(millis.toLong())
    action()
}
