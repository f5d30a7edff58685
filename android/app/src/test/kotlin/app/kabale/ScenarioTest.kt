package app.kabale

import androidx.compose.ui.geometry.Offset
import kotlinx.serialization.json.Json
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.json.int
import kotlinx.serialization.json.jsonArray
import kotlinx.serialization.json.jsonObject
import kotlinx.serialization.json.jsonPrimitive
import org.junit.Assert.assertEquals
import org.junit.Test

class ScenarioTest : PhoneTest() {
    /** The Rust and Swift tests run the same file. */
    @Test
    fun theSharedScenarioHolds() {
        val scenario = Json.parseToJsonElement(shared("scenario.json").readText()).jsonObject
        open()
        resize(scenario.getValue("width").jsonPrimitive.int, scenario.getValue("height").jsonPrimitive.int)
        for ((index, step) in scenario.getValue("steps").jsonArray.withIndex()) {
            val (kind, value) = step.jsonObject.entries.single()
            when (kind) {
                "choose" -> chooseAnywhere(value.jsonPrimitive.content)
                "submit" -> submit(value.jsonPrimitive.content)
                "tap" -> tap(namedCard(value.jsonObject))
                "drag" -> drag(namedCard(value.jsonObject), stop(value.jsonObject.getValue("to").jsonPrimitive.content).frame.center)
                "resize" -> resize(value.jsonArray[0].jsonPrimitive.int, value.jsonArray[1].jsonPrimitive.int)
                "reopen" -> reopen()
                else -> assertEquals("step $index", step.jsonObject["expect"], position)
            }
        }
    }

    /** Where a step's card is, or else the top of its pile. */
    private fun namedCard(step: JsonObject): Offset {
        val pile = step.getValue("pile").jsonPrimitive.content
        val card = step["card"] ?: return stop(pile).frame.center
        val column = position.jsonObject.getValue("columns").jsonArray[pile.toInt() - 1].jsonArray
        return stop(pile, column.reversed().indexOf(card) + 1).frame.center
    }

    private fun chooseAnywhere(label: String) {
        val menu = scene.buttons.find { control -> scene.page == null && control.menu.any { it.command.label == label } }
        menu?.let { choose(it.command.label) }
        choose(label)
    }
}
