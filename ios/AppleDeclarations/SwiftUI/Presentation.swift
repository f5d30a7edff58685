// Page: swiftui/navigationstack
@available(iOS 16, *)
public struct NavigationStack<Data, Root: View>: _Primitive {
    // Page: swiftui/navigationstack/init(path:root:)
    public nonisolated init(path: Binding<Data>, @ViewBuilder root: () -> Root)
    where Data: MutableCollection & RandomAccessCollection & RangeReplaceableCollection, Data.Element: Hashable {}
}

// Page: swiftui/navigationbaritem
@available(iOS 13, *)
public struct NavigationBarItem {
    // Page: swiftui/navigationbaritem/titledisplaymode
    public enum TitleDisplayMode: Sendable {
        // Page: swiftui/navigationbaritem/titledisplaymode
        case inline
    }
}

// Page: swiftui/toolbarcontent
@available(iOS 14, *)
@MainActor public protocol ToolbarContent {}

// Page: swiftui/toolbarcontentbuilder
@available(iOS 14, *)
@resultBuilder public struct ToolbarContentBuilder {
    // SDK only: a copy of SwiftUI's interface has it, while the page that was read shows another overload.
    public static func buildBlock<Content: ToolbarContent>(_ content: Content) -> some ToolbarContent { content }
}

// Page: swiftui/toolbaritemplacement
@available(iOS 14, *)
public struct ToolbarItemPlacement {
    // Page: swiftui/toolbaritemplacement/automatic
    public static var automatic: ToolbarItemPlacement { fatalError() }
    // Page: swiftui/toolbaritemplacement/topbartrailing
    public static var topBarTrailing: ToolbarItemPlacement { fatalError() }
}

// Page: swiftui/toolbaritem
@available(iOS 14, *)
public struct ToolbarItem<ID, Content: View>: ToolbarContent {
    // Page: swiftui/toolbaritem/init(placement:content:)
    public nonisolated init(placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> Content)
    where ID == () {}
}

extension View {
    // Page: swiftui/view/navigationdestination(for:destination:)
    @available(iOS 16, *)
    public nonisolated func navigationDestination<D: Hashable, C: View>(
        for data: D.Type, @ViewBuilder destination: @escaping (D) -> C
    ) -> some View { EmptyView() }
    // Page: swiftui/view/navigationtitle(_:)-avgj
    @available(iOS 14, *)
    public nonisolated func navigationTitle<S: StringProtocol>(_ title: S) -> some View { EmptyView() }
    // Page: swiftui/view/navigationbartitledisplaymode(_:)
    @available(iOS 14, *)
    public nonisolated func navigationBarTitleDisplayMode(_ displayMode: NavigationBarItem.TitleDisplayMode)
        -> some View
    { EmptyView() }
    // Page: swiftui/view/toolbar(content:)
    @available(iOS 14, *)
    public nonisolated func toolbar<Content: ToolbarContent>(@ToolbarContentBuilder content: () -> Content) -> some View
    { EmptyView() }
    // Page: swiftui/view/sheet(ispresented:ondismiss:content:)
    @available(iOS 13, *)
    public nonisolated func sheet<Content: View>(
        isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping () -> Content
    ) -> some View { EmptyView() }
    // Page: swiftui/view/alert(_:ispresented:presenting:actions:message:)-8584l
    @available(iOS 15, *)
    public nonisolated func alert<S: StringProtocol, A: View, M: View, T>(
        _ title: S, isPresented: Binding<Bool>, presenting data: T?, @ViewBuilder actions: (T) -> A,
        @ViewBuilder message: (T) -> M
    ) -> some View { EmptyView() }
}
