package app.kabale.ui

import java.io.ByteArrayOutputStream
import java.io.InputStream
import kotlin.math.min

/** As `readNBytes`, which Android lacks before version 13. */
internal fun InputStream.readUpTo(limit: Int): ByteArray {
    val contents = ByteArrayOutputStream()
    val buffer = ByteArray(DEFAULT_BUFFER_SIZE)
    while (contents.size() < limit) {
        val count: Int = read(buffer, 0, min(buffer.size, limit - contents.size()))
        if (count < 0) break
        contents.write(buffer, 0, count)
    }
    return contents.toByteArray()
}
