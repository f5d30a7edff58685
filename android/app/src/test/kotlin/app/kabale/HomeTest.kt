package app.kabale

import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.test.ExperimentalTestApi
import androidx.compose.ui.test.assertIsDisplayed
import androidx.compose.ui.test.assertIsNotDisplayed
import androidx.compose.ui.test.onNodeWithContentDescription
import androidx.compose.ui.test.onNodeWithText
import androidx.compose.ui.test.onRoot
import androidx.compose.ui.test.performMouseInput
import androidx.compose.ui.test.swipe
import org.junit.Assert.assertNull
import org.junit.Test

class HomeTest : PhoneTest() {
    @Test
    fun aFingerThatStartsOnAButtonScrollsTheHomeScreenToTheLastGame() {
        open()
        val last = compose.onNodeWithContentDescription("Spiderette. Very hard").assertIsNotDisplayed()
        repeat(6) { touch { swipe(Offset(180f, 600f) * density, Offset(180f, 100f) * density) } }
        last.assertIsDisplayed().press()
        think()
        assertNull(scene.sheet)
        assertShows("To win, gather each suit")
    }

    @OptIn(ExperimentalTestApi::class)
    @Test
    fun aMouseGetsATooltipAndItsOwnWords() {
        start("wasp 1")
        compose.onRoot().performMouseInput { enter(control("Hint").center * density) }
        // A tooltip is hidden from screen readers, so only the unmerged tree has it.
        compose.onNodeWithText("Show me a good move (H)", useUnmergedTree = true).assertExists()
        assertShows("Click a card")
    }
}
