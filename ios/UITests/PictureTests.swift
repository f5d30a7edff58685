import UIKit
import XCTest

/// Goes everywhere, and keeps a picture of each place.
final class PictureTests: XCTestCase {
    @MainActor func testEveryPageOpens() {
        let driver = Driver()
        driver.startWasp()
        driver.deal()
        // Each way starts at the table.
        let ways = [
            ["Menu", "Choose game"], ["Menu", "Rules"], ["Menu", "Possible moves"], ["Menu", "Share this deal"],
            ["Menu", "Statistics"], ["Menu", "History"], ["Menu", "Settings", "Export and import"],
            ["Menu", "Help", "About Kabale", "Privacy"], ["Menu", "Help", "About Kabale", "Licences"],
            ["New", "Difficulty"], ["New", "Deal by number"], ["New", "Calendar"],
        ]
        for way in ways {
            for label in way {
                driver.press(label)
                keepPicture(label)
            }
            driver.press("Close")
            driver.awaitCards()
        }
    }

    @MainActor func testAGameIsPlayedInBothOrientations() {
        let driver = Driver()
        driver.startWasp()
        keepPicture("Dealt")
        for orientation in [UIDeviceOrientation.landscapeLeft, .portrait] {
            XCUIDevice.shared.orientation = orientation
            for move in 1...4 {
                driver.press("Hint")
                driver.wait(for: driver.find("label == 'Play it'"))
                keepPicture("Hint \(move), orientation \(orientation.rawValue)")
                driver.press("Play it")
            }
        }
        driver.press("Undo", "New", "Deal by number")
        driver.app.typeText("12")
        keepPicture("Number pad")
    }

    @MainActor private func keepPicture(_ name: String) {
        let picture = XCTAttachment(screenshot: XCUIScreen.main.screenshot())
        picture.name = name
        picture.lifetime = .keepAlways
        add(picture)
    }
}
