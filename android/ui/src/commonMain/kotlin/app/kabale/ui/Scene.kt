package app.kabale.ui

import androidx.compose.runtime.Immutable
import app.kabale.core.Caption
import app.kabale.core.CardLayer
import app.kabale.core.Command
import app.kabale.core.Effect
import app.kabale.core.Frame
import app.kabale.core.Layer
import app.kabale.core.Lighting
import app.kabale.core.Motion
import app.kabale.core.OpenPage
import app.kabale.core.Palette
import app.kabale.core.Panel
import app.kabale.core.Question
import app.kabale.core.Sheet
import app.kabale.core.Snapshot
import app.kabale.core.Sprite
import app.kabale.core.TableButton
import app.kabale.core.TableStop
import app.kabale.core.Veil

/** What this shell uses of a snapshot, as plain values. Each getter is called once, and says what its value means. */
@Immutable
class Scene private constructor(snapshot: Snapshot) {
    val serial: Long = snapshot.serial()
    val effects: List<Effect> = snapshot.effects()
    val pending: Boolean = snapshot.pending()
    val tickMillis: Int? = snapshot.tickMillis()
    val art: Int = snapshot.art()
    val language: String = snapshot.language()
    val palette: Palette = snapshot.palette()
    val lighting: Lighting = snapshot.lighting()
    val textZoom: Float = snapshot.textZoom()
    val motion: Motion = snapshot.motion()
    val slots: List<Sprite> = snapshot.slots()
    val cards: CardLayer = snapshot.cards()
    val veil: Veil? = snapshot.veil()
    val sheet: Sheet? = snapshot.sheet()
    val arrows: List<Layer> = snapshot.arrows()
    val panels: List<Panel> = snapshot.panels()
    val captions: List<Caption> = snapshot.captions()
    val buttons: List<TableButton> = snapshot.buttons()
    val stops: List<TableStop> = snapshot.stops()
    val hint: Command? = snapshot.hint()
    val guardedEdges: List<Frame> = snapshot.guardedEdges()
    val slider: Frame? = snapshot.slider()
    val page: OpenPage? = snapshot.pages().lastOrNull()
    val question: Question? = snapshot.question()
    val catchesBack: Boolean = snapshot.catchesBack()
    val keys: String = snapshot.keys()

    companion object {
        /** It also frees the snapshot. */
        fun of(snapshot: Snapshot): Scene = snapshot.use(::Scene)
    }
}
