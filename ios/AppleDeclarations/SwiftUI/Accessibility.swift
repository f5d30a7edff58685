// Page: swiftui/accessibilityattachmentmodifier
@available(iOS 13, *)
public struct AccessibilityAttachmentModifier {}

// Page: swiftui/accessibilitychildbehavior
@available(iOS 13, *)
public struct AccessibilityChildBehavior: Hashable {
    // Page: swiftui/accessibilitychildbehavior
    public static var ignore: AccessibilityChildBehavior { fatalError() }
    // Page: swiftui/accessibilitychildbehavior
    public static var contain: AccessibilityChildBehavior { fatalError() }
    // Page: swiftui/accessibilitychildbehavior
    public static var combine: AccessibilityChildBehavior { fatalError() }
}

// Page: swiftui/accessibilityactionkind
@available(iOS 13, *)
public struct AccessibilityActionKind: Sendable {
    // Page: swiftui/accessibilityactionkind
    public static let `default` = AccessibilityActionKind()
    // Page: swiftui/accessibilityactionkind
    public static let magicTap = AccessibilityActionKind()
    // Page: swiftui/accessibilityactionkind
    public static let escape = AccessibilityActionKind()
}

// Page: swiftui/accessibilitytraits
@available(iOS 13, *)
public struct AccessibilityTraits: ExpressibleByArrayLiteral, Sendable {
    // Page: swiftui/accessibilitytraits
    public init(arrayLiteral: AccessibilityTraits...) {}
    // Page: swiftui/accessibilitytraits
    public static let isButton: AccessibilityTraits = []
    // Page: swiftui/accessibilitytraits
    public static let isSelected: AccessibilityTraits = []
    // Page: swiftui/accessibilitytraits
    public static let isStaticText: AccessibilityTraits = []
}

extension View {
    // Page: swiftui/view/accessibilityelement(children:)
    @available(iOS 13, *)
    public nonisolated func accessibilityElement(children: AccessibilityChildBehavior = .ignore) -> some View {
        EmptyView()
    }
    // Page: swiftui/view/accessibilityignoresinvertcolors(_:)
    @available(iOS 14, *)
    public nonisolated func accessibilityIgnoresInvertColors(_ active: Bool = true) -> some View { EmptyView() }
    // Page: swiftui/view/accessibilityactions(_:)
    @available(iOS 16, *)
    public nonisolated func accessibilityActions<Content: View>(@ViewBuilder _ content: () -> Content) -> some View {
        EmptyView()
    }
    // Page: swiftui/view/accessibilitylabel(_:)-9ek2h
    @available(iOS 14, *)
    public nonisolated func accessibilityLabel<S: StringProtocol>(_ label: S) -> ModifiedContent<
        Self, AccessibilityAttachmentModifier
    > { fatalError() }
    // Page: swiftui/view/accessibilityidentifier(_:)
    @available(iOS 14, *)
    public nonisolated func accessibilityIdentifier(_ identifier: String) -> ModifiedContent<
        Self, AccessibilityAttachmentModifier
    > { fatalError() }
    // Page: swiftui/view/accessibilityhidden(_:)
    @available(iOS 14, *)
    public nonisolated func accessibilityHidden(_ hidden: Bool) -> ModifiedContent<
        Self, AccessibilityAttachmentModifier
    > { fatalError() }
    // Page: swiftui/view/accessibilityaddtraits(_:)
    @available(iOS 14, *)
    public nonisolated func accessibilityAddTraits(_ traits: AccessibilityTraits) -> ModifiedContent<
        Self, AccessibilityAttachmentModifier
    > { fatalError() }
    // Page: swiftui/view/accessibilitysortpriority(_:)
    @available(iOS 14, *)
    public nonisolated func accessibilitySortPriority(_ sortPriority: Double) -> ModifiedContent<
        Self, AccessibilityAttachmentModifier
    > { fatalError() }
    // Page: swiftui/view/accessibilityrespondstouserinteraction(_:)
    @available(iOS 15, *)
    public nonisolated func accessibilityRespondsToUserInteraction(_ respondsToUserInteraction: Bool = true)
        -> ModifiedContent<Self, AccessibilityAttachmentModifier>
    { fatalError() }
    // Page: swiftui/view/accessibilityaction(_:_:)
    @available(iOS 13, *)
    public nonisolated func accessibilityAction(
        _ actionKind: AccessibilityActionKind = .default, _ handler: @escaping () -> Void
    ) -> ModifiedContent<Self, AccessibilityAttachmentModifier> { fatalError() }
}
