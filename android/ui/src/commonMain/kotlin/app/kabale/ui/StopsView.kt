package app.kabale.ui

import androidx.compose.foundation.layout.Box
import androidx.compose.runtime.Composable
import androidx.compose.runtime.key
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.CustomAccessibilityAction
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.customActions
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.onClick
import androidx.compose.ui.semantics.role
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.semantics.testTag
import androidx.compose.ui.semantics.traversalIndex
import app.kabale.core.Command
import app.kabale.core.Input
import app.kabale.core.TableStop

/** What a screen reader finds on the table. A node keeps its key from pile to pile, and so keeps the focus. */
@Composable
internal fun StopsView(stops: List<TableStop>, hint: Command?, model: GameModel) {
    stops.forEachIndexed { index, stop -> key(stop.id) { StopView(stop, index, hint, model) } }
}

@Composable
private fun StopView(stop: TableStop, index: Int, hint: Command?, model: GameModel) {
    fun act(action: String): () -> Boolean = {
        model.send(Input.Act(action))
        true
    }
    Box(
        Modifier.at(stop.frame).semantics(mergeDescendants = true) {
            contentDescription = stop.label
            testTag = stop.id
            traversalIndex = index.toFloat()
            stop.action?.let { onClick(action = act(it)) }
            // TalkBack has no rotors, but it can skip from heading to heading and from control to control.
            if (stop.isPileTop) heading()
            if (stop.canMove) role = Role.Button
            customActions = (stop.commands + listOfNotNull(hint)).map { CustomAccessibilityAction(it.label, act(it.action)) }
        },
    )
}
