@available(iOS 13, *)
@MainActor open class UIHostingController<Content: View>: UIViewController {
    public init(rootView: Content) {}
}
