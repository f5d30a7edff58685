package app.kabale.shipped;

import static app.kabale.shipped.Reader.await;
import static app.kabale.shipped.Reader.drag;
import static app.kabale.shipped.Reader.tap;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;
import static org.robolectric.Shadows.shadowOf;

import android.accessibilityservice.AccessibilityServiceInfo;
import android.app.Activity;
import android.content.Intent;
import android.view.accessibility.AccessibilityManager;
import app.kabale.shipped.Reader.Node;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.Robolectric;
import org.robolectric.RobolectricTestRunner;
import org.robolectric.RuntimeEnvironment;
import org.robolectric.android.controller.ActivityController;
import org.robolectric.annotation.Config;
import org.robolectric.annotation.GraphicsMode;
import org.robolectric.shadows.ShadowChoreographer;

/** It knows no class of the app but its activity, by name. */
@RunWith(RobolectricTestRunner.class)
@GraphicsMode(GraphicsMode.Mode.NATIVE)
@Config(sdk = 36, qualifiers = "en-w360dp-h780dp-port-mdpi")
public class ShippedTest {
    private final List<Throwable> crashes = new CopyOnWriteArrayList<>();

    /** It is one test because the app's coroutines keep to the first main looper. */
    @Test
    public void aSharedDealIsWonAcrossARestartAndEveryPageOpens() throws Exception {
        prepareDevice();
        ActivityController<? extends Activity> activity = launch();
        tap("Play Wasp.");
        await("Stock");
        tap("Menu", "Settings", "Automatic moves", "Close");
        for (String page : List.of("Choose game", "Rules", "Statistics", "History", "Help")) tap("Menu", page, "Close");
        tap("New", "Calendar", "Close");
        activity.newIntent(new Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, "Kabale: Wasp #1"));
        await("Home screen. On the table: Wasp. Unchecked · no. 1");
        tap("Hint");
        await("Play it");
        String win = Files.readAllLines(Path.of(System.getProperty("kabale.wins"))).get(0);
        List<String> moves = List.of(win.replaceAll(".*\\[|].*|\"", "").split(","));
        moves.subList(0, 20).forEach(ShippedTest::play);
        activity.pause().stop().destroy();
        activity = launch();
        await("20 moves");
        moves.subList(20, moves.size()).forEach(ShippedTest::play);
        await("It came out");
        tap("See how it went");
        await("Par is ");
        tap("Go through the game", "Next move");
        await("Move 2 of");
        activity.pause().stop();
        Path saved = activity.get().getFilesDir().toPath().resolve("saves/wasp.history.json");
        assertTrue(new String(Files.readAllBytes(saved), "UTF-8").contains(String.join(",", moves)));
        assertEquals(List.of(), crashes);
    }

    private void prepareDevice() {
        // So that JNA loads its libraries as it does on a phone.
        System.setProperty("java.vm.name", "Dalvik");
        Thread.setDefaultUncaughtExceptionHandler((thread, crash) -> crashes.add(crash));
        // An open menu asks for frame after frame, and would keep the looper busy for ever.
        ShadowChoreographer.setPaused(true);
        ShadowChoreographer.setFrameDelay(Reader.FRAME);
        var accessibility = shadowOf(RuntimeEnvironment.getApplication().getSystemService(AccessibilityManager.class));
        accessibility.setEnabled(true);
        accessibility.setEnabledAccessibilityServiceList(List.of(new AccessibilityServiceInfo()));
    }

    private static ActivityController<? extends Activity> launch() throws ClassNotFoundException {
        return Robolectric.buildActivity(Class.forName("app.kabale.MainActivity").asSubclass(Activity.class)).setup();
    }

    private static void play(String move) {
        String[] parts = (move + "/1").split("[-/]");
        if (move.equals("s")) tap("Stock");
        else drag(card(parts[0], Integer.parseInt(parts[2])), card(parts[1], 1));
    }

    /** Counting from the top of the column. An empty one stands for its own top. */
    private static Node card(String column, int count) {
        var cards = Reader.nodes().stream().filter(node -> node.words().matches("(.*, )?column " + column + "(,.*)?"));
        return cards.sorted(Comparator.comparing(node -> -node.bounds().top)).toList().get(count - 1);
    }
}
