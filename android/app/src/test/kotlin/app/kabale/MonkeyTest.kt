package app.kabale

import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.test.click
import androidx.compose.ui.test.hasClickAction
import androidx.compose.ui.test.isRoot
import androidx.compose.ui.test.onLast
import androidx.compose.ui.test.performClick
import androidx.compose.ui.test.performTouchInput
import app.kabale.core.Input
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Test
import kotlin.random.Random

class MonkeyTest : PhoneTest() {
    @Test
    fun randomTouchesRotationsAndRestartsLoseNothing() {
        val random = Random(1)
        start("josephine 2")
        val seen = mutableSetOf(position)
        repeat(300) {
            val view = activity.get().window.decorView
            fun point() = Offset(random.nextFloat() * view.width, random.nextFloat() * view.height) / density
            val isCovered = compose.onAllNodes(isRoot()).fetchSemanticsNodes().size > 1
            when (random.nextInt(30)) {
                0 -> position.let { before ->
                    reopen()
                    assertEquals(before, position)
                }

                1 -> listOf(320 to 568, 780 to 360, 360 to 780, 1280 to 800).random(random).let { resize(it.first, it.second) }

                2, 3 -> model.send(Input.Back)

                in 4..11 -> compose.onAllNodes(hasClickAction()).let { it[random.nextInt(it.fetchSemanticsNodes().size)].performClick() }

                in 12..18 if !isCovered -> drag(point(), point())

                else -> compose.onAllNodes(isRoot()).onLast().performTouchInput {
                    click(
                        Offset(
                            random.nextFloat() * width,
                            random.nextFloat() * height,
                        ),
                    )
                }
            }
            think()
            assertTrue(scene.cards.cards.size in listOf(52, 104))
            seen += position
        }
        assertTrue("only ${seen.size} positions were reached", seen.size > 5)
    }
}
