import KabaleBindings
import KabaleKit
import SwiftUI

/// The open pages, as the content of a sheet. The system slides them and swipes back.
struct PagesView: View {
    let palette: Palette
    let model: GameModel
    let art: Art

    var body: some View {
        NavigationStack(path: path) {
            page(model.trail.root).navigationDestination(for: String.self) { page($0) }
        }
        .tint(Color(argb: palette.accent))
        .background {
            QuestionView(question: model.page == nil ? nil : model.question, model: model)
            FilesView(model: model)
        }
    }

    private func page(_ id: String?) -> some View {
        PageView(id: id, model: model, art: art).id(id)
    }

    private var path: Binding<[String]> {
        let ids = model.trail.path
        return Binding(get: { ids }, set: { @MainActor left in model.goBack(toDepth: left.count) })
    }
}
