package app.kabale.ui

import androidx.compose.ui.awt.awtEventOrNull
import androidx.compose.ui.input.pointer.PointerEvent

internal actual val PointerEvent.clickCount: Int get() = awtEventOrNull?.clickCount ?: 1
