package app.kabale.ui

import android.annotation.SuppressLint
import android.view.MotionEvent
import android.view.View
import android.view.WindowManager.LayoutParams
import androidx.compose.material3.DropdownMenu
import androidx.compose.material3.MaterialTheme
import androidx.compose.runtime.Composable
import androidx.compose.runtime.SideEffect
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.platform.LocalView
import androidx.compose.ui.window.PopupProperties

/** Unless the window can split touches, a finger goes through it to the table while a thumb rests there. */
private val properties: PopupProperties = PopupProperties(flags = LayoutParams.FLAG_WATCH_OUTSIDE_TOUCH or LayoutParams.FLAG_SPLIT_TOUCH)

@Composable
internal actual fun MenuWindow(isOpen: Boolean, close: () -> Unit, presses: Presses, modifier: Modifier, content: @Composable () -> Unit) {
    DropdownMenu(isOpen, close, modifier, properties = properties, shape = MaterialTheme.shapes.medium) {
        val window: View = LocalView.current.rootView
        SideEffect { window.keepOpenOnSlips(presses) }
        content()
    }
}

/** The listener gets the touches that miss the menu, before the window closes for them. It makes no click of its own. */
@SuppressLint("ClickableViewAccessibility")
private fun View.keepOpenOnSlips(presses: Presses): Unit = setOnTouchListener { _, touch ->
    touch.actionMasked == MotionEvent.ACTION_DOWN && !presses.reportOnScreen(Offset(touch.rawX, touch.rawY), count = 1)
}
