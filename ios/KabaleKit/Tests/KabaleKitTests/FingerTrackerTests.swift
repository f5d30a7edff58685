import KabaleBindings
import XCTest

@testable import KabaleKit

final class FingerTrackerTests: XCTestCase, @unchecked Sendable {
    @MainActor private final class Surface {
        var inputs: [Input] = []
        var offsets: [Vector] = []
        var slides: [Vector] = []
        var isOnCard = true
        let time = ManualTime()
        lazy var fingers = FingerTracker(
            time: time,
            send: { [weak self] in self?.inputs.append($0) }, slide: { [weak self] in self?.slides.append($0) },
            drag: { [weak self] in self?.offsets.append($0) }, isOnCard: { [weak self] _ in self?.isOnCard == true })

        /// Finger 1 is down at (100, 200).
        init() {
            fingers.motion = .plain()
            fingers.down(1, at: [100, 200])
        }
    }

    @MainActor func testAWobbleIsStillATap() async {
        let surface = Surface()
        surface.fingers.move(1, to: [106, 207])
        surface.fingers.up(1, at: [97, 204])
        XCTAssertEqual(surface.inputs, [.tap(x: 100, y: 200)])
    }

    @MainActor func testADragSendsOnlyItsEndsEvenIfItComesBack() async {
        let surface = Surface()
        surface.fingers.move(1, to: [108, 208])
        surface.fingers.move(1, to: [150, 200])
        surface.fingers.up(1, at: [101, 200])
        XCTAssertEqual(surface.inputs, [.lift(x: 100, y: 200), .release(dx: 1, dy: 0)])
        XCTAssertEqual(surface.offsets, [[8, 8], [50, 0], [1, 0], .zero])
        XCTAssertEqual(surface.slides, [[8, 8], [50, 0], [1, 0]])
    }

    @MainActor func testAFingerOnTheSliderIsFollowed() async {
        let surface = Surface()
        surface.fingers.slider = Frame(x: 0, y: 180, width: 300, height: 40)
        surface.fingers.move(1, to: [150, 200])
        surface.fingers.move(1, to: [170, 300])
        XCTAssertEqual(surface.inputs, [.lift(x: 100, y: 200), .lift(x: 150, y: 200), .lift(x: 170, y: 300)])
    }

    @MainActor func testAFlickWithoutMovesIsADrag() async {
        let surface = Surface()
        surface.fingers.up(1, at: [40, 200])
        XCTAssertEqual(surface.inputs, [.lift(x: 100, y: 200), .release(dx: -60, dy: 0)])
    }

    @MainActor func testASecondFingerIsIgnoredWhileTheFirstCarriesCards() async {
        let surface = Surface()
        surface.fingers.move(1, to: [150, 200])
        surface.fingers.carriesCards = true
        surface.fingers.down(2, at: [10, 10])
        surface.fingers.move(2, to: [90, 90])
        surface.fingers.down(3, at: [20, 20])
        surface.fingers.cancel(3)
        surface.fingers.up(1, at: [160, 200])
        surface.fingers.up(2, at: [90, 90])
        XCTAssertEqual(surface.inputs, [.lift(x: 100, y: 200), .release(dx: 60, dy: 0)])
    }

    @MainActor func testAFingerThatOnlyRestsOrWandersMakesWayForANewOne() async {
        let onTheTable = Surface()
        onTheTable.isOnCard = false
        let heldOnACard = Surface()
        heldOnACard.time.pass(millis: 400)
        let wandering = Surface()
        wandering.fingers.move(1, to: [150, 200])
        for surface in [onTheTable, heldOnACard, wandering] {
            surface.inputs = []
            surface.fingers.down(2, at: [5, 6])
            surface.fingers.up(2, at: [5, 6])
            surface.fingers.up(1, at: [100, 200])
            surface.time.pass(millis: 1000)
            XCTAssertEqual(surface.inputs, [.cancel, .tap(x: 5, y: 6)])
        }
    }

    @MainActor func testAFingerThatIsNewOnACardOrIsOnTheSliderKeepsItsPlace() async {
        let onTheSlider = Surface()
        onTheSlider.isOnCard = false
        onTheSlider.fingers.slider = Frame(x: 0, y: 180, width: 300, height: 40)
        for surface in [Surface(), onTheSlider] {
            surface.fingers.down(2, at: [5, 6])
            surface.fingers.up(2, at: [5, 6])
            surface.fingers.up(1, at: [100, 200])
            XCTAssertEqual(surface.inputs, [.tap(x: 100, y: 200)])
        }
    }

    @MainActor func testACancelledTouchMakesWayForTheNext() async {
        let surface = Surface()
        surface.fingers.move(1, to: [150, 200])
        surface.fingers.cancel(1)
        surface.fingers.up(1, at: [150, 200])
        surface.fingers.down(2, at: [5, 6])
        surface.fingers.up(2, at: [5, 6])
        XCTAssertEqual(surface.inputs, [.lift(x: 100, y: 200), .cancel, .tap(x: 5, y: 6)])
    }

    @MainActor func testLettingGoAfterAHoldIsNoTap() async {
        let surface = Surface()
        surface.time.pass(millis: 400)
        surface.fingers.up(1, at: [102, 200])
        XCTAssertEqual(surface.inputs, [.hold(x: 100, y: 200), .cancel])
    }

    @MainActor func testAHoldMayGoOnToLift() async {
        let surface = Surface()
        surface.time.pass(millis: 400)
        surface.fingers.move(1, to: [100, 230])
        XCTAssertEqual(surface.inputs, [.hold(x: 100, y: 200), .lift(x: 100, y: 200)])
    }

    @MainActor func testNeitherATapNorADragTurnsIntoAHold() async {
        let tapped = Surface()
        tapped.fingers.up(1, at: [100, 200])
        let dragged = Surface()
        dragged.fingers.move(1, to: [100, 230])
        for surface in [tapped, dragged] { surface.time.pass(millis: 1000) }
        XCTAssertEqual(tapped.inputs, [.tap(x: 100, y: 200)])
        XCTAssertEqual(dragged.inputs, [.lift(x: 100, y: 200)])
    }
}
