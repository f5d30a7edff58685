import Foundation
import KabaleBindings
import KabaleKit
import SwiftUI

/// One page, as a list. It reads the model itself, since a navigation stack doesn't make its destinations anew.
struct PageView: View {
    let id: String?
    let model: GameModel
    let art: Art

    var body: some View {
        if let id, let shown = model.trail[id], let palette = model.palette {
            List {
                ForEach(Array(shown.page.groups.enumerated()), id: \.offset) { group in
                    section(group.element, isTiled: shown.tiledGroups.contains(Int32(group.offset)), palette: palette)
                }
                if let link = shown.outsideLink, let address = URL(string: link.address) {
                    Link(link.label, destination: address)
                        .disabled(model.presses.isStrayFingerDown)
                        .listRowBackground(Color(argb: palette.surface))
                }
            }
            .scrollContentBackground(.hidden)
            .background(Color(argb: palette.page))
            .navigationTitle(shown.page.title)
            .navigationBarTitleDisplayMode(.inline)
            .toolbar {
                ToolbarItem(placement: .topBarTrailing) {
                    Button(action: { model.press(shown.page.close) }, label: { Image(systemName: "xmark") })
                        .accessibilityLabel(shown.page.close.label)
                }
            }
        }
    }

    private func section(_ group: PageGroup, isTiled: Bool, palette: Palette) -> some View {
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
