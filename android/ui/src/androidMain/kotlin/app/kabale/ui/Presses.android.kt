package app.kabale.ui

import androidx.compose.ui.input.pointer.PointerEvent

/** Android counts no clicks, not even a mouse's. */
internal actual val PointerEvent.clickCount: Int get() = 1
