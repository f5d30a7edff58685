import XCTest

final class RelaunchTests: XCTestCase {
    @MainActor func testAMoveIsStillThereAfterARelaunch() {
        continueAfterFailure = false
        let driver = Driver()
        driver.startWasp()
        driver.deal()
        let after = driver.stock.label

        XCUIDevice.shared.press(.home)
        driver.app.terminate()
        driver.app.launch()
        driver.awaitCards()
        XCTAssertEqual(driver.stock.label, after)
    }
}
