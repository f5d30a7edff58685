import Foundation

@available(iOS 2, *)
@MainActor public protocol UIApplicationDelegate {
    @available(iOS 13, *)
    func application(
        _ application: UIApplication, configurationForConnecting connectingSceneSession: UISceneSession,
        options: UIScene.ConnectionOptions
    ) -> UISceneConfiguration
}

extension UIApplicationDelegate {
    public static func main() {}
}

@available(iOS 13, *)
@MainActor public protocol UIWindowSceneDelegate {
    var window: UIWindow? { get set }
    func scene(_ scene: UIScene, willConnectTo session: UISceneSession, options: UIScene.ConnectionOptions)
    func sceneDidBecomeActive(_ scene: UIScene)
    func sceneWillResignActive(_ scene: UIScene)
}

@available(iOS 13, *)
@MainActor open class UIScene: UIResponder {
    @MainActor open class ConnectionOptions: NSObject {}
}

@available(iOS 13, *)
@MainActor open class UIWindowScene: UIScene {}

@available(iOS 13, *)
@MainActor open class UISceneSession: NSObject {
    public struct Role: Sendable {}

    open var role: Role { fatalError() }
}

@available(iOS 13, *)
@MainActor open class UISceneConfiguration: NSObject {
    public init(name: String?, sessionRole: UISceneSession.Role) {}
    open var delegateClass: AnyClass?
}

@available(iOS 2, *)
public enum UIStatusBarStyle: Int, Sendable {
    @available(iOS 7, *) case lightContent = 1
}

@available(iOS 2, *)
@MainActor open class UIViewController: UIResponder {
    @available(iOS 7, *) open var preferredStatusBarStyle: UIStatusBarStyle { fatalError() }
    @available(iOS 7, *) open var childForStatusBarStyle: UIViewController? { fatalError() }
}
