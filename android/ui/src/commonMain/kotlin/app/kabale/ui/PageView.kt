package app.kabale.ui

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.FlowRow
import androidx.compose.foundation.layout.PaddingValues
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.safeDrawingPadding
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.lazy.LazyColumn
import androidx.compose.foundation.lazy.items
import androidx.compose.material3.HorizontalDivider
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Surface
import androidx.compose.material3.Text
import androidx.compose.material3.TextButton
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.paneTitle
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import app.kabale.core.ItemGroup
import app.kabale.core.OpenPage
import app.kabale.core.PageRow

private val readableWidth: Modifier = Modifier.widthIn(max = 640.dp).fillMaxWidth()

@Composable
internal fun PageView(page: OpenPage, model: GameModel) {
    Surface(Modifier.fillMaxSize().semantics { paneTitle = page.title }, color = MaterialTheme.colorScheme.background) {
        Column(Modifier.safeDrawingPadding(), horizontalAlignment = Alignment.CenterHorizontally) {
            TitleBar(page, model)
            LazyColumn(
                Modifier.fillMaxSize(),
                contentPadding = PaddingValues(start = 12.dp, top = 4.dp, end = 12.dp, bottom = 24.dp),
                verticalArrangement = Arrangement.spacedBy(18.dp),
                horizontalAlignment = Alignment.CenterHorizontally,
            ) { items(page.groups) { GroupView(it, model) } }
        }
    }
}

/** The buttons move to a line of their own when large text leaves them no room. */
@Composable
private fun TitleBar(page: OpenPage, model: GameModel) {
    FlowRow(readableWidth.padding(horizontal = 12.dp, vertical = 4.dp), itemVerticalAlignment = Alignment.CenterVertically) {
        Text(page.title, Modifier.padding(horizontal = 4.dp).semantics { heading() }, style = MaterialTheme.typography.titleLarge)
        Spacer(Modifier.weight(1f))
        listOfNotNull(page.back, page.close).forEach { TextButton({ model.choose(it) }) { Text(it.label) } }
    }
}

@Composable
private fun GroupView(group: ItemGroup, model: GameModel) {
    Column(readableWidth) {
        group.title?.let {
            val modifier: Modifier = Modifier.padding(start = 16.dp, bottom = 6.dp).semantics { heading() }
            Text(it, modifier, MaterialTheme.colorScheme.primary, style = MaterialTheme.typography.labelLarge)
        }
        if (group.isTiled) return@Column TilesView(group.items.map { it.row }.filterIsInstance<PageRow.Fact>())
        Surface(shape = MaterialTheme.shapes.large) {
            Column {
                group.items.forEachIndexed { index, item ->
                    if (index > 0) HorizontalDivider()
                    RowView(item, model)
                }
            }
        }
    }
}
