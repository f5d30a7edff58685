// Named on: uniformtypeidentifiers/uttype-swift.struct/data
@available(iOS 14, *)
public struct UTType: Sendable {
    // Page: uniformtypeidentifiers/uttype-swift.struct/data
    public static var data: UTType { fatalError() }
}
