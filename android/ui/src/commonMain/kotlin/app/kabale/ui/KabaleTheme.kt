package app.kabale.ui

import androidx.compose.material3.ColorScheme
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Typography
import androidx.compose.material3.darkColorScheme
import androidx.compose.material3.lightColorScheme
import androidx.compose.runtime.Composable
import androidx.compose.runtime.remember
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.unit.sp
import app.kabale.core.Palette

/** A step larger than Material's, for older eyes, and then `zoom` times as large. */
private fun typography(zoom: Float): Typography {
    fun style(size: Int, weight: FontWeight = FontWeight.Normal): TextStyle =
        TextStyle(fontSize = (size * zoom).sp, lineHeight = (size * zoom * 1.35).sp, fontWeight = weight)
    return Typography(
        headlineSmall = style(24),
        titleLarge = style(22, FontWeight.SemiBold),
        titleMedium = style(17, FontWeight.SemiBold),
        bodyLarge = style(17),
        bodyMedium = style(15),
        labelLarge = style(16, FontWeight.SemiBold),
    )
}

@Composable
internal fun KabaleTheme(palette: Palette, textZoom: Float, content: @Composable () -> Unit) {
    MaterialTheme(remember(palette) { colors(palette) }, typography = remember(textZoom) { typography(textZoom) }, content = content)
}

private fun colors(palette: Palette): ColorScheme = (if (palette.dark) darkColorScheme() else lightColorScheme()).copy(
    primary = Color(palette.accent),
    onPrimary = Color(palette.onAccent),
    background = Color(palette.page),
    onBackground = Color(palette.text),
    surface = Color(palette.surface),
    surfaceContainer = Color(palette.surface),
    surfaceContainerHigh = Color(palette.surface),
    surfaceContainerHighest = Color(palette.page),
    onSurface = Color(palette.text),
    onSurfaceVariant = Color(palette.quietText),
    outline = Color(palette.quietText),
    outlineVariant = Color(palette.page),
    error = Color(palette.danger),
)
