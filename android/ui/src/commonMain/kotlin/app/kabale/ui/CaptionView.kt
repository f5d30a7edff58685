package app.kabale.ui

import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.text.BasicText
import androidx.compose.foundation.text.TextAutoSize
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.key
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.Density
import androidx.compose.ui.unit.sp
import app.kabale.core.Caption
import app.kabale.core.Frame
import app.kabale.core.Justify

private const val SMALLEST_SIZE: Float = 12f

@Composable
internal fun CaptionView(caption: Caption, parent: Frame? = null) {
    val align: TextAlign =
        when (caption.justify) {
            Justify.LEFT -> TextAlign.Left
            Justify.CENTER -> TextAlign.Center
            Justify.RIGHT -> TextAlign.Right
        }
    val weight: FontWeight = if (caption.bold) FontWeight.SemiBold else FontWeight.Normal
    val size: Float = caption.size.coerceAtLeast(SMALLEST_SIZE)
    // The core has already scaled the text.
    CompositionLocalProvider(LocalDensity provides Density(LocalDensity.current.density, fontScale = 1f)) {
        Box(Modifier.at(caption.frame, parent).then(if (caption.spoken) Modifier else Modifier.clearAndSetSemantics {}), Alignment.Center) {
            // A text keeps its old size when only `autoSize` changes.
            key(size) {
                BasicText(
                    caption.text,
                    Modifier.fillMaxWidth(),
                    TextStyle(Color(caption.color), fontWeight = weight, textAlign = align, fontFeatureSettings = "tnum"),
                    maxLines = caption.lines,
                    autoSize = TextAutoSize.StepBased(SMALLEST_SIZE.sp, size.sp, (size / 30).sp),
                )
            }
        }
    }
}
