// Page: swiftui/textfield
@available(iOS 13, *)
public struct TextField<Label: View>: _Primitive {
    // Page: swiftui/textfield/init(_:text:)-2laoi
    public nonisolated init<S: StringProtocol>(_ title: S, text: Binding<String>) where Label == Text {}
}

// Page: swiftui/textfieldstyle
@available(iOS 13, *)
public protocol TextFieldStyle {}

// Page: swiftui/roundedbordertextfieldstyle
@available(iOS 13, *)
public struct RoundedBorderTextFieldStyle: TextFieldStyle {}

extension TextFieldStyle where Self == RoundedBorderTextFieldStyle {
    // Page: swiftui/textfieldstyle/roundedborder
    @available(iOS 13, *)
    public static var roundedBorder: RoundedBorderTextFieldStyle { fatalError() }
}

// Page: swiftui/submitlabel
@available(iOS 15, *)
public struct SubmitLabel: Sendable {
    // Page: swiftui/submitlabel
    public static var go: SubmitLabel { fatalError() }
}

// Page: swiftui/submittriggers
@available(iOS 15, *)
public struct SubmitTriggers: Sendable {
    // Page: swiftui/submittriggers
    public static let text = SubmitTriggers()
}

extension View {
    // Page: swiftui/view/keyboardtype(_:)
    @available(iOS 13, *)
    public nonisolated func keyboardType(_ type: UIKeyboardType) -> some View { EmptyView() }
    // Page: swiftui/view/textfieldstyle(_:)
    @available(iOS 13, *)
    public nonisolated func textFieldStyle<S: TextFieldStyle>(_ style: S) -> some View { EmptyView() }
    // Page: swiftui/view/focused(_:)
    @available(iOS 15, *)
    public nonisolated func focused(_ condition: FocusState<Bool>.Binding) -> some View { EmptyView() }
    // Page: swiftui/view/autocorrectiondisabled(_:)
    @available(iOS 13, *)
    public nonisolated func autocorrectionDisabled(_ disable: Bool = true) -> some View { EmptyView() }
    // Page: swiftui/view/submitlabel(_:)
    @available(iOS 15, *)
    public nonisolated func submitLabel(_ submitLabel: SubmitLabel) -> some View { EmptyView() }
    // Page: swiftui/view/onsubmit(of:_:)
    @available(iOS 15, *)
    public nonisolated func onSubmit(of triggers: SubmitTriggers = .text, _ action: @escaping () -> Void) -> some View {
        EmptyView()
    }
}
