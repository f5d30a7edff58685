import KabaleBindings
import SwiftUI
import UIKit

struct WindowShape: Equatable {
    let size: CGSize
    let insets: UIEdgeInsets
}

/// Measures the window and makes it light or dark. Unlike SwiftUI's safe area, the window's ignores the keyboard;
/// unlike a preferred colour scheme, its style reaches every sheet, menu and alert.
struct WindowView: UIViewRepresentable {
    let palette: Palette?
    let report: @MainActor (WindowShape) -> Void

    func makeUIView(context: Context) -> WindowProbe {
        WindowProbe(frame: .zero)
    }

    func updateUIView(_ probe: WindowProbe, context: Context) {
        probe.report = report
        guard let palette else { return }
        let style: UIUserInterfaceStyle = palette.followsSystem ? .unspecified : palette.dark ? .dark : .light
        // This is done later, since SwiftUI's state must not change while it updates its views.
        Task { probe.window?.overrideUserInterfaceStyle = style }
    }
}

final class WindowProbe: UIView {
    var report: (@MainActor (WindowShape) -> Void)?

    override func layoutSubviews() {
        super.layoutSubviews()
        measure()
    }

    override func safeAreaInsetsDidChange() {
        super.safeAreaInsetsDidChange()
        measure()
    }

    override func didMoveToWindow() {
        super.didMoveToWindow()
        measure()
    }

    private func measure() {
        // This is done later, when both the size and the insets have changed.
        Task {
            if let window { report?(WindowShape(size: window.bounds.size, insets: window.coveredInsets)) }
        }
    }
}

extension UIWindow {
    /// The safe area leaves out the buttons that iPadOS 26 puts in a window's corner.
    fileprivate var coveredInsets: UIEdgeInsets {
        // Xcode 26 is the first with this API. Linux has it among the stand-in declarations.
        #if compiler(>=6.2) || os(Linux)
            if #available(iOS 26, *), traitCollection.userInterfaceIdiom == .pad {
                var insets = safeAreaInsets
                insets.top = max(insets.top, edgeInsets(for: .safeArea(cornerAdaptation: .vertical)).top)
                return insets
            }
        #endif
        return safeAreaInsets
    }
}
