import Foundation

// Page: swiftui/hoverphase
@available(iOS 16, *)
public enum HoverPhase {
    // Page: swiftui/hoverphase/active(_:)
    case active(CGPoint)
    // Page: swiftui/hoverphase/ended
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
