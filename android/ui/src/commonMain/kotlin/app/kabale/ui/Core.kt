package app.kabale.ui

import app.kabale.core.Device
import app.kabale.core.Engine
import app.kabale.core.Exchange
import app.kabale.core.Extras
import app.kabale.core.Gestures

/** An engine and the objects beside it. Each of them keeps the saves' folder locked, so they are closed together. */
class Core(
    val engine: Engine,
    makeExchange: (Engine) -> Exchange = ::Exchange,
    makeExtras: (Engine) -> Extras = ::Extras,
    makeGestures: (Engine) -> Gestures = ::Gestures,
) : AutoCloseable {
    private val parts: MutableList<AutoCloseable> = mutableListOf(engine)
    val exchange: Exchange = addPart(makeExchange)
    val extras: Extras = addPart(makeExtras)
    val gestures: Gestures = addPart(makeGestures)

    constructor(folder: String, device: Device) : this(Engine(folder, device))

    override fun close(): Unit = parts.forEach(AutoCloseable::close)

    private fun <Part : AutoCloseable> addPart(make: (Engine) -> Part): Part =
        runCatching { make(engine) }.onFailure { close() }.getOrThrow().also(parts::add)
}
