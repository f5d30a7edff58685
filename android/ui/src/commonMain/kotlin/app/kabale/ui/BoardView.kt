package app.kabale.ui

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.foundation.verticalScroll
import androidx.compose.runtime.Composable
import androidx.compose.runtime.key
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.graphics.Brush
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.input.pointer.pointerInput
import androidx.compose.ui.semantics.isTraversalGroup
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.semantics.traversalIndex
import androidx.compose.ui.unit.dp
import androidx.compose.ui.zIndex
import app.kabale.core.Lighting
import app.kabale.core.Panel
import app.kabale.core.Sheet
import app.kabale.core.Sprite

/** Captions and buttons lie above every card at rest. */
private const val CHROME_Z: Float = 1000f

/** This is added for a card that is lifted or travelling. */
internal const val ALOFT_Z: Float = 2000f

@Composable
internal fun BoardView(scene: Scene, model: GameModel, finger: FingerTracker, modifier: Modifier = Modifier) {
    val sheet: Sheet? = scene.sheet
    Box(modifier.fillMaxSize().followMouse(model).semantics { isTraversalGroup = true }) {
        Cloth(if (sheet == null) scene.slots else emptyList(), scene.lighting, model, finger)
        MoveCards(model.cards)
        if (sheet == null) {
            Cards(model)
            scene.veil?.let { Box(Modifier.zIndex(it.z.toFloat()).fillMaxSize().background(Color(it.color))) }
            Furniture(scene, model)
            HoverView(model, Modifier.zIndex(CHROME_Z))
        } else {
            key(sheet.id) {
                Box(Modifier.fillMaxSize().verticalScroll(rememberScrollState()).height(sheet.height.dp)) { Furniture(scene, model) }
            }
        }
    }
}

/** All that lies above the cards, or on a sheet in their place. */
@Composable
private fun Furniture(scene: Scene, model: GameModel) {
    Overlay(order = 0) {
        Canvas(Modifier.fillMaxSize()) { draw(scene.arrows) }
        scene.panels.forEach { PanelView(it) }
        scene.captions.forEach { CaptionView(it) }
    }
    Overlay(order = 1) { StopsView(scene.stops, scene.hint, model) }
    Overlay(order = 2) { scene.buttons.forEach { key(it.command.action) { ButtonView(it, model) } } }
}

/** A layer of its own, so that the clock redraws nothing else, and a screen reader takes the layers in `order`. */
@Composable
private fun Overlay(order: Int, content: @Composable () -> Unit) {
    Box(
        Modifier.zIndex(CHROME_Z).fillMaxSize().graphicsLayer().semantics {
            isTraversalGroup = true
            traversalIndex = order.toFloat()
        },
    ) { content() }
}

/** It takes every touch that no button does. */
@Composable
private fun Cloth(slots: List<Sprite>, lighting: Lighting, model: GameModel, finger: FingerTracker) {
    Canvas(Modifier.zIndex(-1f).fillMaxSize().graphicsLayer().pointerInput(finger) { finger.track(this) }) {
        val colors: List<Color> = listOf(Color(lighting.lit), Color(lighting.shaded))
        drawRect(Brush.radialGradient(colors, Offset(lighting.x, lighting.y) * density, lighting.radius * density))
        with(model.art) { slots.forEach { draw(it, density) } }
    }
}

@Composable
internal fun PanelView(panel: Panel) {
    Box(Modifier.at(panel.frame).background(Color(panel.color), RoundedCornerShape(panel.radius.dp)))
}
