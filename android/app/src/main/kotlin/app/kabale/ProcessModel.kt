package app.kabale

import android.content.Context
import android.os.SystemClock
import app.kabale.ui.GameModel
import app.kabale.ui.today
import java.io.File

/** Tests put in a model with a clock of their own. */
internal val models: MutableMap<File, GameModel> = mutableMapOf()

/**
 * One model for the whole process, since only one core at a time can have the saves. It isn't kept in an
 * Application subclass, because a process that the system started for a backup has none.
 */
internal val Context.model: GameModel
    get() = models.getOrPut(filesDir) { GameModel(filesDir.resolve("saves")) { today(SystemClock.elapsedRealtime()) } }
