// Plays dist/kabale.apk itself: its shrunk code, its manifest and its resources. It is Java, to bring no Kotlin library of its own.

plugins {
    java
}

val workspace: File by rootProject.extra
val cargoTarget: File by rootProject.extra

val apk: File = workspace.resolve("dist/kabale.apk")
val work: File = layout.buildDirectory.dir("apk").get().asFile
val androidJar: File = File(System.getenv("ANDROID_HOME").orEmpty(), "platforms/android-36/android.jar")
val desktopJna: Configuration by configurations.creating
val robolectric: Configuration by configurations.creating

dependencies {
    implementation(libs.asm.commons)
    implementation(libs.dex.translator)
    desktopJna(libs.jna)
    robolectric(libs.junit)
    robolectric(libs.robolectric)
    testCompileOnly(files(robolectric, androidJar))
}

tasks.withType<JavaCompile> {
    options.release = 21
    options.compilerArgs.addAll(listOf("-Xlint:all,-classfile,-path,-processing", "-Werror", "-proc:none"))
}

val translate: TaskProvider<JavaExec> =
    tasks.register<JavaExec>("translate") {
        description = "Turns the APK's dex into class files."
        classpath = sourceSets["main"].runtimeClasspath
        mainClass = "app.kabale.shipped.Translator"
        args(apk, work.resolve("app.jar"))
        inputs.file(apk)
        outputs.file(work.resolve("app.jar"))
    }

val unpack: TaskProvider<Sync> =
    tasks.register<Sync>("unpack") {
        description = "Gathers what Robolectric and JNA need beside the app."
        into(work.resolve("beside"))
        from({ zipTree(desktopJna.singleFile).matching { include("com/sun/jna/linux-x86-64/*") }.files })
        from({ robolectric.filter { it.extension == "aar" }.map { zipTree(zipTree(it).matching { include("classes.jar") }.singleFile) } })
        duplicatesStrategy = DuplicatesStrategy.EXCLUDE
        doLast {
            val manifest: File = destinationDir.resolve("AndroidManifest.xml")
            manifest.writeText("""<manifest package="app.kabale"><application/></manifest>""")
            destinationDir.resolve("com/android/tools/test_config.properties").apply { parentFile.mkdirs() }
                .writeText("android_resource_apk=$apk\nandroid_merged_manifest=$manifest\nandroid_custom_package=app.kabale\n")
        }
    }

tasks.test {
    dependsOn(":debugLibrary")
    classpath = sourceSets["test"].output + files(translate, unpack) + robolectric.filter { it.extension == "jar" } + files(androidJar)
    outputs.upToDateWhen { false }
    environment("KABALE_SEED", 1)
    maxHeapSize = "3g"
    // R8 writes constructors that Android's verifier accepts and the JVM's doesn't.
    jvmArgs("-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote", "-XX:TieredStopAtLevel=1")
    jvmArgs("--add-opens=java.base/java.io=ALL-UNNAMED", "--add-opens=java.base/jdk.internal.access=ALL-UNNAMED")
    jvmArgs("--enable-native-access=ALL-UNNAMED", "-Djava.library.path=${work.resolve("beside")}")
    systemProperty("jna.library.path", cargoTarget.resolve("debug"))
    systemProperty("robolectric.conscryptMode", "OFF")
    systemProperty("kabale.wins", workspace.resolve("tests/wins.jsonl"))
    testLogging {
        events("passed", "failed")
        setExceptionFormat("full")
    }
}
