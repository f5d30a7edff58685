import Foundation

// Page: uikit/uiedgeinsets
public struct UIEdgeInsets: Equatable, Sendable {
    // Page: uikit/uiedgeinsets
    public var top, left, bottom, right: CGFloat
}

// Page: uikit/uiuserinterfacestyle
@available(iOS 12, *)
public enum UIUserInterfaceStyle: Int, Sendable {
    // Page: uikit/uiuserinterfacestyle
    case unspecified, light, dark
}

// Page: uikit/uiview
@available(iOS 2, *)
@MainActor open class UIView: UIResponder {
    // Page: uikit/uiview
    public init(frame: CGRect) {}
    // Page: uikit/uiview
    public required init?(coder: NSCoder) {}
    // Page: uikit/uiview
    open var bounds = CGRect.zero
    // Page: uikit/uiview
    open var isMultipleTouchEnabled = false
    // Page: uikit/uiview
    open var window: UIWindow? { fatalError() }
    // Page: uikit/uiview
    open var safeAreaInsets: UIEdgeInsets { fatalError() }
    // Page: uikit/uiview/overrideuserinterfacestyle
    @available(iOS 13, *)
    open var overrideUserInterfaceStyle = UIUserInterfaceStyle.unspecified
    // Page: uikit/uiview
    open func layoutSubviews() {}
    // Page: uikit/uiview
    open func didMoveToWindow() {}
    // Page: uikit/uiview
    open func safeAreaInsetsDidChange() {}
    // Page: uikit/uitraitenvironment/traitcollection
    open var traitCollection: UITraitCollection { fatalError() }
}

// Named on: uikit/uiuserinterfacestyle
open class UITraitCollection: NSObject {
    // Page: uikit/uiuserinterfacestyle
    open var userInterfaceIdiom: UIUserInterfaceIdiom { fatalError() }
}

// Page: uikit/uiuserinterfaceidiom
public enum UIUserInterfaceIdiom: Sendable {
    // Page: uikit/uiuserinterfaceidiom
    case pad
}

// Page: uikit/uikeyboardtype
public enum UIKeyboardType: Int, Sendable {
    // Page: uikit/uikeyboardtype/numberpad
    case numberPad
}

// Page: uikit/uiwindow
@available(iOS 2, *)
@MainActor open class UIWindow: UIView {
    // Page: uikit/uiwindow/init(windowscene:)
    @available(iOS 13, *)
    public init(windowScene: UIWindowScene) { fatalError() }
    // Page: uikit/uiview
    public required init?(coder: NSCoder) { fatalError() }
    // Page: uikit/uiwindow
    open var rootViewController: UIViewController?
    // Page: uikit/uiwindow
    open func makeKeyAndVisible() {}
    // Page: uikit/uiwindow
    open func sendEvent(_ event: UIEvent) {}
}
