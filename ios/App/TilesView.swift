import KabaleBindings
import KabaleKit
import SwiftUI

/// Shows facts two abreast.
struct TilesView: View {
    let rows: [PageRow]
    let palette: Palette

    var body: some View {
        ForEach(Array(stride(from: 0, to: rows.count, by: 2)), id: \.self) { first in
            HStack(spacing: 8) {
                ForEach(Array(rows.dropFirst(first).prefix(2).enumerated()), id: \.offset) { row in
                    tile(row.element)
                }
            }
        }
    }

    @ViewBuilder private func tile(_ row: PageRow) -> some View {
        if case .fact(let label, let value) = row {
            VStack(spacing: 2) {
                Text(label).font(.subheadline).multilineTextAlignment(.center)
                    .foregroundStyle(Color(argb: palette.text))
                Text(value).font(.title2).foregroundStyle(Color(argb: palette.accent))
            }
            .frame(maxWidth: .infinity)
            .accessibilityElement(children: .combine)
        }
    }
}
