import KabaleBindings
import KabaleKit
import SwiftUI

/// What a screen reader visits on the board, in order.
enum ReadingGroup: Int {
    case captions, stops, buttons
}

extension View {
    /// Puts the view in `frame`, which is measured like `container`: from the window's corner.
    func placed(in frame: Frame, within container: Frame? = nil) -> some View {
        let center = frame.center - Vector(container?.x ?? 0, container?.y ?? 0)
        return sized(as: frame).position(x: CGFloat(center.x), y: CGFloat(center.y))
    }

    func sized(as size: Frame) -> some View {
        frame(width: CGFloat(size.width), height: CGFloat(size.height))
    }

    func readingOrder(_ group: ReadingGroup, index: Int) -> some View {
        // The highest priority is read first.
        accessibilitySortPriority(Double(3000 - group.rawValue * 1000 - index))
    }
}
