@available(iOS 13, *)
public protocol ShapeStyle: Sendable {}

@available(iOS 13, *)
public struct Color: Hashable, ShapeStyle {
    public enum RGBColorSpace: Sendable {
        case sRGB
    }

    public init(_ name: String, bundle: Bundle? = nil) {}
    public init(_ colorSpace: RGBColorSpace = .sRGB, red: Double, green: Double, blue: Double, opacity: Double = 1) {}
    public static var clear: Color { fatalError() }
    public static var black: Color { fatalError() }
    public static var white: Color { fatalError() }
}

extension Color: _Primitive {}

@available(iOS 13, *)
public struct LinearGradient: _Primitive {
    public nonisolated init(colors: [Color], startPoint: UnitPoint, endPoint: UnitPoint) {}
}

@available(iOS 13, *)
public struct Image: _Primitive {
    public nonisolated init(systemName: String) {}
}

@available(iOS 16, *)
extension Image {
    public nonisolated init(
        size: CGSize, label: Text? = nil, opaque: Bool = false, colorMode: ColorRenderingMode = .nonLinear,
        renderer: @escaping (inout GraphicsContext) -> Void
    ) {}
}

@available(iOS 13, *)
public struct Divider: _Primitive {
    public nonisolated init() {}
}

@available(iOS 13, *)
public protocol Shape: Sendable, View {}

@available(iOS 13, *)
public enum RoundedCornerStyle: Sendable {
    case circular, continuous
}

@available(iOS 13, *)
public struct Rectangle: Shape, _Primitive {
    public nonisolated init() {}
}

@available(iOS 13, *)
public struct RoundedRectangle: Shape, _Primitive {
    public nonisolated init(cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) {}
}

@available(iOS 13, *)
public struct Path: Sendable {
    public init() {}
    public mutating func move(to end: CGPoint) {}
    public mutating func addLine(to end: CGPoint) {}
    public mutating func addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint) {}
    public mutating func closeSubpath() {}
}

@available(iOS 2, *)
public enum CGLineCap: Sendable {
    case butt, round
}

@available(iOS 2, *)
public enum CGLineJoin: Sendable {
    case miter, round
}

@available(iOS 13, *)
public struct StrokeStyle: Sendable {
    public init(
        lineWidth: CGFloat = 1, lineCap: CGLineCap = .butt, lineJoin: CGLineJoin = .miter, miterLimit: CGFloat = 10,
        dash: [CGFloat] = [], dashPhase: CGFloat = 0
    ) {}
}

@available(iOS 13, *)
public struct FillStyle: Sendable {
    public init(eoFill: Bool = false, antialiased: Bool = true) {}
}

@available(iOS 15, *)
public struct GraphicsContext {
    public struct Shading: Sendable {
        public static func color(_ color: Color) -> Shading { fatalError() }
    }

    public mutating func translateBy(x: CGFloat, y: CGFloat) {}
    public mutating func scaleBy(x: CGFloat, y: CGFloat) {}
    public func fill(_ path: Path, with shading: Shading, style: FillStyle = FillStyle()) {}
    public func stroke(_ path: Path, with shading: Shading, style: StrokeStyle) {}
}

@available(iOS 13, *)
public enum ColorRenderingMode: Sendable {
    case nonLinear
}

@available(iOS 15, *)
public struct Canvas<Symbols: View>: _Primitive {
    public nonisolated init(
        opaque: Bool = false, colorMode: ColorRenderingMode = .nonLinear, rendersAsynchronously: Bool = false,
        renderer: @escaping (inout GraphicsContext, CGSize) -> Void
    ) where Symbols == EmptyView {}
}

extension View {
    @available(iOS 13, *)
    public nonisolated func opacity(_ opacity: Double) -> some View { EmptyView() }
    @available(iOS 15, *)
    public nonisolated func foregroundStyle<S: ShapeStyle>(_ style: S) -> some View { EmptyView() }
    @available(iOS 16, *)
    public nonisolated func tint<S: ShapeStyle>(_ tint: S?) -> some View { EmptyView() }
}
