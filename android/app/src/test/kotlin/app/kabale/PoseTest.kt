package app.kabale

import androidx.compose.ui.geometry.Offset
import app.kabale.core.BoardCard
import app.kabale.core.CardLayer
import app.kabale.core.Frame
import app.kabale.core.Motion
import app.kabale.core.Sprite
import app.kabale.ui.CardTable
import kotlinx.serialization.json.Json
import kotlinx.serialization.json.float
import kotlinx.serialization.json.jsonArray
import kotlinx.serialization.json.jsonObject
import kotlinx.serialization.json.jsonPrimitive
import kotlinx.serialization.json.long
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Test
import java.io.File

/** Replays the table of poses that the Swift and TypeScript tests replay too. */
class PoseTest {
    @Test
    fun everyPoseOfTheSharedTable() {
        val cases = Json.parseToJsonElement(File("../../tests/poses.json").readText()).jsonArray.map { it.jsonObject }
        assertTrue(cases.isNotEmpty())
        for (case in cases) {
            val table = CardTable()
            for (step in case.getValue("steps").jsonArray.map { it.jsonObject }) {
                fun values(key: String) = step[key]?.jsonObject?.mapValues { it.value.jsonPrimitive.float }
                table.advance(step.getValue("at").jsonPrimitive.long)
                values("show")?.let { show(it, table) }
                values("drag")?.let { table.drag(Offset(it.getValue("x"), it.getValue("y"))) }
                values("expect")?.forEach { (key, expected) ->
                    assertEquals("${case["name"]}: $key at ${step["at"]}", expected, valuesOf(table).getValue(key).toFloat(), 0.002f)
                }
            }
        }
    }

    private fun show(values: Map<String, Float>, table: CardTable) {
        fun whole(key: String) = values[key]?.toInt() ?: 0
        val frame = Frame(values["x"] ?: 0f, values["y"] ?: 0f, values["width"] ?: 50f, 70f)
        val sprite = Sprite(frame, whole("drawing"), values["overlay"]?.toInt())
        val (travels, covered, lifted) = listOf("travels", "covered", "lifted").map { whole(it) == 1 }
        val cards = listOf(BoardCard(0, sprite, whole("z"), whole("delay"), travels, covered, lifted, whole("shake")))
        val origin = values["origin"]?.let { Frame(it, 0f, 50f, 70f) }
        val layer = CardLayer(whole("deal").toLong(), origin, 99, cards, whole("settle"))
        table.show(layer, if (whole("still") == 1) Motion(0, 0, 0, 6f, 10f, 400) else Motion(200, 100, 120, 6f, 10f, 400))
    }

    private fun valuesOf(table: CardTable): Map<String, Number> {
        val card = table.cards.single()
        val (sprite, breadth, z, isAloft) = card.pose
        val flags = mapOf("aloft" to isAloft, "drawn" to card.isDrawn, "moving" to table.isMoving).mapValues { if (it.value) 1 else 0 }
        return flags + mapOf("x" to sprite.frame.x, "y" to sprite.frame.y, "width" to sprite.frame.width, "breadth" to breadth) +
            mapOf("drawing" to sprite.drawing, "overlay" to (sprite.overlay ?: 0), "z" to z)
    }
}
