// Page: swiftui/uihostingcontroller
@available(iOS 13, *)
@MainActor open class UIHostingController<Content: View>: UIViewController {
    // Page: swiftui/uihostingcontroller
    public init(rootView: Content) {}
}

// Page: swiftui/uiviewrepresentable
@available(iOS 13, *)
@MainActor public protocol UIViewRepresentable: View where Body == Never {
    // Page: swiftui/uiviewrepresentable
    associatedtype UIViewType: UIView
    // Page: swiftui/uiviewrepresentable
    typealias Context = UIViewRepresentableContext<Self>
    // Page: swiftui/uiviewrepresentable
    func makeUIView(context: Context) -> UIViewType
    // Page: swiftui/uiviewrepresentable
    func updateUIView(_ uiView: UIViewType, context: Context)
}

extension UIViewRepresentable {
    // Ours: it spares a representable its `body`, which is `Never`.
    public var body: Never { fatalError() }
}

// Page: swiftui/uiviewrepresentablecontext
@available(iOS 13, *)
@MainActor public struct UIViewRepresentableContext<Representable: UIViewRepresentable> {}
