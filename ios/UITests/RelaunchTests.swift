import Foundation
import XCTest

final class RelaunchTests: XCTestCase {
    @MainActor func testAMoveIsStillThereAfterARelaunch() {
        continueAfterFailure = false
        let app = XCUIApplication()
        app.launchEnvironment["KABALE_FOLDER"] = UUID().uuidString
        let stock = app.descendants(matching: .any).matching(identifier: "pile-s").firstMatch

        app.launch()
        let tile = "label BEGINSWITH 'Wasp.' OR label BEGINSWITH 'Hvepsen.'"
        let wasp = app.descendants(matching: .any).matching(NSPredicate(format: tile, argumentArray: nil))
        XCTAssertTrue(wasp.firstMatch.waitForExistence(timeout: 60), "No game was offered")
        wasp.firstMatch.coordinate(withNormalizedOffset: CGVector(dx: 0.5, dy: 0.5)).tap()
        awaitCards(app)
        let before = stock.label
        // By coordinate, so that the touch goes through the board like a finger's.
        stock.coordinate(withNormalizedOffset: CGVector(dx: 0.5, dy: 0.5)).tap()
        let changed = app.descendants(matching: .any)
            .matching(NSPredicate(format: "identifier == 'pile-s' AND label != %@", argumentArray: [before]))
        XCTAssertTrue(changed.firstMatch.waitForExistence(timeout: 30), "The tap dealt nothing")
        let after = stock.label

        XCUIDevice.shared.press(.home)
        app.terminate()
        app.launch()
        awaitCards(app)
        XCTAssertEqual(stock.label, after)
    }

    @MainActor private func awaitCards(_ app: XCUIApplication) {
        let cards = app.descendants(matching: .any)
            .matching(NSPredicate(format: "identifier BEGINSWITH 'card'", argumentArray: nil))
        XCTAssertTrue(cards.firstMatch.waitForExistence(timeout: 60), "No cards were dealt")
    }
}
