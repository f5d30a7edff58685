import KabaleBindings
import KabaleKit
import SwiftUI
import UIKit

/// A page, as the content of a sheet.
struct PageView: View {
    let page: Page
    let palette: Palette
    let model: GameModel
    let art: Art

    var body: some View {
        NavigationStack {
            list
                .id(page.id)
                .navigationTitle(page.title)
                .navigationBarTitleDisplayMode(.inline)
                .toolbar {
                    ToolbarItem(placement: .topBarLeading) {
                        if let back = page.back {
                            Button(back.label) { model.choose(back) }
                        }
                    }
                    ToolbarItem(placement: .topBarTrailing) {
                        Button(page.close.label) { model.choose(page.close) }
                    }
                }
        }
        .tint(Color(argb: palette.accent))
        // One page replaces another without a push, so VoiceOver has to be told.
        .onChange(of: page.id) { UIAccessibility.post(notification: .screenChanged, argument: nil) }
        .background {
            QuestionView(question: model.page == nil ? nil : model.question, model: model)
            FilesView(model: model)
            // Escape alone: letters belong to the entry field.
            KeysView(keys: "", model: model)
        }
    }

    private var list: some View {
        List {
            ForEach(Array(page.groups.enumerated()), id: \.offset) { group in
                section(group.element, isTiled: model.tiledGroups.contains(Int32(group.offset)))
            }
        }
        .listStyle(.insetGrouped)
        .scrollContentBackground(.hidden)
        .background(Color(argb: palette.page))
    }

    private func section(_ group: PageGroup, isTiled: Bool) -> some View {
        Section {
            if isTiled {
                TilesView(rows: group.rows, palette: palette).listRowBackground(Color(argb: palette.surface))
            } else {
                ForEach(Array(group.rows.enumerated()), id: \.offset) { row in
                    PageRowView(row: row.element, palette: palette, model: model, art: art)
                        .listRowBackground(Color(argb: palette.surface))
                }
            }
        } header: {
            if let title = group.title {
                Text(title).foregroundStyle(Color(argb: palette.quietText)).textCase(nil)
            }
        }
    }
}
