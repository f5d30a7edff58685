import KabaleBindings
import SwiftUI

struct CaptionView: View {
    private static let smallestSize: CGFloat = 12

    let caption: Caption

    var body: some View {
        Text(caption.text)
            .font(Font.system(size: CGFloat(caption.size), weight: caption.bold ? .bold : .regular).monospacedDigit())
            .foregroundStyle(Color(argb: caption.color))
            .lineLimit(Int(caption.lines))
            .minimumScaleFactor(min(Self.smallestSize / CGFloat(caption.size), 1))
            .multilineTextAlignment(alignment.lines)
            .frame(maxWidth: .infinity, alignment: alignment.block)
            .accessibilityHidden(!caption.spoken)
    }

    private var alignment: (lines: TextAlignment, block: Alignment) {
        switch caption.justify {
        case .left: (.leading, .leading)
        case .center: (.center, .center)
        case .right: (.trailing, .trailing)
        }
    }
}
