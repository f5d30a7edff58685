// Page: swiftui/path
@available(iOS 13, *)
public struct Path: Sendable {
    // Page: swiftui/path
    public init() {}
    // Page: swiftui/path
    public mutating func move(to end: CGPoint) {}
    // Page: swiftui/path
    public mutating func addLine(to end: CGPoint) {}
    // Page: swiftui/path
    public mutating func addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint) {}
    // Page: swiftui/path
    public mutating func closeSubpath() {}
}

// Page: coregraphics/cglinecap
public enum CGLineCap: Int32, Sendable {
    // Page: coregraphics/cglinecap
    case butt, round
}

// Page: coregraphics/cglinejoin
public enum CGLineJoin: Int32, Sendable {
    // Page: coregraphics/cglinejoin
    case miter, round
}

// Page: swiftui/strokestyle
@available(iOS 13, *)
public struct StrokeStyle: Sendable {
    // Page: swiftui/strokestyle/init(linewidth:linecap:linejoin:miterlimit:dash:dashphase:)
    public init(
        lineWidth: CGFloat = 1, lineCap: CGLineCap = .butt, lineJoin: CGLineJoin = .miter, miterLimit: CGFloat = 10,
        dash: [CGFloat] = [], dashPhase: CGFloat = 0
    ) {}
}

// Page: swiftui/fillstyle
@available(iOS 13, *)
public struct FillStyle: Sendable {
    // Page: swiftui/fillstyle/init(eofill:antialiased:)
    public init(eoFill: Bool = false, antialiased: Bool = true) {}
}

// Named on: swiftui/graphicscontext/shading
@available(iOS 15, *)
public struct GraphicsContext {
    // Page: swiftui/graphicscontext/shading
    public struct Shading: Sendable {
        // Page: swiftui/graphicscontext/shading
        public static func color(_ color: Color) -> Shading { fatalError() }
    }

    // Page: swiftui/graphicscontext/translateby(x:y:)
    public mutating func translateBy(x: CGFloat, y: CGFloat) {}
    // Page: swiftui/graphicscontext/scaleby(x:y:)
    public mutating func scaleBy(x: CGFloat, y: CGFloat) {}
    // Page: swiftui/graphicscontext/fill(_:with:style:)
    public func fill(_ path: Path, with shading: Shading, style: FillStyle = FillStyle()) {}
    // Page: swiftui/graphicscontext/stroke(_:with:style:)
    public func stroke(_ path: Path, with shading: Shading, style: StrokeStyle) {}
}

// Page: swiftui/colorrenderingmode
@available(iOS 13, *)
public enum ColorRenderingMode: Sendable {
    // Page: swiftui/colorrenderingmode
    case nonLinear
}

// Page: swiftui/canvas
@available(iOS 15, *)
public struct Canvas<Symbols: View>: _Primitive {
    // Page: swiftui/canvas/init(opaque:colormode:rendersasynchronously:renderer:)
    public nonisolated init(
        opaque: Bool = false, colorMode: ColorRenderingMode = .nonLinear, rendersAsynchronously: Bool = false,
        renderer: @escaping (inout GraphicsContext, CGSize) -> Void
    ) where Symbols == EmptyView {}
}
