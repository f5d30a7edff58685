package app.kabale.ui

import app.kabale.core.Cue

/** What only the platform can do. */
interface Feedback {
    fun say(text: String, language: String)

    fun vibrate(cue: Cue)

    /** `wav` gives null if the engine has failed. */
    fun play(cue: Cue, wav: () -> ByteArray?)

    fun share(text: String)

    /** Has `GameModel.exportTo` called, unless the player calls it off. */
    fun chooseFileToWrite(name: String)

    /** Has `GameModel.importFrom` called, unless the player calls it off. */
    fun chooseFileToRead()
}
