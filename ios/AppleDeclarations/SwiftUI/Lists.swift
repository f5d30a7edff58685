// Page: swiftui/foreach
@available(iOS 13, *)
public struct ForEach<Data: RandomAccessCollection, ID: Hashable, Content> {}

// Page: swiftui/foreach
extension ForEach: View, _Primitive where Content: View {}

extension ForEach where Content: View {
    // Page: swiftui/foreach/init(_:id:content:)-67eeu
    public init(_ data: Data, id: KeyPath<Data.Element, ID>, @ViewBuilder content: @escaping (Data.Element) -> Content)
    {}
}

extension ForEach where Content: View, Data.Element: Identifiable, ID == Data.Element.ID {
    // Page: swiftui/foreach/init(_:content:)-6if9a
    public init(_ data: Data, @ViewBuilder content: @escaping (Data.Element) -> Content) {}
}

// Page: swiftui/list
@available(iOS 13, *)
public struct List<SelectionValue: Hashable, Content: View>: _Primitive {
    // Page: swiftui/list/init(content:)
    public nonisolated init(@ViewBuilder content: () -> Content) where SelectionValue == Never {}
}

// Named on: swiftui/scroll-views
@available(iOS 13, *)
public struct ScrollView<Content: View>: _Primitive {
    // SDK only: its overview makes one in this way, leaving out the axes.
    public nonisolated init(@ViewBuilder content: () -> Content) {}
}

// Page: swiftui/section
@available(iOS 13, *)
public struct Section<Parent, Content, Footer> {}

// Page: swiftui/section
extension Section: View, _Primitive where Parent: View, Content: View, Footer: View {}

extension Section where Parent: View, Content: View, Footer == EmptyView {
    // Page: swiftui/section/init(content:header:)-72lqz
    public init(@ViewBuilder content: () -> Content, @ViewBuilder header: () -> Parent) {}
}

// Page: swiftui/labeledcontent
@available(iOS 16, *)
public struct LabeledContent<Label, Content> {}

// Page: swiftui/labeledcontent/init(content:label:)
extension LabeledContent: View, _Primitive where Label: View, Content: View {
    // Page: swiftui/labeledcontent/init(content:label:)
    public nonisolated init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {}
}

// Page: swiftui/visibility
@available(iOS 15, *)
public enum Visibility: Sendable {
    // Page: swiftui/visibility
    case hidden
}

extension View {
    // Page: swiftui/view/listrowbackground(_:)
    @available(iOS 13, *)
    public nonisolated func listRowBackground<V: View>(_ view: V?) -> some View { EmptyView() }
    // Page: swiftui/view/scrollcontentbackground(_:)
    @available(iOS 16, *)
    public nonisolated func scrollContentBackground(_ visibility: Visibility) -> some View { EmptyView() }
}
