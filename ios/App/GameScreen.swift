import Foundation
import KabaleBindings
import KabaleKit
import SwiftUI
import UIKit

/// The whole window: it tells the model about the device, and puts pages and questions in front of the board.
struct GameScreen: View {
    let model: GameModel
    let art: Art

    @Environment(\.colorScheme) private var colorScheme
    @Environment(\.accessibilityReduceMotion) private var reduceMotion
    /// A percentage, since a scaled metric is rounded to whole pixels.
    @ScaledMetric(relativeTo: .body) private var textPercent: CGFloat = 100
    @State private var window: WindowShape?
    /// True until the sheet has slid away. Before that, the board can't present an alert.
    @State private var isSheetUp = false

    var body: some View {
        ZStack {
            WindowView(palette: model.palette) { window = $0 }
            QuestionView(question: model.page == nil && !isSheetUp ? model.question : nil, model: model)
            if let failure = model.failure {
                FailureView(failure: failure, model: model)
            } else {
                BoardView(model: model, art: art)
            }
        }
        .ignoresSafeArea()
        .sheet(isPresented: showsPage, onDismiss: { isSheetUp = false }, content: { pageSheet })
        .onChange(of: device, initial: true) {
            if let device { model.configure(device) }
        }
        .onChange(of: model.language, initial: true) { UIApplication.shared.accessibilityLanguage = model.language }
    }

    @ViewBuilder private var pageSheet: some View {
        // A failure closes the sheet. It is shown here too, for as long as the system keeps the sheet up.
        if let failure = model.failure {
            FailureView(failure: failure, model: model)
        } else if let palette = model.palette {
            PagesView(palette: palette, model: model, art: art)
                .onAppear { isSheetUp = true }
        }
    }

    private var showsPage: Binding<Bool> {
        let isOpen = model.page != nil
        return Binding(
            get: { isOpen },
            set: { @MainActor shows in
                if !shows, let page = model.page { model.choose(page.close) }
            })
    }

    private var device: Device? {
        guard let window else { return nil }
        return Device(
            width: Float(window.size.width), height: Float(window.size.height),
            insetLeft: Float(window.insets.left), insetTop: Float(window.insets.top),
            insetRight: Float(window.insets.right), insetBottom: Float(window.insets.bottom),
            textScale: Float(textPercent / 100), language: Bundle.main.preferredLocalizations.first ?? "en",
            dark: colorScheme == .dark, reduceMotion: reduceMotion,
            // Voice Control and Full Keyboard Access use the stops too, and can't be detected.
            assistive: true)
    }
}
