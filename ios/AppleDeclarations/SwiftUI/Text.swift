@available(iOS 13, *)
public struct Text: _Primitive {
    public nonisolated init<S: StringProtocol>(_ content: S) {}

    @available(iOS 14, *)
    public enum Case: Sendable {
        case uppercase, lowercase
    }
}

@available(iOS 13, *)
public struct Font: Sendable {
    public enum TextStyle: Sendable {
        case body
    }

    public enum Design: Sendable {
        case `default`
    }

    public struct Weight: Sendable {
        public static var regular: Weight { fatalError() }
        public static var bold: Weight { fatalError() }
    }

    public static var headline: Font { fatalError() }
    public static var title2: Font { fatalError() }
    public static var subheadline: Font { fatalError() }
    @available(iOS 16, *)
    public static func system(size: CGFloat, weight: Weight? = nil, design: Design? = nil) -> Font { fatalError() }
    public func monospacedDigit() -> Font { fatalError() }
}

@available(iOS 13, *)
public enum TextAlignment: Sendable {
    case leading, center, trailing
}

extension View {
    @available(iOS 13, *)
    public nonisolated func font(_ font: Font?) -> some View { EmptyView() }
    @available(iOS 13, *)
    public nonisolated func lineLimit(_ number: Int?) -> some View { EmptyView() }
    @available(iOS 13, *)
    public nonisolated func minimumScaleFactor(_ factor: CGFloat) -> some View { EmptyView() }
    @available(iOS 13, *)
    public nonisolated func multilineTextAlignment(_ alignment: TextAlignment) -> some View { EmptyView() }
    @available(iOS 14, *)
    public nonisolated func textCase(_ textCase: Text.Case?) -> some View { EmptyView() }
}
