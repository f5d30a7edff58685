package app.kabale.ui

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.background
import androidx.compose.foundation.clickable
import androidx.compose.foundation.interaction.MutableInteractionSource
import androidx.compose.foundation.interaction.collectIsPressedAsState
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.material3.ripple
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.focus.focusProperties
import androidx.compose.ui.geometry.toRect
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.input.InputMode
import androidx.compose.ui.input.InputModeManager
import androidx.compose.ui.input.pointer.PointerIcon
import androidx.compose.ui.input.pointer.pointerHoverIcon
import androidx.compose.ui.platform.LocalInputModeManager
import androidx.compose.ui.platform.LocalWindowInfo
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import app.kabale.core.Frame
import app.kabale.core.Repetition
import app.kabale.core.TableButton
import kotlinx.coroutines.delay

@Composable
internal fun ButtonView(button: TableButton, model: GameModel) {
    // A menu is placed for the window that it was opened in, so a rotation closes it.
    var isMenuOpen: Boolean by remember(LocalWindowInfo.current.containerSize) { mutableStateOf(false) }
    val frame: Frame = button.panel.frame
    val inputs: InputModeManager = LocalInputModeManager.current
    val color = Color(button.caption.color)
    val presses: MutableInteractionSource = remember { MutableInteractionSource() }
    val isPressed: Boolean by presses.collectIsPressedAsState()
    var hasRepeated: Boolean by remember { mutableStateOf(false) }
    LaunchedEffect(isPressed) {
        hasRepeated = false
        val repetition: Repetition = button.repetition?.takeIf { isPressed } ?: return@LaunchedEffect
        delay(repetition.delayMillis.toLong())
        while (true) {
            hasRepeated = true
            model.choose(button.command)
            delay(repetition.intervalMillis.toLong())
        }
    }
    Box(Modifier.at(frame)) {
        Box(
            Modifier
                .fillMaxSize()
                .clip(RoundedCornerShape(button.panel.radius.dp))
                .background(Color(button.panel.color))
                .pointerHoverIcon(if (button.enabled) PointerIcon.Hand else PointerIcon.Default)
                // A mouse gives a button no focus, so that the space bar goes on dealing after a click on Undo.
                .focusProperties { canFocus = inputs.inputMode == InputMode.Keyboard }
                .clickable(presses, ripple(color = color), button.enabled, role = Role.Button) {
                    isMenuOpen = button.menu.isNotEmpty()
                    if (!isMenuOpen && !hasRepeated) model.choose(button.command)
                }.semantics { contentDescription = button.command.label },
        ) {
            button.icon?.let { icon ->
                Canvas(Modifier.at(icon.frame, frame)) { with(model.art) { draw(icon.drawing, size.toRect(), color) } }
            }
            button.picture?.let { picture ->
                Canvas(Modifier.at(picture.frame, frame)) { with(model.art) { draw(picture.drawing, size.toRect()) } }
            }
            CaptionView(button.caption, frame)
            button.details.forEach { CaptionView(it, frame) }
        }
        MenuView(button.menu, isMenuOpen, model) { isMenuOpen = false }
    }
}
