package app.kabale

import androidx.compose.ui.geometry.Offset
import org.junit.Test

class ReviewTest : PhoneTest() {
    @Test
    fun theTableFollowsAFingerAlongTheGraphAndPlayGoesOnFromThere() {
        val (deal, line) = recordedLoss("wasp")
        start(deal)
        play(line)
        settle()
        choose("What went wrong?")
        assertShows("Move 10 · A mistake")
        choose("See it: move 10")
        val graph = stop("graph").frame
        touch {
            down(graph.center * density)
            moveTo(Offset(graph.x, graph.center.y) * density)
        }
        assertShows("Move 1 of 18")
        touch { up() }
        choose("Next move", "More", "Play on from here")
        assertMoves(1)
    }
}
