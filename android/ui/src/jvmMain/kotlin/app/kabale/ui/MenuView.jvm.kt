package app.kabale.ui

import androidx.compose.material3.DropdownMenu
import androidx.compose.material3.MaterialTheme
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import java.awt.EventQueue
import java.awt.event.MouseEvent

@Composable
internal actual fun MenuWindow(isOpen: Boolean, close: () -> Unit, presses: Presses, modifier: Modifier, content: @Composable () -> Unit) {
    // Compose doesn't say whether a click or a key asks for this, but it asks while AWT is handling that event.
    val closeUnlessSlip: () -> Unit = {
        val click: MouseEvent? = EventQueue.getCurrentEvent() as? MouseEvent
        if (click == null || presses.reportOnScreen(null, click.clickCount)) close()
    }
    DropdownMenu(isOpen, closeUnlessSlip, modifier, shape = MaterialTheme.shapes.medium) { content() }
}
