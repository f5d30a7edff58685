package app.kabale

import android.content.ContentProvider
import android.content.ContentValues
import android.net.Uri
import android.os.ParcelFileDescriptor
import androidx.core.net.toUri
import org.junit.Assert.assertEquals
import org.junit.Assert.assertNull
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.Robolectric
import org.robolectric.RobolectricTestRunner
import org.robolectric.RuntimeEnvironment
import java.io.FileNotFoundException

private const val OLD_CONTENTS = "an older and longer export"

private val file get() = RuntimeEnvironment.getApplication().cacheDir.resolve("games.json")

/** It takes only the mode that the address names, and empties the file only for a mode that says so. */
class OneModeProvider : ContentProvider() {
    override fun openFile(uri: Uri, mode: String): ParcelFileDescriptor {
        if (mode != uri.lastPathSegment) throw FileNotFoundException("Unsupported mode: $mode")
        if ('t' in mode) file.writeText("")
        return ParcelFileDescriptor.open(file, ParcelFileDescriptor.MODE_READ_WRITE)
    }

    override fun onCreate() = true

    override fun getType(uri: Uri) = "application/json"

    override fun query(uri: Uri, columns: Array<String>?, selection: String?, arguments: Array<String>?, order: String?) = null

    override fun insert(uri: Uri, values: ContentValues?) = null

    override fun update(uri: Uri, values: ContentValues?, selection: String?, arguments: Array<String>?) = 0

    override fun delete(uri: Uri, selection: String?, arguments: Array<String>?) = 0
}

@RunWith(RobolectricTestRunner::class)
class DocumentsTest {
    init {
        Robolectric.setupContentProvider(OneModeProvider::class.java, "files")
    }

    private fun openOldFile(mode: String) = file.writeText(OLD_CONTENTS).let {
        RuntimeEnvironment.getApplication().contentResolver.openToReplace("content://files/$mode".toUri())
    }

    @Test
    fun nothingOfALongerFileIsLeftWhicheverModeItsProviderTakes() {
        for (mode in listOf("wt", "rwt", "w")) {
            openOldFile(mode)!!.use { it.write("new".toByteArray()) }
            assertEquals(mode, "new", file.readText())
        }
    }

    @Test
    fun aFileThatCanOnlyBeReadIsLeftAsItWas() {
        assertNull(openOldFile("r"))
        assertEquals(OLD_CONTENTS, file.readText())
    }
}
