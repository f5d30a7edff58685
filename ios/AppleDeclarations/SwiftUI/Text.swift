// Page: swiftui/text
@available(iOS 13, *)
public struct Text: Sendable {
    // Page: swiftui/text/case
    @available(iOS 14, *)
    public enum Case: Sendable {}

    // Page: swiftui/text/init(_:)-9d1g4
    public init<S: StringProtocol>(_ content: S) {}
}

// Page: swiftui/text
extension Text: _Primitive {}

// Page: swiftui/font
@available(iOS 13, *)
public struct Font: Sendable {
    // Page: swiftui/font/textstyle
    public enum TextStyle: Sendable {
        // Page: swiftui/font/textstyle
        case body
    }

    // Page: swiftui/font/design
    public enum Design: Sendable {}

    // Page: swiftui/font/weight
    public struct Weight: Sendable {
        // Page: swiftui/font/weight
        public static let regular = Weight()
        // Page: swiftui/font/weight
        public static let bold = Weight()
    }

    // Page: swiftui/font
    public static let headline = Font()
    // Page: swiftui/font/title2
    @available(iOS 14, *)
    public static let title2 = Font()
    // Page: swiftui/font
    public static let subheadline = Font()
    // Page: swiftui/font/system(size:weight:design:)-697b2
    @available(iOS 16, *)
    public static func system(size: CGFloat, weight: Weight? = nil, design: Design? = nil) -> Font { fatalError() }
    // Page: swiftui/font
    public func monospacedDigit() -> Font { fatalError() }
}

// Page: swiftui/textalignment
@available(iOS 13, *)
public enum TextAlignment: Sendable {
    // Page: swiftui/textalignment
    case leading, center, trailing
}

extension View {
    // Page: swiftui/view/font(_:)
    @available(iOS 13, *)
    public nonisolated func font(_ font: Font?) -> some View { EmptyView() }
    // Page: swiftui/view/linelimit(_:)-513mb
    @available(iOS 13, *)
    public nonisolated func lineLimit(_ number: Int?) -> some View { EmptyView() }
    // Page: swiftui/view/minimumscalefactor(_:)
    @available(iOS 13, *)
    public nonisolated func minimumScaleFactor(_ factor: CGFloat) -> some View { EmptyView() }
    // Page: swiftui/view/multilinetextalignment(_:)
    @available(iOS 13, *)
    public nonisolated func multilineTextAlignment(_ alignment: TextAlignment) -> some View { EmptyView() }
    // Page: swiftui/view/textcase(_:)
    @available(iOS 14, *)
    public nonisolated func textCase(_ textCase: Text.Case?) -> some View { EmptyView() }
}

// SDK only: SwiftUICore declares it.
@available(iOS 15, *)
public enum DynamicTypeSize: Comparable, CaseIterable, Sendable {
    // SDK only: SwiftUICore declares it.
    case large, xLarge
}

extension View {
    // Page: swiftui/view/dynamictypesize(_:)
    @available(iOS 15, *)
    public nonisolated func dynamicTypeSize(_ size: DynamicTypeSize) -> some View { EmptyView() }
}
