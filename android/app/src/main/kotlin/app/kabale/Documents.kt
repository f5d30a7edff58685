package app.kabale

import android.content.ContentResolver
import android.net.Uri
import android.os.ParcelFileDescriptor
import java.io.FileOutputStream
import java.io.OutputStream

/** Each provider takes only some modes: Google Drive refuses `wt`, and others `rwt`. The last may leave the old contents in place. */
private val WRITING_MODES: List<String> = listOf("wt", "rwt", "w")

/** Opens a document to be written in place of all that it held. It gives null if the provider takes no mode. */
internal fun ContentResolver.openToReplace(document: Uri): OutputStream? {
    val file: ParcelFileDescriptor =
        WRITING_MODES.firstNotNullOfOrNull { mode -> runCatching { openFileDescriptor(document, mode) }.getOrNull() } ?: return null
    val stream: FileOutputStream = ParcelFileDescriptor.AutoCloseOutputStream(file)
    // A pipe has a size of -1, and holds nothing old.
    runCatching { if (file.statSize > 0) stream.channel.truncate(0) }.onFailure { stream.close() }.getOrThrow()
    return stream
}
