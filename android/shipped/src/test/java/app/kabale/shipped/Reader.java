package app.kabale.shipped;

import static org.robolectric.Shadows.shadowOf;

import android.graphics.Rect;
import android.os.Looper;
import android.os.SystemClock;
import android.view.MotionEvent;
import android.view.View;
import android.view.ViewGroup;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.inspector.WindowInspector;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.robolectric.util.ReflectionHelpers;
import org.robolectric.util.ReflectionHelpers.ClassParameter;

/** Sees the front window as a screen reader does, and touches it. */
final class Reader {
    static final Duration FRAME = Duration.ofMillis(16);
    private static final int MOST_LOOKS = 1500;

    record Node(View host, int id, String words, Rect bounds, AccessibilityNodeInfo info) { }

    private Reader() { }

    static List<Node> nodes() {
        List<View> windows = WindowInspector.getGlobalWindowViews();
        return nodesIn(windows.get(windows.size() - 1)).toList();
    }

    /** The node with these words, or else one that begins with them. The app may be thinking on another thread meanwhile. */
    static Node await(String words) {
        for (int look = 0; look < MOST_LOOKS; look++) {
            pass(3);
            List<Node> nodes = nodes();
            Optional<Node> exact = nodes.stream().filter(node -> node.words.equals(words)).findFirst();
            Optional<Node> found = exact.or(() -> nodes.stream().filter(node -> node.words.startsWith(words)).findFirst());
            if (found.isPresent()) return found.get();
            LockSupport.parkNanos(FRAME.toNanos());
        }
        throw new AssertionError(words + " is not among " + nodes().stream().map(Node::words).toList());
    }

    /** A menu's window stands in the screen's corner until it has been given its place. */
    private static Node awaitAtRest(String words) {
        Node earlier = await(words);
        LockSupport.parkNanos(FRAME.multipliedBy(4).toNanos());
        pass(10);
        Node later = await(words);
        return later.bounds.equals(earlier.bounds) ? later : awaitAtRest(words);
    }

    static void tap(String... labels) {
        for (String label : labels) {
            Node node = awaitAtRest(label);
            drag(node, node);
        }
    }

    static void drag(Node from, Node to) {
        long start = SystemClock.uptimeMillis();
        touch(from.host, from.bounds, MotionEvent.ACTION_DOWN, start);
        touch(from.host, to.bounds, MotionEvent.ACTION_MOVE, start);
        touch(from.host, to.bounds, MotionEvent.ACTION_UP, start);
        // Long enough for the cards to land, and for the next touch not to be a double tap.
        pass(30);
    }

    private static void touch(View host, Rect place, int action, long start) {
        int[] corner = new int[2];
        host.getRootView().getLocationOnScreen(corner);
        float x = place.exactCenterX() - corner[0];
        float y = place.exactCenterY() - corner[1];
        host.getRootView().dispatchTouchEvent(MotionEvent.obtain(start, SystemClock.uptimeMillis(), action, x, y, 0));
        pass(1);
    }

    private static void pass(int frames) {
        IntStream.range(0, frames).forEach(frame -> shadowOf(Looper.getMainLooper()).idleFor(FRAME));
    }

    private static Stream<Node> nodesIn(View view) {
        if (view.getAccessibilityNodeProvider() != null) return nodesFrom(view, View.NO_ID);
        if (!(view instanceof ViewGroup group)) return Stream.empty();
        return IntStream.range(0, group.getChildCount()).mapToObj(group::getChildAt).flatMap(Reader::nodesIn);
    }

    private static Stream<Node> nodesFrom(View host, int id) {
        AccessibilityNodeInfo info = host.getAccessibilityNodeProvider().createAccessibilityNodeInfo(id);
        if (info == null) return Stream.empty();
        Rect bounds = new Rect();
        info.getBoundsInScreen(bounds);
        String words = Objects.toString(info.getContentDescription(), Objects.toString(info.getText(), ""));
        Stream<Node> below = IntStream.range(0, info.getChildCount()).boxed().flatMap(index -> nodesFrom(host, childId(info, index)));
        return Stream.concat(Stream.of(new Node(host, id, words, bounds, info)), below);
    }

    /** Android hands children only to a real service. The upper half of its hidden id is the app's own. */
    private static int childId(AccessibilityNodeInfo info, int index) {
        long id = ReflectionHelpers.callInstanceMethod(info, "getChildId", ClassParameter.from(int.class, index));
        return (int) (id >> Integer.SIZE);
    }
}
