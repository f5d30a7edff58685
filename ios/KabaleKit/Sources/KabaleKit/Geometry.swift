import KabaleBindings

/// A point in the window, or the way from one to another.
public typealias Vector = SIMD2<Float>

extension Frame {
    public var center: Vector { Vector(x + width / 2, y + height / 2) }

    func contains(_ point: Vector) -> Bool {
        point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height
    }

    func moved(by offset: Vector) -> Frame {
        Frame(x: x + offset.x, y: y + offset.y, width: width, height: height)
    }

    func blended(with other: Frame, share: Float) -> Frame {
        func blend(_ from: Float, _ to: Float) -> Float { from + (to - from) * share }
        return Frame(
            x: blend(x, other.x), y: blend(y, other.y),
            width: blend(width, other.width), height: blend(height, other.height))
    }
}

extension Drawing {
    /// How far the paint may reach outside the drawing's own size, on any side.
    public var overhang: Float {
        var overhang: Float = 0
        for layer in layers {
            for point in layer.steps.flatMap(\.points) {
                let outside = max(-point.x, -point.y, point.x - width, point.y - height)
                overhang = max(overhang, outside + layer.stroke / 2)
            }
        }
        return overhang
    }
}

extension PathStep {
    /// A curve never leaves the hull of its points.
    fileprivate var points: [Vector] {
        switch self {
        case .start(let x, let y), .line(let x, let y): [Vector(x, y)]
        case .curve(let x1, let y1, let x2, let y2, let x, let y): [Vector(x1, y1), Vector(x2, y2), Vector(x, y)]
        case .close: []
        }
    }
}
