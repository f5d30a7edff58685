package app.kabale.ui

import androidx.compose.runtime.Stable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.setValue
import app.kabale.core.Adornment
import app.kabale.core.Command
import app.kabale.core.Details
import app.kabale.core.Device
import app.kabale.core.Engine
import app.kabale.core.Exchange
import app.kabale.core.Extras
import app.kabale.core.Input
import app.kabale.core.InternalException
import app.kabale.core.KabaleException
import app.kabale.core.Moment
import app.kabale.core.Screen
import app.kabale.core.failureText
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

/** Sends inputs to the engine and holds its latest screen. It is used from the main thread only. */
@Stable
class GameModel(private val folder: File, private val openEngine: (String, Device) -> Engine = ::Engine, private val now: () -> Moment) {
    var screen: Screen? by mutableStateOf(null)
        private set

    var details: Details? by mutableStateOf(null)
        private set

    /** Why the engine could not be opened, or has failed. */
    internal var failure: String? by mutableStateOf(null)
        private set

    internal var art: Art by mutableStateOf(Art(emptyList()))
        private set

    internal val cards: CardTable = CardTable()

    private val scope: CoroutineScope = MainScope()
    private var engine: Engine? = null
    private var exchange: Exchange? = null
    private var extras: Extras? = null
    private var device: Device? = null

    /** The system may start the process anew just to hand over a chosen file, before there is a window to open with. */
    private var whenOpen: (() -> Unit)? = null

    /** There is one while the app is in the foreground. */
    private var feedback: Feedback? = null
    private var tick: Job? = null
    private var isWorking: Boolean = false

    /** Nothing is opened before the first call. */
    internal fun configure(device: Device) {
        this.device = device
        if (engine == null) open() else send(Input.Configure(device))
    }

    fun resume(feedback: Feedback) {
        this.feedback = feedback
        if (engine == null) open() else send(Input.Resume)
    }

    /** Returns once everything is saved. */
    fun pause() {
        feedback = null
        send(Input.Pause)
    }

    /** Lets go of the saves. The next `resume` reads them anew. */
    fun close() {
        scope.coroutineContext.cancelChildren()
        exchange?.close()
        exchange = null
        extras?.close()
        extras = null
        cards.forget()
        engine?.close()
        engine = null
        screen = null
        isWorking = false
    }

    fun send(input: Input) = attempt { show(it, it.send(input, now())) }

    /** Whether the key meant something. */
    fun press(key: Char, shift: Boolean): Boolean {
        val isKnown: Boolean = screen?.let { it.page == null && key in it.keys } == true
        if (isKnown) send(Input.Key(key.toString(), shift))
        return isKnown
    }

    /** The position as the command line writes it. */
    fun position(): String? = engine?.position()

    /** Saves all games in the file that the player has chosen. `open` is called off the main thread. */
    fun exportTo(open: () -> OutputStream?): Unit = withExchange { exchange ->
        val contents: ByteArray = exchange.exportFile()
        val written: Result<Unit> = withContext(Dispatchers.IO) { runCatching { checkNotNull(open()).use { it.write(contents) } } }
        exchange.exportEnded(written.isSuccess)
    }

    /** Offers to import the file that the player has chosen. `open` is called off the main thread. */
    fun importFrom(open: () -> InputStream?): Unit = withExchange { exchange ->
        val limit: Int = exchange.importReadLimit()
        exchange.importFile(withContext(Dispatchers.IO) { runCatching { open()?.use { it.readUpTo(limit) } }.getOrNull() })
    }

    /** Goes to the deal that an address or a message names. */
    fun openLink(link: String): Unit = withExchange { it.openLink(link) }

    internal fun choose(command: Command) {
        send(Input.Act(command.action))
        attempt {
            exchange?.takeExportRequest()?.let { name -> feedback?.chooseFileToWrite(name) }
            if (exchange?.takeImportRequest() == true) feedback?.chooseFileToRead()
        }
    }

    internal fun adornment(command: Command): Adornment? = details?.adornments?.find { it.action == command.action }

    internal fun share(text: String) {
        feedback?.share(text)
    }

    private fun open() {
        val device: Device = device ?: return
        try {
            engine = openEngine(folder.path, device).also {
                exchange = Exchange(it)
                extras = Extras(it)
            }
        } catch (error: KabaleException.CannotOpen) {
            failure = error.reason
        } catch (panic: InternalException) {
            close()
            fail(panic)
        }
        if (engine == null) return
        send(if (feedback == null) Input.Configure(device) else Input.Resume)
        whenOpen?.also { whenOpen = null }?.invoke()
    }

    private fun withExchange(task: suspend (Exchange) -> Screen) {
        val open: Exchange? = exchange
        if (open == null) whenOpen = { withExchange(task) } else scope.launch { attempt { show(it, task(open)) } }
    }

    private inline fun attempt(call: (Engine) -> Unit) {
        try {
            call(engine ?: return)
            failure = null
        } catch (panic: InternalException) {
            fail(panic)
        }
    }

    private fun fail(panic: InternalException) {
        failure = runCatching { failureText(device?.language.orEmpty()) }.getOrDefault(panic.toString())
    }

    private fun show(engine: Engine, next: Screen) {
        if (next.serial > (screen?.serial ?: 0)) {
            if (next.art != screen?.art) art = Art(engine.drawings())
            screen = next
            details = extras?.details()
            cards.show(next.board, next.motion)
            tick?.cancel()
            tick = next.tickMillis?.let { millis -> scope.after(millis) { send(Input.Tick) } }
        }
        // Also for a screen that was overtaken: no later one repeats what it had to say.
        next.speech?.let { feedback?.say(it, next.language) }
        next.haptic?.let { feedback?.vibrate(it) }
        next.sound?.let { cue -> feedback?.play(cue) { engine.sound(cue) } }
        if (screen?.pending == true && !isWorking) work(engine)
    }

    private fun work(engine: Engine) {
        isWorking = true
        scope.launch {
            val outcome: Result<Screen> = withContext(Dispatchers.Default) { runCatching { engine.work() } }
            isWorking = false
            attempt { show(it, outcome.getOrThrow()) }
        }
    }
}

/** This instant of a steady clock, on the system's date. */
fun today(steadyMillis: Long): Moment = Moment(steadyMillis, LocalDate.now().toEpochDay().toInt())

internal fun CoroutineScope.after(millis: Int, action: () -> Unit): Job = launch {
    delay(millis.toLong())
    action()
}
