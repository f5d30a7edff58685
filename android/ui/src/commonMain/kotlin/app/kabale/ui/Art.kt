package app.kabale.ui

import androidx.compose.foundation.layout.absoluteOffset
import androidx.compose.foundation.layout.size
import androidx.compose.runtime.Immutable
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Rect
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.Path
import androidx.compose.ui.graphics.StrokeCap
import androidx.compose.ui.graphics.StrokeJoin
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.drawscope.DrawStyle
import androidx.compose.ui.graphics.drawscope.Fill
import androidx.compose.ui.graphics.drawscope.Stroke
import androidx.compose.ui.graphics.drawscope.scale
import androidx.compose.ui.graphics.drawscope.withTransform
import androidx.compose.ui.unit.dp
import app.kabale.core.Drawing
import app.kabale.core.Frame
import app.kabale.core.Layer
import app.kabale.core.PathStep
import app.kabale.core.Sprite

private class Picture(val drawing: Drawing) {
    val paths: List<Path> = drawing.layers.map(::path)
}

/** One edition of the core's drawings. Each is fetched and made into paths when it is first needed. */
@Immutable
internal class Art(private val fetch: (Int) -> Drawing?) {
    private val pictures: MutableMap<Int, Picture> = mutableMapOf()

    fun DrawScope.draw(index: Int, into: Rect, tint: Color? = null) {
        val picture: Picture = pictures.getOrPut(index) { Picture(fetch(index) ?: return) }
        val drawing: Drawing = picture.drawing
        withTransform({
            translate(into.left, into.top)
            scale(into.width / drawing.width, into.height / drawing.height, Offset.Zero)
        }) {
            drawing.layers.zip(picture.paths) { layer, path -> drawPath(path, tint ?: Color(layer.color), style = style(layer)) }
        }
    }

    /** `unit` is the pixels to one unit of the sprite's frame. */
    fun DrawScope.draw(sprite: Sprite, unit: Float) {
        val into: Rect = sprite.frame.let { Rect(Offset(it.x, it.y) * unit, Size(it.width, it.height) * unit) }
        listOfNotNull(sprite.drawing, sprite.overlay).forEach { draw(it, into) }
    }
}

/** Layers that are in dp already. */
internal fun DrawScope.draw(layers: List<Layer>): Unit = scale(density, Offset.Zero) {
    layers.forEach { drawPath(path(it), Color(it.color), style = style(it)) }
}

private fun style(layer: Layer): DrawStyle =
    if (layer.stroke > 0) Stroke(layer.stroke, cap = StrokeCap.Round, join = StrokeJoin.Round) else Fill

private fun path(layer: Layer): Path = Path().apply {
    for (step in layer.steps) {
        when (step) {
            is PathStep.Start -> moveTo(step.x, step.y)
            is PathStep.Line -> lineTo(step.x, step.y)
            is PathStep.Curve -> cubicTo(step.x1, step.y1, step.x2, step.y2, step.x, step.y)
            is PathStep.Close -> close()
        }
    }
}

/** Puts something in `frame`, inside a box that is itself at `parent`. */
internal fun Modifier.at(frame: Frame, parent: Frame? = null): Modifier =
    absoluteOffset((frame.x - (parent?.x ?: 0f)).dp, (frame.y - (parent?.y ?: 0f)).dp).size(frame.width.dp, frame.height.dp)
