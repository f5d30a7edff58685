import KabaleKit
import SwiftUI
import UIKit

/// Hands raw touches to the tracker. SwiftUI's drag gesture tells neither which finger moved nor that it was cancelled.
struct TouchView: UIViewRepresentable {
    let model: GameModel

    func makeUIView(context: Context) -> TouchSurface {
        let surface = TouchSurface(frame: .zero)
        surface.isMultipleTouchEnabled = true
        return surface
    }

    func updateUIView(_ surface: TouchSurface, context: Context) {
        surface.model = model
    }
}

final class TouchSurface: UIView {
    var model: GameModel?

    override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
        for touch in touches { model?.touchBegan(id(of: touch), at: point(of: touch)) }
    }

    override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
        for touch in touches { model?.fingers.move(id(of: touch), to: point(of: touch)) }
    }

    override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
        for touch in touches { model?.fingers.up(id(of: touch), at: point(of: touch)) }
    }

    override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
        for touch in touches { model?.fingers.cancel(id(of: touch)) }
    }

    private func id(of touch: UITouch) -> Int {
        Int(bitPattern: ObjectIdentifier(touch))
    }

    private func point(of touch: UITouch) -> Vector {
        let point = touch.location(in: self)
        return Vector(Float(point.x), Float(point.y))
    }
}
