import Foundation
import KabaleKit
import SwiftUI
import UniformTypeIdentifiers

/// The system's dialogs for export and import. Each has a view of its own, since one view presents only one.
struct FilesView: View {
    let model: GameModel

    var body: some View {
        ZStack {
            Color.clear.fileMover(isPresented: isExporting, file: model.fileToExport) { result in
                model.exportEnded(isSaved: (try? result.get()) != nil)
            }
            // Any file may be chosen: mail and chat apps change a file's type, and the core says if it is the wrong one.
            Color.clear.fileImporter(isPresented: isImporting, allowedContentTypes: [.data]) { result in
                let file = try? result.get()
                let hasAccess = file?.startAccessingSecurityScopedResource() == true
                model.importFile(at: file)
                if hasAccess { file?.stopAccessingSecurityScopedResource() }
            }
        }
    }

    private var isExporting: Binding<Bool> {
        let isOpen = model.fileToExport != nil
        return Binding(get: { isOpen }, set: { @MainActor shows in if !shows { model.fileToExport = nil } })
    }

    private var isImporting: Binding<Bool> {
        let isOpen = model.isChoosingImport
        return Binding(get: { isOpen }, set: { @MainActor shows in model.isChoosingImport = shows })
    }
}
