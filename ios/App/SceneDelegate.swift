import Foundation
import KabaleKit
import SwiftUI
import UIKit

/// Makes the window, and tells the model when it is in front and what other apps hand to it.
final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
    var window: UIWindow?

    private var model: GameModel { KabaleApp.model }

    func scene(_ scene: UIScene, willConnectTo session: UISceneSession, options: UIScene.ConnectionOptions) {
        guard let scene = scene as? UIWindowScene else { return }
        window = GameWindow(windowScene: scene)
        window?.rootViewController = TableController(rootView: GameScreen(model: model, art: Art(model: model)))
        window?.makeKeyAndVisible()
        // What has started the app comes only here, and not through the two methods below.
        self.scene(scene, openURLContexts: options.urlContexts)
        for activity in options.userActivities { self.scene(scene, continue: activity) }
    }

    /// Takes a file from another app's share sheet. The app has no URL scheme, so nothing but files come this way.
    func scene(_ scene: UIScene, openURLContexts contexts: Set<UIOpenURLContext>) {
        for context in contexts {
            let file = context.url
            let hasAccess = file.startAccessingSecurityScopedResource()
            let release: @MainActor () -> Void = {
                if hasAccess { file.stopAccessingSecurityScopedResource() }
                removeFromInbox(file)
            }
            model.receive(.file(file, whenRead: release))
        }
    }

    /// Takes a universal link.
    func scene(_ scene: UIScene, continue userActivity: NSUserActivity) {
        if let link = userActivity.webpageURL { model.receive(.link(link.absoluteString)) }
    }

    func sceneDidBecomeActive(_ scene: UIScene) {
        model.setForeground(true)
    }

    func sceneWillResignActive(_ scene: UIScene) {
        model.setForeground(false)
    }
}

private final class TableController: UIHostingController<GameScreen> {
    override var preferredStatusBarStyle: UIStatusBarStyle { .lightContent }
    override var childForStatusBarStyle: UIViewController? { nil }
}
