package app.kabale.ui

import androidx.compose.foundation.gestures.detectTapGestures
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.wrapContentSize
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.AlertDialog
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Text
import androidx.compose.material3.TextButton
import androidx.compose.runtime.Composable
import androidx.compose.runtime.remember
import androidx.compose.ui.Modifier
import androidx.compose.ui.input.pointer.pointerInput
import androidx.compose.ui.unit.dp
import androidx.compose.ui.window.DialogProperties
import app.kabale.core.Input
import app.kabale.core.Question

@Composable
internal fun QuestionView(question: Question, model: GameModel) {
    val presses: Presses = LocalPresses.current
    val dismiss: () -> Unit = { model.send(Input.Back) }
    // The backdrop is a part of the dialog, since the system would take any touch beside it as an answer, meant or not.
    val backdrop: Modifier = Modifier.fillMaxSize().then(remember(presses) { presses.inOtherWindow() }).onTap(question, dismiss)
    AlertDialog(
        onDismissRequest = dismiss,
        modifier = backdrop.wrapContentSize().padding(24.dp).onTap(Unit) {},
        properties = DialogProperties(dismissOnClickOutside = false, usePlatformDefaultWidth = false),
        title = { Text(question.title, style = MaterialTheme.typography.titleLarge) },
        text = { Text(question.text, Modifier.verticalScroll(rememberScrollState()), style = MaterialTheme.typography.bodyLarge) },
        dismissButton = { TextButton({ model.choose(question.cancel) }) { Text(question.cancel.label) } },
        confirmButton = {
            question.confirm?.let { TextButton({ model.choose(it) }) { Text(it.label, color = MaterialTheme.colorScheme.error) } }
        },
    )
}

/** It keeps the tap from whatever lies beneath. */
private fun Modifier.onTap(key: Any, action: () -> Unit): Modifier = pointerInput(key) { detectTapGestures { action() } }
