@_exported import Foundation

open class XCTestCase: NSObject {
    open var continueAfterFailure = true
    open func add(_ attachment: XCTAttachment) {}
}

open class XCTAttachment: NSObject {
    public enum Lifetime: Int, Sendable {
        case keepAlways
    }

    public convenience init(screenshot: XCUIScreenshot) { fatalError() }
    open var name: String?
    open var lifetime = Lifetime.keepAlways
}

@MainActor open class XCUIScreenshot: NSObject {}

@MainActor open class XCUIScreen: NSObject {
    open class var main: XCUIScreen { fatalError() }
    open func screenshot() -> XCUIScreenshot { fatalError() }
}

public enum UIDeviceOrientation: Int, Sendable {
    case portrait = 1
    case landscapeLeft = 3
}

// swift-format-ignore: AlwaysUseLowerCamelCase
public func XCTAssertTrue(
    _ expression: @autoclosure () throws -> Bool, _ message: @autoclosure () -> String = "",
    file: StaticString = #filePath, line: UInt = #line
) {}

// swift-format-ignore: AlwaysUseLowerCamelCase
public func XCTAssertEqual<T: Equatable>(
    _ expression1: @autoclosure () throws -> T, _ expression2: @autoclosure () throws -> T,
    _ message: @autoclosure () -> String = "", file: StaticString = #filePath, line: UInt = #line
) {}

@MainActor open class XCUIElement: NSObject {
    public enum ElementType: UInt, Sendable {
        case any, button
    }

    open var label: String { fatalError() }
    open var isHittable: Bool { fatalError() }
    open func tap() {}
    open func swipeUp() {}
    open func typeText(_ text: String) {}
    open func waitForExistence(timeout: TimeInterval) -> Bool { fatalError() }
    open func descendants(matching type: ElementType) -> XCUIElementQuery { fatalError() }
    open func coordinate(withNormalizedOffset normalizedOffset: CGVector) -> XCUICoordinate { fatalError() }
}

@MainActor open class XCUIElementQuery: NSObject {
    open var firstMatch: XCUIElement { fatalError() }
    open func matching(_ predicate: NSPredicate) -> XCUIElementQuery { fatalError() }
}

@MainActor open class XCUIApplication: XCUIElement {
    public override init() {}
    open var launchEnvironment: [String: String] = [:]
    open var launchArguments: [String] = []
    open func launch() {}
    open func terminate() {}
}

@MainActor open class XCUICoordinate: NSObject {
    open func tap() {}
}

@MainActor open class XCUIDevice: NSObject {
    public enum Button: Int, Sendable {
        case home = 1
    }

    open class var shared: XCUIDevice { fatalError() }
    open var orientation = UIDeviceOrientation.portrait
    open func press(_ button: Button) {}
}

// Apple's Foundation has these two; Linux's doesn't.

public struct CGVector: Sendable {
    public init(dx: CGFloat, dy: CGFloat) {}
}

extension NSPredicate {
    public convenience init(format predicateFormat: String, argumentArray arguments: [Any]?) { fatalError() }
}
