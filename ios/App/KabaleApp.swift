import KabaleKit
import SwiftUI

@main
struct KabaleApp: App {
    private let model: GameModel
    private let art: Art

    init() {
        model = GameModel(folder: dataFolder(), feedback: Feedback(), time: SystemTime())
        art = Art(model: model)
    }

    var body: some Scene {
        WindowGroup {
            GameScreen(model: model, art: art)
        }
    }
}
