package app.kabale.desktop

import app.kabale.core.Command
import app.kabale.core.Device
import app.kabale.core.Frame
import app.kabale.core.Input
import app.kabale.core.Moment
import app.kabale.core.Options
import app.kabale.core.Solitaire
import app.kabale.ui.Scene
import java.io.File
import kotlin.io.path.createTempDirectory
import kotlin.system.measureNanoTime

private const val WARM_UP: Int = 3000
private const val TOUCHES: Int = 3000

/** Times a tap on the stock through the Kotlin bindings, in the game that is saved in the folder given. */
fun main(arguments: Array<String>) {
    val folder: File = createTempDirectory("kabale").toFile()
    File(arguments[0]).copyRecursively(folder)
    val now = Moment(0, 0)
    val device = Device(360f, 780f, 0f, 24f, 0f, 16f, 1f, "en", dark = false, reduceMotion = false, assistive = true)
    Solitaire(Options(folder.path, device)).use { core ->
        val scene: Scene = Scene.of(core.send(Input.Resume, now))
        val stock: Frame = scene.stops.first { it.pile == "s" }.frame
        val undo: Command = scene.buttons.last().command
        core.send(Input.Configure(device.copy(assistive = false)), now)
        val tap = Input.Tap(stock.x + 5, stock.y + 5)
        val nanos: List<Long> =
            List(WARM_UP + TOUCHES) {
                val time: Long = measureNanoTime { check(Scene.of(core.send(tap, now)).effects.isNotEmpty()) }
                core.send(Input.Act(undo.action), now).close()
                time
            }
        println("Touch to new view, through Kotlin: ${nanos.drop(WARM_UP).sorted()[TOUCHES / 2] / 1000} µs (median)")
    }
    folder.deleteRecursively()
}
