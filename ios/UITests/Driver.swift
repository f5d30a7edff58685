import Foundation
import UIKit
import XCTest

/// Drives the app in English, on saves of its own.
@MainActor struct Driver {
    let app = XCUIApplication()

    init() {
        app.launchEnvironment["KABALE_FOLDER"] = UUID().uuidString
        app.launchArguments = ["-AppleLanguages", "(en)"]
    }

    var stock: XCUIElement { find("identifier == 'pile-s'") }

    /// The first visit offers a game.
    func startWasp() {
        app.launch()
        touch(find("label BEGINSWITH 'Play Wasp.'"))
        awaitCards()
    }

    func awaitCards() {
        wait(for: find("identifier BEGINSWITH 'card'"))
    }

    func find(_ format: String, _ arguments: String..., ofType type: XCUIElement.ElementType = .any) -> XCUIElement {
        app.descendants(matching: type).matching(NSPredicate(format: format, argumentArray: arguments)).firstMatch
    }

    func wait(for element: XCUIElement) {
        XCTAssertTrue(element.waitForExistence(timeout: 60), "\(element) did not appear")
    }

    /// By coordinate, so that the touch goes through the board like a finger's.
    func touch(_ element: XCUIElement) {
        wait(for: element)
        element.coordinate(withNormalizedOffset: CGVector(dx: 0.5, dy: 0.5)).tap()
    }

    /// Presses buttons of the table, a menu or a page, scrolling down to each if need be.
    func press(_ labels: String...) {
        for label in labels {
            let button = find("label == %@ OR label BEGINSWITH %@", label, label + ",", ofType: .button)
            for _ in 0..<8 where !(button.waitForExistence(timeout: 3) && button.isHittable) { app.swipeUp() }
            button.tap()
        }
    }

    /// Taps the stock and waits until it says something else.
    func deal() {
        let before = stock.label
        touch(stock)
        wait(for: find("identifier == 'pile-s' AND label != %@", before))
    }
}
