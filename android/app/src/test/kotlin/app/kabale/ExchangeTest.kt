package app.kabale

import android.app.Activity
import android.content.Intent
import android.net.Uri
import org.junit.Assert.assertEquals
import org.junit.Assert.assertNotEquals
import org.junit.Test
import org.robolectric.Shadows.shadowOf
import org.robolectric.shadows.ShadowLooper
import java.io.File

class ExchangeTest : PhoneTest() {
    private val file get() = application.cacheDir.resolve("games.json")

    /** Answers the system's picker as a player who chose `chosen`, and gives what it was asked. */
    private fun pick(row: String, chosen: File): Intent {
        choose("Menu", "Settings", "Export and import", row)
        val asked = shadowOf(activity.get()).nextStartedActivityForResult.intent
        activity.pause().stop()
        shadowOf(activity.get()).receiveResult(asked, Activity.RESULT_OK, Intent().setData(Uri.fromFile(chosen)))
        activity.restart().resume()
        compose.waitUntil(60_000) {
            ShadowLooper.idleMainLooper()
            scene.question != null
        }
        think()
        return asked
    }

    @Test
    fun anExportIsImportedOnAnotherPhone() {
        start("josephine 2")
        play("2-1 s")
        val exported = position
        assertEquals("kabale-2024-10-04.json", pick("Export all games", file).getStringExtra(Intent.EXTRA_TITLE))
        assertShows("Your games have been saved in the file.")
        close()
        application.filesDir.resolve("saves").deleteRecursively()
        start("wasp 7")
        assertEquals(Intent.ACTION_OPEN_DOCUMENT, pick("Import games", file).action)
        assertShows("The games are imported")
        choose("OK")
        reopen()
        assertEquals(exported, position)
    }

    @Test
    fun anImportAsksWhichOfTwoGamesToGoOnWith() {
        start("josephine 2")
        play("2-1 s")
        val exported = position
        pick("Export all games", file)
        close()
        application.filesDir.resolve("saves").deleteRecursively()
        start("josephine 7")
        play("s")
        pick("Import games", file)
        assertNotEquals(exported, position)
        choose("Take the other game", "OK")
        assertEquals(exported, position)
    }

    @Test
    fun aFileThatCannotBeWrittenReadOrUsedIsToldOfAndChangesNothing() {
        start("wasp 1")
        val before = position
        file.writeBytes(ByteArray(40_000_000))
        for ((row, chosen, cause) in listOf(
            Triple("Export all games", file.resolve("inside a file"), "could not be saved"),
            Triple("Import games", file.resolve("inside a file"), "could not be read"),
            Triple("Import games", file, "larger than"),
        )) {
            pick(row, chosen)
            assertShows(cause)
            choose("OK", "Close")
        }
        assertEquals(before, position)
    }
}
