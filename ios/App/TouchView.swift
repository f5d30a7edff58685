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
        for touch in touches { model?.touchBegan(touch.finger, at: touch.point(in: self)) }
    }

    override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
        for touch in touches { model?.fingers.move(touch.finger, to: touch.point(in: self)) }
    }

    override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
        for touch in touches { model?.fingers.up(touch.finger, at: touch.point(in: self)) }
    }

    override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
        for touch in touches { model?.fingers.cancel(touch.finger) }
    }
}

extension UITouch {
    /// A number that is this touch's from its beginning to its end.
    var finger: Int { Int(bitPattern: ObjectIdentifier(self)) }

    func point(in view: UIView) -> Vector {
        let point = location(in: view)
        return Vector(Float(point.x), Float(point.y))
    }
}
