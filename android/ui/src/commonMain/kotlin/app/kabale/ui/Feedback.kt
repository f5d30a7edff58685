package app.kabale.ui

/** What only the platform can do. */
interface Feedback {
    fun say(text: String, language: String)

    fun vibrate(name: String)

    /** `wav` gives null if the core has failed. */
    fun play(name: String, wav: () -> ByteArray?)

    fun share(text: String)

    /** Has `GameModel.exportTo` called, unless the player calls it off. */
    fun chooseFileToWrite(name: String)

    /** Has `GameModel.importFrom` called, unless the player calls it off. */
    fun chooseFileToRead()
}
