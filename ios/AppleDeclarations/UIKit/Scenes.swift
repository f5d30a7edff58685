import Foundation

// Named on: uikit/uiapplication/shared
@available(iOS 2, *)
@MainActor open class UIApplication: UIResponder {
    // Page: uikit/uiapplication/shared
    open class var shared: UIApplication { fatalError() }
}

// Page: uikit/uiapplicationdelegate
@available(iOS 2, *)
@MainActor public protocol UIApplicationDelegate: NSObjectProtocol {
    // Page: uikit/uiapplicationdelegate/application(_:configurationforconnecting:options:)
    @available(iOS 13, *)
    func application(
        _ application: UIApplication, configurationForConnecting connectingSceneSession: UISceneSession,
        options: UIScene.ConnectionOptions
    ) -> UISceneConfiguration
}

extension UIApplicationDelegate {
    // Page: uikit/uiapplicationdelegate/main()
    public static func main() {}
}

// Page: uikit/uiscenedelegate
@available(iOS 13, *)
@MainActor public protocol UISceneDelegate: NSObjectProtocol {
    // Page: uikit/uiscenedelegate
    func scene(_ scene: UIScene, willConnectTo session: UISceneSession, options: UIScene.ConnectionOptions)
    // Page: uikit/uiscenedelegate
    func scene(_ scene: UIScene, openURLContexts contexts: Set<UIOpenURLContext>)
    // Page: uikit/uiscenedelegate
    func scene(_ scene: UIScene, continue userActivity: NSUserActivity)
    // Page: uikit/uiscenedelegate
    func sceneDidBecomeActive(_ scene: UIScene)
    // Page: uikit/uiscenedelegate
    func sceneWillResignActive(_ scene: UIScene)
}

// Page: uikit/uiwindowscenedelegate
@available(iOS 13, *)
@MainActor public protocol UIWindowSceneDelegate: UISceneDelegate {
    // Page: uikit/uiwindowscenedelegate
    var window: UIWindow? { get set }
}

// Page: uikit/uiscene
@available(iOS 13, *)
@MainActor open class UIScene: UIResponder {
    // Page: uikit/uiscene/connectionoptions
    @MainActor open class ConnectionOptions: NSObject {
        // Page: uikit/uiscene/connectionoptions
        open var urlContexts: Set<UIOpenURLContext> { fatalError() }
        // Page: uikit/uiscene/connectionoptions
        open var userActivities: Set<NSUserActivity> { fatalError() }
    }
}

// Page: uikit/uiwindowscene
@available(iOS 13, *)
@MainActor open class UIWindowScene: UIScene {}

// Page: uikit/uiopenurlcontext
@available(iOS 13, *)
@MainActor open class UIOpenURLContext: NSObject {
    // Page: uikit/uiopenurlcontext
    open var url: URL { fatalError() }
}

// Page: uikit/uiscenesession
@available(iOS 13, *)
@MainActor open class UISceneSession: NSObject {
    // Page: uikit/uiscenesession
    public struct Role {}

    // Page: uikit/uiscenesession
    open var role: Role { fatalError() }
}

// Page: uikit/uisceneconfiguration
@available(iOS 13, *)
@MainActor open class UISceneConfiguration: NSObject {
    // Page: uikit/uisceneconfiguration
    public init(name: String?, sessionRole: UISceneSession.Role) {}
    // Page: uikit/uisceneconfiguration
    open var delegateClass: AnyClass?
}

// Page: uikit/uistatusbarstyle
public enum UIStatusBarStyle: Int, Sendable {
    // Page: uikit/uistatusbarstyle
    case lightContent = 1
}

// Named on: uikit/uiresponder
@available(iOS 2, *)
@MainActor open class UIViewController: UIResponder {
    // Page: uikit/uistatusbarstyle
    open var preferredStatusBarStyle: UIStatusBarStyle { fatalError() }
    // Page: uikit/uistatusbarstyle
    open var childForStatusBarStyle: UIViewController? { fatalError() }
}

// Page: uikit/uideviceorientation
public enum UIDeviceOrientation: Int, Sendable {
    // Page: uikit/uideviceorientation/portrait
    case portrait, landscapeLeft
}
