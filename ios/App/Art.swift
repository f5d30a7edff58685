import KabaleBindings
import KabaleKit
import SwiftUI

/// The core's drawings as paths, each built when it is first needed.
@MainActor final class Art {
    private let model: GameModel
    private var edition: Int?
    private var pictures: [Int32: Picture] = [:]

    init(model: GameModel) {
        self.model = model
    }

    /// A view that calls this observes `model.art`, and so redraws when the art changes.
    func picture(_ index: Int32) -> Picture? {
        if edition != model.art {
            edition = model.art
            pictures = [:]
        }
        if pictures[index] == nil, let drawing = model.drawing(index) {
            pictures[index] = Picture(drawing)
        }
        return pictures[index]
    }
}

/// It is a class, so that SwiftUI tells two pictures apart without comparing their paths.
final class Picture: Sendable {
    private struct Coat {
        let path: Path
        let color: Color
        let stroke: CGFloat
    }

    let size: CGSize
    let overhang: CGFloat
    private let coats: [Coat]

    init(_ drawing: Drawing) {
        size = CGSize(width: CGFloat(drawing.width), height: CGFloat(drawing.height))
        overhang = CGFloat(drawing.overhang)
        coats = drawing.layers.map { layer in
            Coat(path: Path(steps: layer.steps), color: Color(argb: layer.color), stroke: CGFloat(layer.stroke))
        }
    }

    func draw(in context: GraphicsContext, tint: Color?) {
        for coat in coats {
            let shading = GraphicsContext.Shading.color(tint ?? coat.color)
            if coat.stroke > 0 {
                let style = StrokeStyle(lineWidth: coat.stroke, lineCap: .round, lineJoin: .round)
                context.stroke(coat.path, with: shading, style: style)
            } else {
                context.fill(coat.path, with: shading)
            }
        }
    }
}

extension Path {
    fileprivate init(steps: [PathStep]) {
        func point(_ x: Float, _ y: Float) -> CGPoint { CGPoint(x: CGFloat(x), y: CGFloat(y)) }
        self.init()
        for step in steps {
            switch step {
            case .start(let x, let y): move(to: point(x, y))
            case .line(let x, let y): addLine(to: point(x, y))
            case .curve(let x1, let y1, let x2, let y2, let x, let y):
                addCurve(to: point(x, y), control1: point(x1, y1), control2: point(x2, y2))
            case .close: closeSubpath()
            }
        }
    }
}

extension Color {
    init(argb: Int32) {
        let channels = Channels(argb: argb)
        self.init(.sRGB, red: channels.red, green: channels.green, blue: channels.blue, opacity: channels.alpha)
    }
}
