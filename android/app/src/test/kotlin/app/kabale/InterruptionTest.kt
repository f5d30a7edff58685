package app.kabale

import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.test.isPopup
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertNotEquals
import org.junit.Assert.assertNull
import org.junit.Assert.assertSame
import org.junit.Assert.assertTrue
import org.junit.Test
import org.robolectric.RuntimeEnvironment

class InterruptionTest : PhoneTest() {
    @Test
    fun aGameResumesFromItsFilesWithUndoAndRedo() {
        start("josephine 2")
        val positions = listOf("2-1", "8-7", "s").map { play(it).let { position } }
        choose("Undo")
        reopen()
        assertEquals(positions[1], position)
        choose("Redo")
        assertEquals(positions[2], position)
        choose("Undo", "Undo")
        assertEquals(positions[0], position)
    }

    @Test
    fun aWinShowsAndCountsOnceThroughRotationAndClosing() {
        val line = startWin("wasp")
        play(line.dropLast(1))
        reopen()
        assertShows("The hard part is done. Shall I play the rest for you?")
        play(line.takeLast(1))
        settle()
        resize(780, 360)
        assertShows("It came out!")
        reopen()
        assertShows("It came out!")
        choose("Undo", "Finish")
        assertStatistic("Won", "1")
    }

    @Test
    fun rotatingMidDragCancelsTheDrag() {
        start("wasp 1")
        val dealt = position
        touch {
            down(stop("5", 2).frame.center * density)
            moveTo(stop("1").frame.center * density)
        }
        assertTrue(scene.cards.cards.any { it.lifted })
        resize(780, 360)
        assertFalse(scene.cards.cards.any { it.lifted })
        assertEquals(dealt, position)
    }

    @Test
    fun rotatingClosesAnOpenMenu() {
        start("wasp 1")
        val (unrotated, upright) = activity.get() to control("Menu")
        choose("Menu")
        compose.onNode(isPopup()).assertExists()
        RuntimeEnvironment.setQualifiers("+w780dp-h360dp-land")
        activity.configurationChange()
        think()
        assertSame("the manifest keeps the activity through a rotation", unrotated, activity.get())
        assertNotEquals(upright, control("Menu"))
        compose.onNode(isPopup()).assertDoesNotExist()
    }

    @Test
    fun theRulesAndAnotherGameLeaveTheGameAsItWas() {
        start("wasp 1")
        play("5-1/2")
        val left = position
        choose("Menu", "Rules")
        activity.get().onBackPressedDispatcher.onBackPressed()
        think()
        assertNull(scene.page)
        assertFalse(activity.get().onBackPressedDispatcher.hasEnabledCallbacks())
        choose("Menu", "Choose game", "Josephine")
        tap(Offset(1f, 1f))
        assertNotEquals(left, position)
        choose("Menu", "Choose game", "Wasp")
        assertEquals(left, position)
        assertMoves(1)
    }

    @Test
    fun aDamagedSaveIsToldOfAndCostsNothing() {
        start("wasp 1")
        play("5-1/2")
        val left = position
        close()
        application.filesDir.resolve("saves/wasp.json").writeText("")
        open()
        assertShows("The file for Wasp was damaged.")
        choose("OK")
        assertEquals(left, position)
    }
}
