@_exported import Foundation

// Page: xctest/xctestcase
open class XCTestCase: NSObject {
    // Page: xctest/xctestcase/continueafterfailure
    open var continueAfterFailure = true
    // Page: xctest/xctactivity
    open func add(_ attachment: XCTAttachment) {}
}

// Page: xctest/xctattachment
open class XCTAttachment: NSObject {
    // Page: xctest/xctattachment
    public enum Lifetime: Sendable {
        // Page: xctest/xctattachment/lifetime-swift.enum/keepalways
        case keepAlways
    }

    // Page: xctest/xctattachment
    public convenience init(screenshot: XCUIScreenshot) { fatalError() }
    // Page: xctest/xctattachment
    open var name: String?
    // Page: xctest/xctattachment
    open var lifetime = Lifetime.keepAlways
}

// Page: xctest/xctasserttrue(_:_:file:line:)
// swift-format-ignore: AlwaysUseLowerCamelCase
public func XCTAssertTrue(
    _ expression: @autoclosure () throws -> Bool, _ message: @autoclosure () -> String = "",
    file: StaticString = #filePath, line: UInt = #line
) {}

// Page: xctest/xctassertequal(_:_:_:file:line:)
// swift-format-ignore: AlwaysUseLowerCamelCase
public func XCTAssertEqual<T: Equatable>(
    _ expression1: @autoclosure () throws -> T, _ expression2: @autoclosure () throws -> T,
    _ message: @autoclosure () -> String = "", file: StaticString = #filePath, line: UInt = #line
) {}
