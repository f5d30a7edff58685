package app.kabale

import android.annotation.SuppressLint
import android.content.Intent
import android.view.KeyEvent
import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.test.isHeading
import androidx.compose.ui.test.onNodeWithTag
import androidx.core.net.toUri
import org.junit.Assert.assertEquals
import org.junit.Test
import org.robolectric.Robolectric
import org.robolectric.Shadows.shadowOf
import org.robolectric.shadows.ShadowLooper
import java.io.ByteArrayOutputStream

// The app only looks for itself, which takes no declaration.
@SuppressLint("QueryPermissionsNeeded")
class ArrivalTest : PhoneTest() {
    private fun awaitQuestion() = compose.waitUntil(60_000) {
        ShadowLooper.idleMainLooper()
        model.scene?.question != null
    }

    @Test
    fun aSharedDealOpensFromAMessageOrALinkAndAsksBeforeGivingUpAGame() {
        val message = Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, "Kabale: Josephine #77")
        assertEquals(1, application.packageManager.queryIntentActivities(message, 0).size)
        activity = Robolectric.buildActivity(MainActivity::class.java, message).setup()
        think()
        assertEquals("Josephine", scene.buttons[0].caption.text)
        pressKey(KeyEvent.KEYCODE_D)
        activity.newIntent(Intent(Intent.ACTION_VIEW, "https://example.org/#josephine/5".toUri()))
        awaitQuestion()
        choose("Give up")
        assertEquals("Home screen. On the table: Josephine. Unchecked · no. 5", scene.buttons[0].command.label)
    }

    @Test
    fun anExportedFileOpens() {
        start("wasp 1")
        play("s")
        val (file, contents) = "content://files/kabale.json".toUri() to ByteArrayOutputStream()
        model.exportTo { contents }
        awaitQuestion()
        choose("OK")
        close()
        application.filesDir.resolve("saves").deleteRecursively()
        start("wasp 7")
        shadowOf(application.contentResolver).registerInputStream(file, contents.toByteArray().inputStream())
        val opening = Intent(Intent.ACTION_VIEW).setDataAndType(file, "application/json")
        assertEquals(1, application.packageManager.queryIntentActivities(opening, 0).size)
        activity.newIntent(opening)
        awaitQuestion()
        assertEquals("Import these games?", scene.question?.title)
    }

    @Test
    fun talkBackCanSkipFromPileToPileAndAskForAHintFromAnyCard() {
        start("wasp 1")
        assertEquals(8, compose.onAllNodes(isHeading()).fetchSemanticsNodes().size)
        val actions = compose.onNodeWithTag(stop("3").id).fetchSemanticsNode().config[SemanticsActions.CustomActions]
        compose.runOnIdle { actions.single { it.label == "Hint" }.action() }
        think()
        assertShows("Hint sees all cards")
    }
}
