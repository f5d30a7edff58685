// Page: swiftui/buttonrole
@available(iOS 15, *)
public struct ButtonRole: Sendable {
    // Page: swiftui/buttonrole
    public static let cancel = ButtonRole()
    // Page: swiftui/buttonrole
    public static let destructive = ButtonRole()
}

// Page: swiftui/button
@available(iOS 13, *)
public struct Button<Label: View>: _Primitive {
    // Page: swiftui/button/init(action:label:)
    public nonisolated init(action: @escaping @MainActor () -> Void, @ViewBuilder label: () -> Label) {}
    // Page: swiftui/button/init(role:action:label:)
    @available(iOS 15, *)
    public nonisolated init(role: ButtonRole?, action: @escaping @MainActor () -> Void, @ViewBuilder label: () -> Label)
    {}
}

// Page: swiftui/buttonstyle
@available(iOS 13, *)
@MainActor public protocol ButtonStyle {
    // Page: swiftui/buttonstyle
    associatedtype Body: View
    // Page: swiftui/buttonstyle
    typealias Configuration = ButtonStyleConfiguration
    // Page: swiftui/buttonstyle/makebody(configuration:)
    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

// Page: swiftui/buttonstyleconfiguration
@available(iOS 13, *)
public struct ButtonStyleConfiguration {
    // Page: swiftui/buttonstyleconfiguration
    public struct Label: _Primitive {}

    // Page: swiftui/buttonstyleconfiguration
    public let label: Label
    // Page: swiftui/buttonstyleconfiguration
    public let isPressed: Bool
}

// Page: swiftui/primitivebuttonstyle
@available(iOS 13, *)
@MainActor public protocol PrimitiveButtonStyle {}

// Page: swiftui/borderedprominentbuttonstyle
@available(iOS 15, *)
public struct BorderedProminentButtonStyle: PrimitiveButtonStyle {}

extension PrimitiveButtonStyle where Self == BorderedProminentButtonStyle {
    // Page: swiftui/primitivebuttonstyle/borderedprominent
    @available(iOS 15, *)
    public nonisolated static var borderedProminent: BorderedProminentButtonStyle { fatalError() }
}

// Page: swiftui/buttonrepeatbehavior
@available(iOS 17, *)
public struct ButtonRepeatBehavior: Hashable, Sendable {
    // Page: swiftui/buttonrepeatbehavior
    public static let enabled = ButtonRepeatBehavior()
    // Page: swiftui/buttonrepeatbehavior
    public static let disabled = ButtonRepeatBehavior()
}

// Page: swiftui/controlsize
@available(iOS 15, *)
public enum ControlSize: Sendable {
    // Page: swiftui/controlsize
    case large
}

extension View {
    // Page: swiftui/view/buttonstyle(_:)
    @available(iOS 13, *)
    public nonisolated func buttonStyle<S: ButtonStyle>(_ style: S) -> some View { EmptyView() }
    // Page: swiftui/view/buttonstyle(_:)-66fbx
    @available(iOS 13, *)
    public nonisolated func buttonStyle<S: PrimitiveButtonStyle>(_ style: S) -> some View { EmptyView() }
    // Page: swiftui/view/buttonrepeatbehavior(_:)
    @available(iOS 17, *)
    public nonisolated func buttonRepeatBehavior(_ behavior: ButtonRepeatBehavior) -> some View { EmptyView() }
    // Page: swiftui/view/controlsize(_:)
    @available(iOS 15, *)
    public nonisolated func controlSize(_ controlSize: ControlSize) -> some View { EmptyView() }
}
