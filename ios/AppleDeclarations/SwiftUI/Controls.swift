@available(iOS 15, *)
public struct ButtonRole: Sendable {
    public static var cancel: ButtonRole { fatalError() }
    public static var destructive: ButtonRole { fatalError() }
}

@available(iOS 13, *)
public struct Button<Label: View>: _Primitive {
    public nonisolated init(action: @escaping @MainActor () -> Void, @ViewBuilder label: () -> Label) {}
    public nonisolated init<S: StringProtocol>(_ title: S, action: @escaping @MainActor () -> Void)
    where Label == Text {}
}

@available(iOS 15, *)
extension Button {
    public nonisolated init(role: ButtonRole?, action: @escaping @MainActor () -> Void, @ViewBuilder label: () -> Label)
    {}
    public nonisolated init<S: StringProtocol>(_ title: S, role: ButtonRole?, action: @escaping @MainActor () -> Void)
    where Label == Text {}
}

@available(iOS 13, *)
@MainActor public protocol ButtonStyle {
    associatedtype Body: View
    typealias Configuration = ButtonStyleConfiguration
    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

@available(iOS 13, *)
public struct ButtonStyleConfiguration {
    public struct Label: _Primitive {}

    public let label: Label
    public let isPressed: Bool
}

@available(iOS 13, *)
@MainActor public protocol PrimitiveButtonStyle {}

@available(iOS 15, *)
public struct BorderedProminentButtonStyle: PrimitiveButtonStyle {}

extension PrimitiveButtonStyle where Self == BorderedProminentButtonStyle {
    public static var borderedProminent: BorderedProminentButtonStyle { fatalError() }
}

@available(iOS 14, *)
public struct Menu<Label: View, Content: View>: _Primitive {
    public nonisolated init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {}
}

@available(iOS 14, *)
@MainActor public protocol MenuStyle {}

@available(iOS 16, *)
public struct ButtonMenuStyle: MenuStyle {}

extension MenuStyle where Self == ButtonMenuStyle {
    public static var button: ButtonMenuStyle { fatalError() }
}

@available(iOS 17, *)
public struct ButtonRepeatBehavior: Hashable, Sendable {
    public static let enabled = ButtonRepeatBehavior()
    public static let disabled = ButtonRepeatBehavior()
}

@available(iOS 16, *)
public struct MenuOrder: Sendable {
    public static var fixed: MenuOrder { fatalError() }
}

@available(iOS 13, *)
public struct Toggle<Label: View>: _Primitive {
    public nonisolated init(isOn: Binding<Bool>, @ViewBuilder label: () -> Label) {}
}

@available(iOS 13, *)
public struct TextField<Label: View>: _Primitive {
    public nonisolated init<S: StringProtocol>(_ title: S, text: Binding<String>) where Label == Text {}
}

@available(iOS 13, *)
public protocol TextFieldStyle {}

@available(iOS 13, *)
public struct RoundedBorderTextFieldStyle: TextFieldStyle {}

extension TextFieldStyle where Self == RoundedBorderTextFieldStyle {
    public static var roundedBorder: RoundedBorderTextFieldStyle { fatalError() }
}

@available(iOS 15, *)
public struct SubmitLabel: Sendable {
    public static var go: SubmitLabel { fatalError() }
}

@available(iOS 15, *)
public struct SubmitTriggers: Sendable {
    public static var text: SubmitTriggers { fatalError() }
}

@available(iOS 15, *)
public enum ControlSize: Sendable {
    case large
}

@available(iOS 16, *)
public struct DefaultShareLinkLabel: _Primitive {
}

@available(iOS 16, *)
public struct ShareLink<Data: RandomAccessCollection, PreviewImage, PreviewIcon, Label: View>: _Primitive {
    public nonisolated init<S: StringProtocol>(_ title: S, item: String, subject: Text? = nil, message: Text? = nil)
    where Data == CollectionOfOne<String>, PreviewImage == Never, PreviewIcon == Never, Label == DefaultShareLinkLabel {
    }
}

@available(iOS 14, *)
public struct Link<Label: View>: _Primitive {
    public nonisolated init<S: StringProtocol>(_ title: S, destination: URL) where Label == Text {}
}

@available(iOS 14, *)
public struct KeyEquivalent: Sendable {
    public init(_ character: Character) {}
    public static var escape: KeyEquivalent { fatalError() }
}

@available(iOS 13, *)
public struct EventModifiers: OptionSet, Sendable {
    public let rawValue: Int
    public init(rawValue: Int) { fatalError() }
    public static var shift: EventModifiers { fatalError() }
    public static var control: EventModifiers { fatalError() }
    public static var command: EventModifiers { fatalError() }
}

extension View {
    @available(iOS 13, *)
    public nonisolated func keyboardType(_ type: UIKeyboardType) -> some View { EmptyView() }
    @available(iOS 13, *)
    public nonisolated func buttonStyle<S: ButtonStyle>(_ style: S) -> some View { EmptyView() }
    @available(iOS 13, *)
    public nonisolated func buttonStyle<S: PrimitiveButtonStyle>(_ style: S) -> some View { EmptyView() }
    @available(iOS 13, *)
    public nonisolated func textFieldStyle<S: TextFieldStyle>(_ style: S) -> some View { EmptyView() }
    @available(iOS 15, *)
    public nonisolated func controlSize(_ controlSize: ControlSize) -> some View { EmptyView() }
    @available(iOS 14, *)
    public nonisolated func menuStyle<S: MenuStyle>(_ style: S) -> some View { EmptyView() }
    @available(iOS 16, *)
    public nonisolated func menuOrder(_ order: MenuOrder) -> some View { EmptyView() }
    @available(iOS 17, *)
    public nonisolated func buttonRepeatBehavior(_ behavior: ButtonRepeatBehavior) -> some View { EmptyView() }
    @available(iOS 15, *)
    public nonisolated func focused(_ condition: FocusState<Bool>.Binding) -> some View { EmptyView() }
    @available(iOS 13, *)
    public nonisolated func disabled(_ disabled: Bool) -> some View { EmptyView() }
    @available(iOS 13, *)
    public nonisolated func allowsHitTesting(_ enabled: Bool) -> some View { EmptyView() }
    @available(iOS 13, *)
    public nonisolated func contentShape<S: Shape>(_ shape: S, eoFill: Bool = false) -> some View { EmptyView() }
    @available(iOS 13, *)
    public nonisolated func autocorrectionDisabled(_ disable: Bool = true) -> some View { EmptyView() }
    @available(iOS 15, *)
    public nonisolated func submitLabel(_ submitLabel: SubmitLabel) -> some View { EmptyView() }
    @available(iOS 15, *)
    public nonisolated func onSubmit(of triggers: SubmitTriggers = .text, _ action: @escaping () -> Void) -> some View {
        EmptyView()
    }
    @available(iOS 14, *)
    public nonisolated func keyboardShortcut(_ key: KeyEquivalent, modifiers: EventModifiers = .command) -> some View {
        EmptyView()
    }
}
