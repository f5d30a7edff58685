package app.kabale.ui

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.IntrinsicSize
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Surface
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.dp
import app.kabale.core.PageRow

@Composable
internal fun TilesView(facts: List<PageRow.Fact>) {
    val across: Int = if (LocalDensity.current.fontScale > 1.2f || facts.size % 3 != 0) 2 else 3
    Column(verticalArrangement = Arrangement.spacedBy(8.dp)) {
        facts.chunked(across).forEach { row ->
            Row(Modifier.height(IntrinsicSize.Min), Arrangement.spacedBy(8.dp)) {
                row.forEach { TileView(it, Modifier.weight(1f).fillMaxHeight()) }
            }
        }
    }
}

@Composable
private fun TileView(fact: PageRow.Fact, modifier: Modifier) {
    Surface(modifier.semantics(mergeDescendants = true) {}, shape = MaterialTheme.shapes.large) {
        Column(Modifier.padding(horizontal = 6.dp, vertical = 12.dp), Arrangement.SpaceBetween, Alignment.CenterHorizontally) {
            Text(fact.label, textAlign = TextAlign.Center, style = MaterialTheme.typography.bodyMedium)
            Text(fact.value, color = MaterialTheme.colorScheme.primary, style = MaterialTheme.typography.headlineSmall)
        }
    }
}
