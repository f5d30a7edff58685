package app.kabale.ui

import androidx.compose.animation.AnimatedContent
import androidx.compose.animation.core.tween
import androidx.compose.animation.fadeIn
import androidx.compose.animation.fadeOut
import androidx.compose.animation.togetherWith
import androidx.compose.foundation.isSystemInDarkTheme
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.PaddingValues
import androidx.compose.foundation.layout.WindowInsets
import androidx.compose.foundation.layout.asPaddingValues
import androidx.compose.foundation.layout.displayCutout
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.systemBars
import androidx.compose.foundation.layout.union
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.remember
import androidx.compose.ui.Modifier
import androidx.compose.ui.input.pointer.pointerInput
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.unit.Density
import androidx.compose.ui.unit.LayoutDirection
import app.kabale.core.Device

/** The whole app. It fills the window, under the system bars too. */
@Composable
fun GameScreen(model: GameModel, language: String, reduceMotion: Boolean, assistive: Boolean) {
    BoxWithConstraints(Modifier.fillMaxSize()) {
        // The keyboard is left out: it only ever covers a page.
        val insets: PaddingValues = WindowInsets.systemBars.union(WindowInsets.displayCutout).asPaddingValues()
        val device =
            Device(
                width = maxWidth.value,
                height = maxHeight.value,
                insetLeft = insets.calculateLeftPadding(LayoutDirection.Ltr).value,
                insetTop = insets.calculateTopPadding().value,
                insetRight = insets.calculateRightPadding(LayoutDirection.Ltr).value,
                insetBottom = insets.calculateBottomPadding().value,
                textScale = LocalDensity.current.fontScale,
                language = language,
                dark = isSystemInDarkTheme(),
                reduceMotion = reduceMotion,
                assistive = assistive,
            )
        LaunchedEffect(device) { model.configure(device) }
        model.failure?.let { FailureView(it, model::startAgain) } ?: Game(model)
    }
}

@Composable
private fun Game(model: GameModel) {
    val density: Density = LocalDensity.current
    val finger: FingerTracker = remember(model) { FingerTracker(model) }
    val presses: Presses = remember(finger, density) { Presses(model, finger, density) }
    Box(Modifier.fillMaxSize().then(presses.inMainWindow)) {
        CompositionLocalProvider(LocalPresses provides presses) { LatestScene(model, finger) }
    }
}

@Composable
private fun LatestScene(model: GameModel, finger: FingerTracker) {
    val scene: Scene = model.scene ?: return
    KabaleTheme(scene.palette, scene.textZoom) {
        BoardView(scene, model, finger, if (scene.page == null) Modifier else Modifier.clearAndSetSemantics {})
        val millis: Int = scene.motion.turnMillis
        AnimatedContent(
            scene.page,
            Modifier.fillMaxSize(),
            { fadeIn(tween(millis)) togetherWith fadeOut(tween(millis, if (targetState == null) 0 else millis)) using null },
            contentKey = { it?.id },
        ) { page ->
            page?.let { PageView(it, model) }
            // A page that is fading away must not take the second half of a double tap.
            if (page != null && page.id != scene.page?.id) Box(Modifier.fillMaxSize().pointerInput(Unit) {})
        }
        scene.question?.let { QuestionView(it, model) }
    }
}
