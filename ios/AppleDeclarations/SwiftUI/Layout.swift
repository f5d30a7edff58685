@available(iOS 13, *)
public struct Alignment: Sendable {
    public static var leading: Alignment { fatalError() }
    public static var center: Alignment { fatalError() }
    public static var trailing: Alignment { fatalError() }
}

@available(iOS 13, *)
public struct HorizontalAlignment: Sendable {
    public static var leading: HorizontalAlignment { fatalError() }
    public static var center: HorizontalAlignment { fatalError() }
}

@available(iOS 13, *)
public struct VerticalAlignment: Sendable {
    public static var center: VerticalAlignment { fatalError() }
}

@available(iOS 13, *)
public struct UnitPoint: Sendable {
    public static var top: UnitPoint { fatalError() }
    public static var center: UnitPoint { fatalError() }
    public static var bottom: UnitPoint { fatalError() }
}

@available(iOS 13, *)
public enum ContentMode: Sendable {
    case fit, fill
}

@available(iOS 13, *)
public enum Edge {
    public struct Set: Sendable {
        public static var all: Edge.Set { fatalError() }
    }
}

@available(iOS 14, *)
public struct SafeAreaRegions: Sendable {
    public static var all: SafeAreaRegions { fatalError() }
}

@available(iOS 13, *)
public struct ZStack<Content: View>: _Primitive {
    public nonisolated init(alignment: Alignment = .center, @ViewBuilder content: () -> Content) {}
}

@available(iOS 13, *)
public struct VStack<Content: View>: _Primitive {
    public nonisolated init(
        alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> Content
    ) {}
}

@available(iOS 13, *)
public struct HStack<Content: View>: _Primitive {
    public nonisolated init(
        alignment: VerticalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> Content
    ) {}
}

@available(iOS 13, *)
public struct ForEach<Data: RandomAccessCollection, ID: Hashable, Content> {}

extension ForEach: View, _Primitive where Content: View {}

extension ForEach where Content: View {
    public init(_ data: Data, id: KeyPath<Data.Element, ID>, @ViewBuilder content: @escaping (Data.Element) -> Content)
    {}
}

extension ForEach where Content: View, Data.Element: Identifiable, ID == Data.Element.ID {
    public init(_ data: Data, @ViewBuilder content: @escaping (Data.Element) -> Content) {}
}

extension View {
    @available(iOS 13, *)
    public nonisolated func frame(width: CGFloat? = nil, height: CGFloat? = nil, alignment: Alignment = .center)
        -> some View
    { EmptyView() }
    @available(iOS 13, *)
    public nonisolated func frame(
        minWidth: CGFloat? = nil, idealWidth: CGFloat? = nil, maxWidth: CGFloat? = nil, minHeight: CGFloat? = nil,
        idealHeight: CGFloat? = nil, maxHeight: CGFloat? = nil, alignment: Alignment = .center
    ) -> some View { EmptyView() }
    @available(iOS 13, *)
    public nonisolated func position(x: CGFloat = 0, y: CGFloat = 0) -> some View { EmptyView() }
    @available(iOS 13, *)
    public nonisolated func padding(_ edges: Edge.Set = .all, _ length: CGFloat? = nil) -> some View { EmptyView() }
    @available(iOS 13, *)
    public nonisolated func aspectRatio(_ aspectRatio: CGFloat? = nil, contentMode: ContentMode) -> some View {
        EmptyView()
    }
    @available(iOS 13, *)
    public nonisolated func zIndex(_ value: Double) -> some View { EmptyView() }
    @available(iOS 13, *)
    public nonisolated func scaleEffect(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center) -> some View {
        EmptyView()
    }
    @available(iOS 14, *)
    public nonisolated func ignoresSafeArea(_ regions: SafeAreaRegions = .all, edges: Edge.Set = .all) -> some View {
        EmptyView()
    }
    @available(iOS 15, *)
    public nonisolated func background<V: View>(alignment: Alignment = .center, @ViewBuilder content: () -> V)
        -> some View
    { EmptyView() }
    @available(iOS 15, *)
    public nonisolated func background<S: ShapeStyle>(_ style: S, ignoresSafeAreaEdges edges: Edge.Set = .all)
        -> some View
    { EmptyView() }
}
