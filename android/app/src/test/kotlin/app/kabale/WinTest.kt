package app.kabale

import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.test.onNodeWithTag
import androidx.compose.ui.test.performSemanticsAction
import org.junit.Assert.assertTrue
import org.junit.Test

class WinTest : PhoneTest() {
    @Test
    fun waspIsWonByTapsAndDrags() = winByTouch("wasp")

    @Test
    fun josephineIsWonByTapsAndDrags() = winByTouch("josephine")

    @Test
    fun klondikeWithThreeCardsIsWonByTapsAndDrags() = winByTouch("klondike-three")

    @Test
    fun freeCellIsWonByTapsAndDrags() = winByTouch("freecell")

    @Test
    fun pyramidIsWonByTapsAndDrags() = winByTouch("pyramid")

    @Test
    fun triPeaksIsWonByTapsAndDrags() = winByTouch("tripeaks")

    @Test
    fun waspIsWonByHintsAlone() = winByHints("Wasp")

    @Test
    fun josephineIsWonByHintsAlone() = winByHints("Josephine")

    @Test
    fun waspIsWonByAccessibilityActionsAlone() {
        for (move in startWin("wasp")) {
            if (move == "s") {
                compose.onNodeWithTag("pile-s").performSemanticsAction(SemanticsActions.OnClick)
                continue
            }
            val (from, to, count) = "$move/1".split('-', '/')
            val actions = compose.onNodeWithTag(stop(from, count.toInt()).id).fetchSemanticsNode().config[SemanticsActions.CustomActions]
            compose.runOnIdle { assertTrue(actions.single { it.label.endsWith("column $to") }.action()) }
        }
        settle()
        assertShows("It came out!")
    }

    private fun winByTouch(game: String) {
        play(startWin(game))
        settle()
        assertShows("It came out!")
        assertStatistic("Won without help", "1")
    }

    private fun winByHints(game: String) {
        open(assisted = false)
        choose(scene.buttons.single { it.command.label.startsWith("Play $game") }.command.label)
        while (scene.buttons.single { it.command.label == "Hint" }.enabled) {
            choose("Hint")
            assertShows("Can come out")
            choose("Play it")
        }
        settle()
        assertShows("with help along the way")
    }
}
