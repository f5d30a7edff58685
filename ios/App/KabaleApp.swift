import KabaleKit
import UIKit

/// UIKit starts the app, since only a view controller of our own can keep the status bar light over the table.
@main
final class KabaleApp: UIResponder, UIApplicationDelegate {
    /// There is one model for the process: a scene may be discarded and made again, and the saves' folder is locked while open.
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
