import KabaleBindings
import KabaleKit
import SwiftUI

/// The open pages, as the content of a sheet. The system slides them and swipes back.
struct PagesView: View {
    let palette: Palette
    let model: GameModel
    let art: Art

    @Environment(\.dynamicTypeSize) private var systemTextSize

    var body: some View {
        NavigationStack(path: path) {
            page(model.trail.root).navigationDestination(for: String.self) { page($0) }
        }
        .dynamicTypeSize(textSize)
        .tint(Color(argb: palette.accent))
        .background {
            QuestionView(question: model.page == nil ? nil : model.question, model: model)
            FilesView(model: model)
        }
    }

    /// The system's text size, raised by as many steps as the core's zoom comes to.
    private var textSize: DynamicTypeSize {
        let growthPerStep: Float = 0.14
        let larger = DynamicTypeSize.allCases.filter { $0 >= systemTextSize }
        let steps = Int(((model.textZoom - 1) / growthPerStep).rounded())
        return larger.prefix(max(steps, 0) + 1).last ?? systemTextSize
    }

    private func page(_ id: String?) -> some View {
        PageView(id: id, model: model, art: art).id(id)
    }

    private var path: Binding<[String]> {
        let ids = model.trail.path
        return Binding(get: { ids }, set: { @MainActor left in model.goBack(toDepth: left.count) })
    }
}
