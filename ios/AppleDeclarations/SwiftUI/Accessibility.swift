@available(iOS 13, *)
public struct AccessibilityAttachmentModifier {}

@available(iOS 13, *)
public struct AccessibilityChildBehavior: Hashable {
    public static var ignore: AccessibilityChildBehavior { fatalError() }
    public static var contain: AccessibilityChildBehavior { fatalError() }
    public static var combine: AccessibilityChildBehavior { fatalError() }
}

@available(iOS 13, *)
public struct AccessibilityActionKind: Sendable {
    public static var `default`: AccessibilityActionKind { fatalError() }
    public static var magicTap: AccessibilityActionKind { fatalError() }
    public static var escape: AccessibilityActionKind { fatalError() }
}

@available(iOS 13, *)
public struct AccessibilityTraits: SetAlgebra, Sendable {
    public init() {}
    public func contains(_ member: Self) -> Bool { fatalError() }
    public func union(_ other: Self) -> Self { fatalError() }
    public func intersection(_ other: Self) -> Self { fatalError() }
    public func symmetricDifference(_ other: Self) -> Self { fatalError() }
    public mutating func insert(_ newMember: Self) -> (inserted: Bool, memberAfterInsert: Self) { fatalError() }
    public mutating func remove(_ member: Self) -> Self? { fatalError() }
    public mutating func update(with newMember: Self) -> Self? { fatalError() }
    public mutating func formUnion(_ other: Self) {}
    public mutating func formIntersection(_ other: Self) {}
    public mutating func formSymmetricDifference(_ other: Self) {}
    public static var isButton: AccessibilityTraits { fatalError() }
    public static var isSelected: AccessibilityTraits { fatalError() }
    public static var isStaticText: AccessibilityTraits { fatalError() }
}

extension View {
    @available(iOS 13, *)
    public nonisolated func accessibilityElement(children: AccessibilityChildBehavior = .ignore) -> some View {
        EmptyView()
    }
    @available(iOS 14, *)
    public nonisolated func accessibilityIgnoresInvertColors(_ active: Bool = true) -> some View { EmptyView() }
    @available(iOS 16, *)
    public nonisolated func accessibilityActions<Content: View>(@ViewBuilder _ content: () -> Content) -> some View {
        EmptyView()
    }
}

extension View {
    @available(iOS 14, *)
    public nonisolated func accessibilityLabel<S: StringProtocol>(_ label: S) -> ModifiedContent<
        Self, AccessibilityAttachmentModifier
    > { fatalError() }
    @available(iOS 14, *)
    public nonisolated func accessibilityIdentifier(_ identifier: String) -> ModifiedContent<
        Self, AccessibilityAttachmentModifier
    > { fatalError() }
    @available(iOS 14, *)
    public nonisolated func accessibilityHidden(_ hidden: Bool) -> ModifiedContent<
        Self, AccessibilityAttachmentModifier
    > { fatalError() }
    @available(iOS 14, *)
    public nonisolated func accessibilityAddTraits(_ traits: AccessibilityTraits) -> ModifiedContent<
        Self, AccessibilityAttachmentModifier
    > { fatalError() }
    @available(iOS 14, *)
    public nonisolated func accessibilitySortPriority(_ sortPriority: Double) -> ModifiedContent<
        Self, AccessibilityAttachmentModifier
    > { fatalError() }
    @available(iOS 15, *)
    public nonisolated func accessibilityRespondsToUserInteraction(
        _ respondsToUserInteraction: Bool = true
    ) -> ModifiedContent<Self, AccessibilityAttachmentModifier> { fatalError() }
    @available(iOS 13, *)
    public nonisolated func accessibilityAction(
        _ actionKind: AccessibilityActionKind = .default, _ handler: @escaping () -> Void
    ) -> ModifiedContent<Self, AccessibilityAttachmentModifier> { fatalError() }
}
