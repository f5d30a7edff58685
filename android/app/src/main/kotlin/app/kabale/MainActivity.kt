package app.kabale

import android.content.Intent
import android.graphics.Color
import android.graphics.Rect
import android.os.Build
import android.os.Bundle
import android.provider.Settings
import android.view.KeyEvent
import android.view.accessibility.AccessibilityManager
import androidx.activity.ComponentActivity
import androidx.activity.SystemBarStyle
import androidx.activity.compose.BackHandler
import androidx.activity.compose.setContent
import androidx.activity.enableEdgeToEdge
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.derivedStateOf
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.runtime.snapshotFlow
import androidx.compose.ui.platform.LocalConfiguration
import app.kabale.core.Frame
import app.kabale.core.Input
import app.kabale.ui.GameModel
import app.kabale.ui.GameScreen

class MainActivity : ComponentActivity() {
    private val model: GameModel by lazy { applicationContext.model }
    private val accessibility: AccessibilityManager get() = getSystemService(AccessibilityManager::class.java)
    private lateinit var feedback: AndroidFeedback
    private var isAssisted: Boolean by mutableStateOf(false)
    private var reducesMotion: Boolean by mutableStateOf(false)
    private val assistanceListener: AccessibilityManager.AccessibilityStateChangeListener =
        AccessibilityManager.AccessibilityStateChangeListener { isAssisted = it }

    override fun onCreate(savedInstanceState: Bundle?) {
        super.onCreate(savedInstanceState)
        feedback = AndroidFeedback(this, model)
        showBars(overLight = false)
        accessibility.addAccessibilityStateChangeListener(assistanceListener)
        if (savedInstanceState == null) model.receive(intent, applicationContext.contentResolver)
        setContent {
            SystemSurroundings()
            GameScreen(model, LocalConfiguration.current.locales[0].toLanguageTag(), reducesMotion, isAssisted)
        }
    }

    override fun onNewIntent(intent: Intent) {
        super.onNewIntent(intent)
        model.receive(intent, applicationContext.contentResolver)
    }

    override fun onResume() {
        super.onResume()
        isAssisted = accessibility.isEnabled
        reducesMotion = Settings.Global.getFloat(contentResolver, Settings.Global.ANIMATOR_DURATION_SCALE, 1f) == 0f
        model.resume(feedback)
    }

    override fun onPause() {
        model.pause()
        super.onPause()
    }

    override fun onDestroy() {
        accessibility.removeAccessibilityStateChangeListener(assistanceListener)
        feedback.release()
        super.onDestroy()
    }

    override fun onKeyDown(keyCode: Int, event: KeyEvent): Boolean = model.receive(event) || super.onKeyDown(keyCode, event)

    /** Keeps the back gesture and the system bars in step with the screen. */
    @Composable
    private fun SystemSurroundings() {
        val catchesBack: Boolean by remember { derivedStateOf { model.scene?.catchesBack == true } }
        BackHandler(catchesBack) { model.send(Input.Back) }
        LaunchedEffect(Unit) {
            snapshotFlow { model.scene?.let { it.page != null && !it.palette.dark } == true }.collect(::showBars)
        }
        LaunchedEffect(Unit) {
            snapshotFlow { model.scene?.guardedEdges.orEmpty() }.collect(::keepBackGestureOff)
        }
    }

    private fun showBars(overLight: Boolean) {
        val style: SystemBarStyle =
            if (overLight) SystemBarStyle.light(Color.TRANSPARENT, Color.TRANSPARENT) else SystemBarStyle.dark(Color.TRANSPARENT)
        enableEdgeToEdge(style, style)
    }

    /** A drag from an outer column would otherwise go back. */
    private fun keepBackGestureOff(places: List<Frame>) {
        if (Build.VERSION.SDK_INT < Build.VERSION_CODES.Q) return
        val pixels: (Float) -> Int = { (it * resources.displayMetrics.density).toInt() }
        window.decorView.systemGestureExclusionRects =
            places.map { Rect(pixels(it.x), pixels(it.y), pixels(it.x + it.width), pixels(it.y + it.height)) }
    }
}
