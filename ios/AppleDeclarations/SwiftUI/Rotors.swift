@available(iOS 14, *)
@propertyWrapper public struct Namespace: Sendable {
    public struct ID: Hashable, Sendable {}

    public init() {}
    public var wrappedValue: ID { fatalError() }
}

@available(iOS 15, *)
@MainActor public protocol AccessibilityRotorContent {}

@available(iOS 15, *)
@resultBuilder public struct AccessibilityRotorContentBuilder {
    public static func buildBlock<Content: AccessibilityRotorContent>(_ content: Content) -> Content { content }
}

@available(iOS 15, *)
public struct AccessibilityRotorEntry<ID: Hashable> {
    public init<L: StringProtocol>(
        _ label: L, id: ID, in namespace: Namespace.ID, textRange: Range<String.Index>? = nil,
        prepare: @escaping () -> Void = {}
    ) {}
}

extension AccessibilityRotorEntry: AccessibilityRotorContent {}
extension ForEach: AccessibilityRotorContent where Content: AccessibilityRotorContent {}

extension ForEach where Content: AccessibilityRotorContent {
    public init(
        _ data: Data, id: KeyPath<Data.Element, ID>,
        @AccessibilityRotorContentBuilder content: @escaping (Data.Element) -> Content
    ) {}
}

@available(iOS 15, *)
extension View {
    public nonisolated func accessibilityRotor<L: StringProtocol, Content: AccessibilityRotorContent>(
        _ label: L, @AccessibilityRotorContentBuilder entries: @escaping () -> Content
    ) -> some View { EmptyView() }
    public nonisolated func accessibilityRotorEntry<ID: Hashable>(id: ID, in namespace: Namespace.ID) -> some View {
        EmptyView()
    }
}
