import Foundation

// Named on: swiftui/view/oncontinuoushover(coordinatespace:perform:)
@available(iOS 16, *)
public enum HoverPhase {
    // Unconfirmed: no page was read for the cases.
    case active(CGPoint)
    case ended
}

extension View {
    // Page: swiftui/view/oncontinuoushover(coordinatespace:perform:)
    @available(iOS 17, *)
    public nonisolated func onContinuousHover(perform action: @escaping (HoverPhase) -> Void) -> some View {
        EmptyView()
    }
    // Named on: swiftui/view/hovereffect(_:isenabled:)
    @available(iOS 17, *)
    public nonisolated func hoverEffect() -> some View { EmptyView() }
}
