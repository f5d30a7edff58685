import KabaleKit
import SwiftUI
import UIKit

/// UIKit starts the app, since only a view controller of our own can keep the status bar light over the table.
@main
final class KabaleApp: UIResponder, UIApplicationDelegate {
    /// One for the process: a scene may be discarded and made again, and the saves' folder is locked while open.
    static let model = GameModel(folder: dataFolder(), feedback: Feedback(), time: SystemTime())

    func application(
        _ application: UIApplication, configurationForConnecting connectingSceneSession: UISceneSession,
        options: UIScene.ConnectionOptions
    ) -> UISceneConfiguration {
        let configuration = UISceneConfiguration(name: nil, sessionRole: connectingSceneSession.role)
        configuration.delegateClass = SceneDelegate.self
        return configuration
    }
}

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
    var window: UIWindow?

    func scene(_ scene: UIScene, willConnectTo session: UISceneSession, options: UIScene.ConnectionOptions) {
        guard let scene = scene as? UIWindowScene else { return }
        let model = KabaleApp.model
        window = UIWindow(windowScene: scene)
        window?.rootViewController = TableController(rootView: GameScreen(model: model, art: Art(model: model)))
        window?.makeKeyAndVisible()
    }

    func sceneDidBecomeActive(_ scene: UIScene) {
        KabaleApp.model.setForeground(true)
    }

    func sceneWillResignActive(_ scene: UIScene) {
        KabaleApp.model.setForeground(false)
    }
}

private final class TableController: UIHostingController<GameScreen> {
    override var preferredStatusBarStyle: UIStatusBarStyle { .lightContent }
    override var childForStatusBarStyle: UIViewController? { nil }
}
