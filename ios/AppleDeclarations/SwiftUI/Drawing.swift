// Page: swiftui/shapestyle
@available(iOS 13, *)
public protocol ShapeStyle: Sendable {}

// Page: swiftui/color
@available(iOS 13, *)
public struct Color: Hashable, ShapeStyle {
    // Page: swiftui/color/rgbcolorspace
    public enum RGBColorSpace: Sendable {
        // Page: swiftui/color/rgbcolorspace
        case sRGB
    }

    // Page: swiftui/color/init(_:bundle:)
    public init(_ name: String, bundle: Bundle? = nil) {}
    // Page: swiftui/color/init(_:red:green:blue:opacity:)
    public init(_ colorSpace: RGBColorSpace = .sRGB, red: Double, green: Double, blue: Double, opacity: Double = 1) {}
    // Page: swiftui/color/clear
    public static var clear: Color { fatalError() }
    // Page: swiftui/color/clear
    public static var white: Color { fatalError() }
}

// Page: swiftui/color
extension Color: _Primitive {}

// Page: swiftui/radialgradient
@available(iOS 13, *)
public struct RadialGradient: _Primitive {
    // Page: swiftui/radialgradient/init(colors:center:startradius:endradius:)
    public nonisolated init(colors: [Color], center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat) {}
}

// Page: swiftui/image
@available(iOS 13, *)
public struct Image: Sendable {
    // Page: swiftui/image/init(systemname:)
    public init(systemName: String) {}
    // Page: swiftui/image/init(size:label:opaque:colormode:renderer:)
    @available(iOS 16, *)
    public init(
        size: CGSize, label: Text? = nil, opaque: Bool = false, colorMode: ColorRenderingMode = .nonLinear,
        renderer: @escaping (inout GraphicsContext) -> Void
    ) {}
}

// Page: swiftui/image
extension Image: _Primitive {}

// Page: swiftui/divider
@available(iOS 13, *)
public struct Divider: _Primitive {
    // Page: swiftui/divider
    public init() {}
}

// Page: swiftui/shape
@available(iOS 13, *)
public protocol Shape: Sendable, View {}

// Page: swiftui/roundedcornerstyle
@available(iOS 13, *)
public enum RoundedCornerStyle: Sendable {
    // Page: swiftui/roundedcornerstyle
    case continuous
}

// Page: swiftui/rectangle
@available(iOS 13, *)
public struct Rectangle: Shape, _Primitive {
    // Page: swiftui/rectangle
    public nonisolated init() {}
}

// Page: swiftui/roundedrectangle
@available(iOS 13, *)
public struct RoundedRectangle: Shape, _Primitive {
    // Page: swiftui/roundedrectangle/init(cornerradius:style:)
    public nonisolated init(cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) {}
}

extension View {
    // Page: swiftui/view/opacity(_:)
    @available(iOS 13, *)
    public nonisolated func opacity(_ opacity: Double) -> some View { EmptyView() }
    // Page: swiftui/view/foregroundstyle(_:)
    @available(iOS 15, *)
    public nonisolated func foregroundStyle<S: ShapeStyle>(_ style: S) -> some View { EmptyView() }
    // Page: swiftui/view/tint(_:)
    @available(iOS 15, *)
    public nonisolated func tint(_ tint: Color?) -> some View { EmptyView() }
}
