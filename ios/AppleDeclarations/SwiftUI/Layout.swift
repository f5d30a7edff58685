// Page: swiftui/alignment
@available(iOS 13, *)
public struct Alignment: Sendable {
    // Page: swiftui/alignment/center
    public static let leading = Alignment()
    // Page: swiftui/alignment/center
    public static let center = Alignment()
    // Page: swiftui/alignment/center
    public static let trailing = Alignment()
}

// Page: swiftui/horizontalalignment
@available(iOS 13, *)
public struct HorizontalAlignment: Sendable {
    // Page: swiftui/horizontalalignment/center
    public static let leading = HorizontalAlignment()
    // Page: swiftui/horizontalalignment/center
    public static let center = HorizontalAlignment()
}

// Page: swiftui/verticalalignment
@available(iOS 13, *)
public struct VerticalAlignment: Sendable {
    // Page: swiftui/verticalalignment/center
    public static let center = VerticalAlignment()
}

// Page: swiftui/unitpoint
@available(iOS 13, *)
public struct UnitPoint: Sendable {
    // Page: swiftui/unitpoint
    public static let center = UnitPoint()
}

// Page: swiftui/contentmode
@available(iOS 13, *)
public enum ContentMode: Sendable {
    // Page: swiftui/contentmode/fit
    case fit
}

// Page: swiftui/edge
@available(iOS 13, *)
public enum Edge {
    // Page: swiftui/edge/set
    public struct Set: Sendable {
        // Page: swiftui/edge/set
        public static let all = Edge.Set()
    }
}

// Page: swiftui/safearearegions
@available(iOS 14, *)
public struct SafeAreaRegions: Sendable {
    // Page: swiftui/safearearegions
    public static let all = SafeAreaRegions()
}

// Page: swiftui/zstack
@available(iOS 13, *)
public struct ZStack<Content: View>: _Primitive {
    // Page: swiftui/zstack/init(alignment:content:)
    public nonisolated init(alignment: Alignment = .center, @ViewBuilder content: () -> Content) {}
}

// Page: swiftui/vstack
@available(iOS 13, *)
public struct VStack<Content: View>: _Primitive {
    // Page: swiftui/vstack/init(alignment:spacing:content:)
    public nonisolated init(
        alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> Content
    ) {}
}

// Page: swiftui/hstack
@available(iOS 13, *)
public struct HStack<Content: View>: _Primitive {
    // Page: swiftui/hstack/init(alignment:spacing:content:)
    public nonisolated init(
        alignment: VerticalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> Content
    ) {}
}

extension View {
    // Page: swiftui/view/frame(width:height:alignment:)
    @available(iOS 13, *)
    public nonisolated func frame(width: CGFloat? = nil, height: CGFloat? = nil, alignment: Alignment = .center)
        -> some View
    { EmptyView() }
    // Page: swiftui/view/frame(minwidth:idealwidth:maxwidth:minheight:idealheight:maxheight:alignment:)
    @available(iOS 13, *)
    public nonisolated func frame(
        minWidth: CGFloat? = nil, idealWidth: CGFloat? = nil, maxWidth: CGFloat? = nil, minHeight: CGFloat? = nil,
        idealHeight: CGFloat? = nil, maxHeight: CGFloat? = nil, alignment: Alignment = .center
    ) -> some View { EmptyView() }
    // Page: swiftui/view/position(x:y:)
    @available(iOS 13, *)
    public nonisolated func position(x: CGFloat = 0, y: CGFloat = 0) -> some View { EmptyView() }
    // Page: swiftui/view/padding(_:_:)
    @available(iOS 13, *)
    public nonisolated func padding(_ edges: Edge.Set = .all, _ length: CGFloat? = nil) -> some View { EmptyView() }
    // Page: swiftui/view/aspectratio(_:contentmode:)
    @available(iOS 13, *)
    public nonisolated func aspectRatio(_ aspectRatio: CGFloat? = nil, contentMode: ContentMode) -> some View {
        EmptyView()
    }
    // Page: swiftui/view/zindex(_:)
    @available(iOS 13, *)
    public nonisolated func zIndex(_ value: Double) -> some View { EmptyView() }
    // Page: swiftui/view/scaleeffect(x:y:anchor:)
    @available(iOS 13, *)
    public nonisolated func scaleEffect(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center) -> some View {
        EmptyView()
    }
    // Page: swiftui/view/ignoressafearea(_:edges:)
    @available(iOS 14, *)
    public nonisolated func ignoresSafeArea(_ regions: SafeAreaRegions = .all, edges: Edge.Set = .all) -> some View {
        EmptyView()
    }
    // Page: swiftui/view/background(alignment:content:)
    @available(iOS 15, *)
    public nonisolated func background<V: View>(alignment: Alignment = .center, @ViewBuilder content: () -> V)
        -> some View
    { EmptyView() }
    // Page: swiftui/view/background(_:ignoressafeareaedges:)
    @available(iOS 15, *)
    public nonisolated func background<S: ShapeStyle>(_ style: S, ignoresSafeAreaEdges edges: Edge.Set = .all)
        -> some View
    { EmptyView() }
}
