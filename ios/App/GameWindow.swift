import KabaleKit
import UIKit

/// Reports every finger and key, since the window hears of them whether the table, a sheet, a menu or an alert is in
/// front. SwiftUI's buttons don't tell where or when a finger landed, and its shortcuts tell neither a held key from a
/// new one nor a key's place on the keyboard.
final class GameWindow: UIWindow {
    private var model: GameModel { KabaleApp.model }

    override func sendEvent(_ event: UIEvent) {
        let touches = event.allTouches ?? []
        for touch in touches where touch.phase == .began {
            if touch.type == .direct { model.notePointer(at: nil, isMouse: false) }
            model.fingerLanded(touch.finger, at: touch.point(in: self), tapCount: touch.tapCount)
        }
        super.sendEvent(event)
        for touch in touches where touch.phase == .ended || touch.phase == .cancelled {
            model.presses.up(touch.finger)
        }
    }

    override func pressesBegan(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
        let others = presses.filter { !takeKeyDown($0.key) }
        if !others.isEmpty { super.pressesBegan(others, with: event) }
    }

    override func pressesEnded(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
        let others = presses.filter { !takeKeyUp($0.key) }
        if !others.isEmpty { super.pressesEnded(others, with: event) }
    }

    override func pressesCancelled(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
        let others = presses.filter { !takeKeyUp($0.key) }
        if !others.isEmpty { super.pressesCancelled(others, with: event) }
    }

    private func takeKeyDown(_ key: UIKey?) -> Bool {
        guard let key, !key.modifierFlags.contains(.alternate) else { return false }
        let shift = key.modifierFlags.contains(.shift)
        return model.keyDown(
            Keystroke(characters: key.charactersIgnoringModifiers, code: key.keyCode.rawValue, shift: shift))
    }

    private func takeKeyUp(_ key: UIKey?) -> Bool {
        guard let key else { return false }
        return model.keyUp(code: key.keyCode.rawValue)
    }
}
