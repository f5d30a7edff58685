import org.jetbrains.kotlin.gradle.dsl.JvmTarget

plugins {
    alias(libs.plugins.kotlin.jvm)
    alias(libs.plugins.compose)
    alias(libs.plugins.compose.compiler)
}

val workspace: File by rootProject.extra
val cargoTarget: File by rootProject.extra

kotlin.compilerOptions.jvmTarget = JvmTarget.JVM_17
java.targetCompatibility = JavaVersion.VERSION_17

dependencies {
    implementation(project(":ui"))
    implementation(compose.desktop.currentOs)
    implementation(libs.coroutines.swing)
    implementation(libs.jna)

    testImplementation(libs.junit)
}

// The programs written against past releases need the bindings and nothing of Android.
kotlin.sourceSets.test { kotlin.srcDir(workspace.resolve("tests/releases")) }

tasks.test {
    dependsOn(":debugLibrary")
    inputs.file(cargoTarget.resolve("debug/${System.mapLibraryName("kabale")}"))
    jvmArgs("--enable-native-access=ALL-UNNAMED", "-Djna.library.path=${cargoTarget.resolve("debug")}")
    environment("KABALE_SEED", 1)
}

mapOf("play" to "MainKt", "bench" to "BenchKt").forEach { (name, main) ->
    tasks.register<JavaExec>(name) {
        dependsOn(":releaseLibrary")
        classpath = sourceSets.main.get().runtimeClasspath
        mainClass = "app.kabale.desktop.$main"
        jvmArgs("--enable-native-access=ALL-UNNAMED", "-Djna.library.path=${cargoTarget.resolve("release")}")
    }
}
