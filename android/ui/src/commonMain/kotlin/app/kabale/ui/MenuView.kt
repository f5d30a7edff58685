package app.kabale.ui

import androidx.compose.material3.DropdownMenuItem
import androidx.compose.material3.HorizontalDivider
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.remember
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.alpha
import app.kabale.core.MenuItem

@Composable
internal fun MenuView(items: List<MenuItem>, isOpen: Boolean, model: GameModel, close: () -> Unit) {
    val presses: Presses = LocalPresses.current
    MenuWindow(isOpen, close, presses, remember(presses) { presses.inOtherWindow() }) { items.forEach { MenuItemView(it, model, close) } }
}

/** The platform's dropdown menu. It reports a press outside it to `presses`, and closes only if that was meant. */
@Composable
internal expect fun MenuWindow(isOpen: Boolean, close: () -> Unit, presses: Presses, modifier: Modifier, content: @Composable () -> Unit)

@Composable
private fun MenuItemView(item: MenuItem, model: GameModel, close: () -> Unit) {
    if (item.startsGroup) HorizontalDivider(Modifier.alpha(0.35f), color = MaterialTheme.colorScheme.outline)
    DropdownMenuItem(
        text = { Text(item.command.label, style = MaterialTheme.typography.bodyLarge) },
        onClick = {
            close()
            model.choose(item.command)
        },
        leadingIcon = { FigureView(item.icon, model, Modifier.alpha(if (item.enabled) 1f else 0.38f)) },
        enabled = item.enabled,
    )
}
