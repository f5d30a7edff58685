@_exported import Foundation

@available(iOS 2, *)
public struct UIEdgeInsets: Equatable, Sendable {
    public var top: CGFloat
    public var left: CGFloat
    public var bottom: CGFloat
    public var right: CGFloat
}

@available(iOS 12, *)
public enum UIUserInterfaceStyle: Int, Sendable {
    case unspecified, light, dark
}

@available(iOS 2, *)
@MainActor open class UIEvent: NSObject {}

@available(iOS 2, *)
@MainActor open class UITouch: NSObject {
    open func location(in view: UIView?) -> CGPoint { fatalError() }
}

@available(iOS 2, *)
@MainActor open class UIResponder: NSObject {
    open func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {}
    open func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {}
    open func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {}
    open func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {}
}

@available(iOS 2, *)
@MainActor open class UIView: UIResponder {
    public init(frame: CGRect) {}
    public required init?(coder: NSCoder) {}
    open var bounds = CGRect.zero
    open var isMultipleTouchEnabled = false
    open var window: UIWindow? { fatalError() }
    @available(iOS 11, *) open var safeAreaInsets: UIEdgeInsets { fatalError() }
    @available(iOS 13, *) open var overrideUserInterfaceStyle = UIUserInterfaceStyle.unspecified
    open func layoutSubviews() {}
    open func didMoveToWindow() {}
    @available(iOS 11, *) open func safeAreaInsetsDidChange() {}
}

@available(iOS 2, *)
public enum UIKeyboardType: Int, Sendable {
    case numberPad = 4
}

@available(iOS 2, *)
@MainActor open class UIWindow: UIView {
    @available(iOS 13, *) public convenience init(windowScene: UIWindowScene) { fatalError() }
    open var rootViewController: UIViewController?
    open func makeKeyAndVisible() {}
}

@available(iOS 2, *)
@MainActor open class UIApplication: UIResponder {
    open class var shared: UIApplication { fatalError() }
}
