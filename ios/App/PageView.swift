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
        if let id, let page = model.trail[id], let palette = model.palette {
            List {
                ForEach(Array(page.groups.enumerated()), id: \.offset) { group in
                    section(group.element, palette: palette)
                }
                if let link = page.outsideLink, let address = URL(string: link.address) {
                    Link(link.label, destination: address)
                        .disabled(model.presses.isStrayFingerDown)
                        .listRowBackground(Color(argb: palette.surface))
                }
            }
            .scrollContentBackground(.hidden)
            .background(Color(argb: palette.page))
            .navigationTitle(page.title)
            .navigationBarTitleDisplayMode(.inline)
            .toolbar {
                ToolbarItem(placement: .topBarTrailing) {
                    Button(action: { model.press(page.close) }, label: { Image(systemName: "xmark") })
                        .accessibilityLabel(page.close.label)
                }
            }
        }
    }

    private func section(_ group: ItemGroup, palette: Palette) -> some View {
        Section {
            if group.isTiled {
                TilesView(rows: group.items.map(\.row), palette: palette)
                    .listRowBackground(Color(argb: palette.surface))
            } else {
                ForEach(Array(group.items.enumerated()), id: \.offset) { item in
                    PageRowView(item: item.element, palette: palette, model: model, art: art)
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
