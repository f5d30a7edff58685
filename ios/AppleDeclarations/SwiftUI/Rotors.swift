// Page: swiftui/namespace
@available(iOS 14, *)
@propertyWrapper public struct Namespace: Sendable {
    // Page: swiftui/namespace
    public struct ID {}

    // Page: swiftui/namespace
    public init() {}
    // Page: swiftui/namespace
    public var wrappedValue: ID { fatalError() }
}

// Page: swiftui/accessibilityrotorcontent
@available(iOS 15, *)
@MainActor public protocol AccessibilityRotorContent {}

// Page: swiftui/accessibilityrotorcontentbuilder
@available(iOS 15, *)
@resultBuilder public struct AccessibilityRotorContentBuilder {
    // Page: swiftui/accessibilityrotorcontentbuilder/buildblock(_:)
    public static func buildBlock<Content: AccessibilityRotorContent>(_ content: Content)
        -> some AccessibilityRotorContent
    { content }
}

// Page: swiftui/accessibilityrotorentry
@available(iOS 15, *)
public struct AccessibilityRotorEntry<ID: Hashable> {
    // Page: swiftui/accessibilityrotorentry/init(_:_:in:textrange:prepare:)
    public init<L: StringProtocol>(
        _ label: L, _ id: ID, in namespace: Namespace.ID, textRange: Range<String.Index>? = nil,
        prepare: @escaping () -> Void = {}
    ) {}
}

// Page: swiftui/accessibilityrotorcontent
extension AccessibilityRotorEntry: AccessibilityRotorContent {}

// Page: swiftui/accessibilityrotorcontent
extension ForEach: AccessibilityRotorContent where Content: AccessibilityRotorContent {}

extension ForEach where Content: AccessibilityRotorContent {
    // Page: swiftui/foreach/init(_:id:content:)
    @available(iOS 15, *)
    public init(
        _ data: Data, id: KeyPath<Data.Element, ID>,
        @AccessibilityRotorContentBuilder content: @escaping (Data.Element) -> Content
    ) {}
}

extension View {
    // Page: swiftui/view/accessibilityrotor(_:entries:)-nvy7
    @available(iOS 15, *)
    public nonisolated func accessibilityRotor<L: StringProtocol, Content: AccessibilityRotorContent>(
        _ label: L, @AccessibilityRotorContentBuilder entries: @escaping () -> Content
    ) -> some View { EmptyView() }
    // Page: swiftui/view/accessibilityrotorentry(id:in:)
    @available(iOS 15, *)
    public nonisolated func accessibilityRotorEntry<ID: Hashable>(id: ID, in namespace: Namespace.ID) -> some View {
        EmptyView()
    }
}
