@available(iOS 14, *)
public struct UTType: Hashable, Sendable {
    public static var data: UTType { fatalError() }
}
