// Page: swiftui/menu
@available(iOS 14, *)
public struct Menu<Label: View, Content: View>: _Primitive {
    // Page: swiftui/menu/init(content:label:)
    public nonisolated init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {}
}

// Page: swiftui/menustyle
@available(iOS 14, *)
@MainActor public protocol MenuStyle {}

// Page: swiftui/buttonmenustyle
@available(iOS 16, *)
public struct ButtonMenuStyle: MenuStyle {}

extension MenuStyle where Self == ButtonMenuStyle {
    // Page: swiftui/menustyle/button
    @available(iOS 16, *)
    public nonisolated static var button: ButtonMenuStyle { fatalError() }
}

// Page: swiftui/menuorder
@available(iOS 16, *)
public struct MenuOrder: Sendable {
    // Page: swiftui/menuorder
    public static let fixed = MenuOrder()
}

// Page: swiftui/toggle
@available(iOS 13, *)
public struct Toggle<Label: View>: _Primitive {
    // Page: swiftui/toggle/init(ison:label:)
    public nonisolated init(isOn: Binding<Bool>, @ViewBuilder label: () -> Label) {}
}

// Page: swiftui/defaultsharelinklabel
@available(iOS 16, *)
public struct DefaultShareLinkLabel: _Primitive {}

// Page: swiftui/sharelink
@available(iOS 16, *)
public struct ShareLink<Data: RandomAccessCollection, PreviewImage, PreviewIcon, Label: View>: _Primitive {}

extension ShareLink where PreviewImage == Never, PreviewIcon == Never, Label == DefaultShareLinkLabel {
    // Page: swiftui/sharelink/init(_:item:subject:message:)-72ddf
    public nonisolated init<S: StringProtocol>(_ title: S, item: String, subject: Text? = nil, message: Text? = nil)
    where Data == CollectionOfOne<String> {}
}

// Page: swiftui/link
@available(iOS 14, *)
public struct Link<Label: View>: _Primitive {
    // Page: swiftui/link/init(_:destination:)-5es0x
    public nonisolated init<S: StringProtocol>(_ title: S, destination: URL) where Label == Text {}
}

extension View {
    // Page: swiftui/view/menustyle(_:)
    @available(iOS 14, *)
    public nonisolated func menuStyle<S: MenuStyle>(_ style: S) -> some View { EmptyView() }
    // Page: swiftui/view/menuorder(_:)
    @available(iOS 16, *)
    public nonisolated func menuOrder(_ order: MenuOrder) -> some View { EmptyView() }
    // Page: swiftui/view/disabled(_:)
    @available(iOS 13, *)
    public nonisolated func disabled(_ disabled: Bool) -> some View { EmptyView() }
    // Page: swiftui/view/allowshittesting(_:)
    @available(iOS 13, *)
    public nonisolated func allowsHitTesting(_ enabled: Bool) -> some View { EmptyView() }
    // Page: swiftui/view/contentshape(_:eofill:)
    @available(iOS 13, *)
    public nonisolated func contentShape<S: Shape>(_ shape: S, eoFill: Bool = false) -> some View { EmptyView() }
}
