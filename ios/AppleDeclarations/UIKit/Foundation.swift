// These are Foundation's, which lacks them on Linux.
@_exported import Foundation

extension URL {
    // Page: foundation/url/stopaccessingsecurityscopedresource()
    @available(iOS 8, *)
    public func startAccessingSecurityScopedResource() -> Bool { fatalError() }
    // Page: foundation/url/stopaccessingsecurityscopedresource()
    @available(iOS 8, *)
    public func stopAccessingSecurityScopedResource() {}
}

// Named on: foundation/nsuseractivity/webpageurl
@available(iOS 8, *)
open class NSUserActivity: NSObject {
    // Page: foundation/nsuseractivity/webpageurl
    open var webpageURL: URL?
}

// Page: corefoundation/cgvector
public struct CGVector: Sendable {
    // Page: corefoundation/cgvector
    public init(dx: Double, dy: Double) {}
}

extension NSPredicate {
    // Page: foundation/nspredicate/init(format:argumentarray:)
    @available(iOS 3, *)
    public convenience init(format predicateFormat: String, argumentArray arguments: [Any]?) { fatalError() }
}
