package app.kabale.ui

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.clickable
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.ColumnScope
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.RowScope
import androidx.compose.foundation.layout.aspectRatio
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.selection.selectable
import androidx.compose.foundation.selection.toggleable
import androidx.compose.foundation.text.KeyboardActions
import androidx.compose.foundation.text.KeyboardOptions
import androidx.compose.material3.Button
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.OutlinedTextField
import androidx.compose.material3.RadioButton
import androidx.compose.material3.Switch
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.saveable.rememberSaveable
import androidx.compose.runtime.setValue
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.focus.FocusRequester
import androidx.compose.ui.focus.focusRequester
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.input.ImeAction
import androidx.compose.ui.unit.dp
import app.kabale.core.Figure
import app.kabale.core.Input
import app.kabale.core.PageItem
import app.kabale.core.PageRow

private val oneStop: Modifier = Modifier.semantics(mergeDescendants = true) {}

@Composable
internal fun RowView(item: PageItem, model: GameModel) {
    when (val row: PageRow = item.row) {
        is PageRow.Paragraph -> {
            Stack(oneStop) {
                row.lead?.let { Text(it, style = MaterialTheme.typography.titleMedium) }
                Text(row.text)
            }
        }

        is PageRow.Illustration -> {
            Stack(oneStop) {
                FigureView(row.figure, model, Modifier.align(Alignment.CenterHorizontally).padding(vertical = 6.dp))
                Text(row.text)
            }
        }

        is PageRow.Link -> {
            LinkView(row, model)
        }

        is PageRow.Flag -> {
            Line(Modifier.toggleable(row.on, role = Role.Switch) { model.choose(row.command) }) {
                Words(row.command.label, row.detail)
                Switch(row.on, null)
            }
        }

        is PageRow.Choice -> {
            Line(Modifier.selectable(row.chosen, role = Role.RadioButton) { model.choose(row.command) }) {
                RadioButton(row.chosen, null)
                Words(row.command.label, row.detail)
                item.sample?.let { FigureView(it, model) }
            }
        }

        is PageRow.Fact -> {
            Line(oneStop) {
                Words(row.label)
                Text(row.value, style = MaterialTheme.typography.titleMedium)
            }
        }

        is PageRow.Entry -> {
            EntryView(row, model)
        }

        is PageRow.Share -> {
            Stack { Button({ model.share(row.text) }, Modifier.fillMaxWidth().heightIn(48.dp)) { Text(row.label) } }
        }

        is PageRow.Danger -> {
            Line(Modifier.clickable(role = Role.Button) { model.choose(row.command) }) {
                Words(row.command.label, color = MaterialTheme.colorScheme.error)
            }
        }
    }
}

@Composable
private fun LinkView(link: PageRow.Link, model: GameModel) {
    // Large text needs the whole width, so the picture goes above it.
    val isFigureAbove: Boolean = LocalDensity.current.fontScale > 1.4f
    Column(Modifier.clickable(role = Role.Button) { model.choose(link.command) }) {
        link.figure?.takeIf { isFigureAbove }?.let { FigureView(it, model, Modifier.padding(start = 16.dp, top = 16.dp)) }
        Line {
            link.figure?.takeUnless { isFigureAbove }?.let { FigureView(it, model) }
            Words(link.command.label, link.detail, link.badge, isTitle = link.figure != null)
            Text("›", Modifier.clearAndSetSemantics {}, MaterialTheme.colorScheme.outline, style = MaterialTheme.typography.titleLarge)
        }
    }
}

@Composable
private fun EntryView(entry: PageRow.Entry, model: GameModel) {
    var text: String by rememberSaveable { mutableStateOf("") }
    var submitted: String? by rememberSaveable { mutableStateOf(null) }
    val problem: String? = entry.problem.takeIf { text == submitted }
    val focus: FocusRequester = remember { FocusRequester() }
    LaunchedEffect(focus) { focus.requestFocus() }
    val submit: () -> Unit = {
        submitted = text
        model.send(Input.Submit(text))
    }
    Stack {
        OutlinedTextField(
            text,
            // Saved state has a size limit, and a longer text is no deal.
            { text = it.take(10_000) },
            Modifier.fillMaxWidth().focusRequester(focus),
            label = { Text(entry.label) },
            isError = problem != null,
            keyboardOptions = KeyboardOptions(autoCorrectEnabled = false, imeAction = ImeAction.Go),
            keyboardActions = KeyboardActions(onGo = { submit() }),
            singleLine = true,
        )
        problem?.let { Text(it, color = MaterialTheme.colorScheme.error) }
        Button(submit, Modifier.padding(top = 6.dp).fillMaxWidth().heightIn(48.dp)) { Text(entry.button) }
    }
}

@Composable
internal fun FigureView(figure: Figure, model: GameModel, modifier: Modifier = Modifier) {
    Canvas(modifier.widthIn(max = figure.width.dp).aspectRatio(figure.width / figure.height)) {
        with(model.art) { figure.sprites.forEach { draw(it, size.width / figure.width) } }
    }
}

@Composable
private fun Stack(modifier: Modifier = Modifier, content: @Composable ColumnScope.() -> Unit) {
    Column(modifier.fillMaxWidth().padding(horizontal = 16.dp, vertical = 14.dp), Arrangement.spacedBy(4.dp), content = content)
}

@Composable
private fun Line(modifier: Modifier = Modifier, content: @Composable RowScope.() -> Unit) {
    val padded: Modifier = modifier.fillMaxWidth().heightIn(min = 52.dp).padding(horizontal = 16.dp, vertical = 10.dp)
    Row(padded, Arrangement.spacedBy(14.dp), Alignment.CenterVertically, content)
}

@Composable
private fun RowScope.Words(
    label: String,
    detail: String? = null,
    badge: String? = null,
    color: Color = Color.Unspecified,
    isTitle: Boolean = false,
) {
    Column(Modifier.weight(1f)) {
        Text(label, color = color, style = with(MaterialTheme.typography) { if (isTitle) titleMedium else bodyLarge })
        detail?.let { Text(it, color = MaterialTheme.colorScheme.onSurfaceVariant, style = MaterialTheme.typography.bodyMedium) }
        badge?.let { Text(it, color = MaterialTheme.colorScheme.primary, style = MaterialTheme.typography.labelLarge) }
    }
}
