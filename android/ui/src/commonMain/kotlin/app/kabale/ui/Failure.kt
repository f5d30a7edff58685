package app.kabale.ui

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.safeDrawingPadding
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.Button
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Surface
import androidx.compose.material3.Text
import androidx.compose.material3.darkColorScheme
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.produceState
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.LocalViewConfiguration
import androidx.compose.ui.semantics.paneTitle
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.dp
import kotlinx.coroutines.delay

/** Why the core could not be opened or has failed, and the label of the button that opens it anew. */
internal data class Failure(val text: String, val startAgainLabel: String?)

/** It stands in place of everything else. It is dark, since the system bars have the table's light icons. */
@Composable
internal fun FailureView(failure: Failure, startAgain: () -> Unit) {
    // No core can be asked whether a press is the second half of the one that failed, so the system's time decides.
    val doubleTapMillis: Long = LocalViewConfiguration.current.doubleTapTimeoutMillis
    val takesPresses: Boolean by produceState(false) {
        delay(doubleTapMillis)
        value = true
    }
    MaterialTheme(darkColorScheme()) {
        Surface(Modifier.fillMaxSize().semantics { paneTitle = failure.text }) {
            Column(
                Modifier.safeDrawingPadding().verticalScroll(rememberScrollState()).padding(24.dp),
                Arrangement.spacedBy(24.dp, Alignment.CenterVertically),
                Alignment.CenterHorizontally,
            ) {
                Text(failure.text, textAlign = TextAlign.Center)
                failure.startAgainLabel?.let { Button(startAgain, Modifier.heightIn(48.dp), enabled = takesPresses) { Text(it) } }
            }
        }
    }
}
