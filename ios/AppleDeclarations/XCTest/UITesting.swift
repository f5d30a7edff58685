import UIKit

// Page: xctest/xctattachment
@MainActor open class XCUIScreenshot: NSObject {}

// Page: xcuiautomation/xcuiscreen
@MainActor open class XCUIScreen: NSObject {
    // Page: xcuiautomation/xcuiscreen
    open class var main: XCUIScreen { fatalError() }
    // Page: xcuiautomation/xcuiscreenshotproviding
    open func screenshot() -> XCUIScreenshot { fatalError() }
}

// Page: xcuiautomation/xcuielement
@MainActor open class XCUIElement: NSObject {
    // Page: xcuiautomation/xcuielement
    public enum ElementType: Sendable {
        // Page: xcuiautomation/xcuielement/elementtype/any
        case any, button
    }

    // Page: xcuiautomation/xcuielementattributes/label
    open var label: String { fatalError() }
    // Page: xcuiautomation/xcuielement
    open var isHittable: Bool { fatalError() }
    // Page: xcuiautomation/xcuielement
    open func tap() {}
    // Page: xcuiautomation/xcuielement
    open func swipeUp() {}
    // Page: xcuiautomation/xcuielement
    open func typeText(_ text: String) {}
    // Page: xcuiautomation/xcuielement
    open func waitForExistence(timeout: TimeInterval) -> Bool { fatalError() }
    // Page: xcuiautomation/xcuielement
    open func descendants(matching type: ElementType) -> XCUIElementQuery { fatalError() }
    // Page: xcuiautomation/xcuielement
    open func coordinate(withNormalizedOffset normalizedOffset: CGVector) -> XCUICoordinate { fatalError() }
}

// Page: xcuiautomation/xcuielementquery
@MainActor open class XCUIElementQuery: NSObject {
    // Page: xcuiautomation/xcuielementtypequeryprovider/firstmatch
    open var firstMatch: XCUIElement { fatalError() }
    // Page: xcuiautomation/xcuielementquery
    open func matching(_ predicate: NSPredicate) -> XCUIElementQuery { fatalError() }
}

// Page: xcuiautomation/xcuiapplication
@MainActor open class XCUIApplication: XCUIElement {
    // Page: xcuiautomation/xcuiapplication
    public override init() {}
    // Page: xcuiautomation/xcuiapplication
    open var launchEnvironment: [String: String] = [:]
    // Page: xcuiautomation/xcuiapplication
    open var launchArguments: [String] = []
    // Page: xcuiautomation/xcuiapplication
    open func launch() {}
    // Page: xcuiautomation/xcuiapplication
    open func terminate() {}
}

// Page: xcuiautomation/xcuicoordinate
@MainActor open class XCUICoordinate: NSObject {
    // Page: xcuiautomation/xcuicoordinate
    open func tap() {}
}

// Page: xcuiautomation/xcuidevice
@MainActor open class XCUIDevice: NSObject {
    // Page: xcuiautomation/xcuidevice
    public enum Button: Sendable {
        // Page: xcuiautomation/xcuidevice/button/home
        case home
    }

    // Page: xcuiautomation/xcuidevice
    open class var shared: XCUIDevice { fatalError() }
    // Page: xcuiautomation/xcuidevice
    open var orientation = UIDeviceOrientation.portrait
    // Page: xcuiautomation/xcuidevice
    open func press(_ button: Button) {}
}
