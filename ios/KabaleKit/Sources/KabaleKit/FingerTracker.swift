import KabaleBindings

/// Turns the touches of one finger into inputs. Any other finger is ignored until that one is up.
@MainActor public final class FingerTracker {
    private enum Phase {
        case down, held, dragging
    }

    private struct Finger {
        let id: Int
        let start: Vector
        let slop: Float
        var phase = Phase.down
    }

    /// Touches count once the first screen has said how to tell them apart.
    var motion: Motion?
    /// Where a finger is followed by the engine, if anywhere.
    var slider: Frame?
    private var finger: Finger?
    private var cancelHold: Cancellation?
    private let time: any TimeSource
    private let send: @MainActor (Input) -> Void
    private let drag: @MainActor (Vector) -> Void

    /// `drag` hears how far the finger has gone, and zero once the engine has been told that it let go.
    init(
        time: any TimeSource, send: @escaping @MainActor (Input) -> Void, drag: @escaping @MainActor (Vector) -> Void
    ) {
        self.time = time
        self.send = send
        self.drag = drag
    }

    public func down(_ id: Int, at point: Vector) {
        // The same id again means that its end never arrived.
        cancel(id)
        guard finger == nil, let motion else { return }
        finger = Finger(id: id, start: point, slop: motion.slop)
        cancelHold = time.after(millis: motion.holdMillis) { [weak self] in self?.hold() }
    }

    public func move(_ id: Int, to point: Vector) {
        guard let finger, finger.id == id else { return }
        let offset = point - finger.start
        if finger.phase != .dragging {
            guard (offset * offset).sum() > finger.slop * finger.slop else { return }
            self.finger?.phase = .dragging
            send(.lift(x: finger.start.x, y: finger.start.y))
        }
        if isOnSlider(finger.start) { send(.lift(x: point.x, y: point.y)) }
        drag(offset)
    }

    public func up(_ id: Int, at point: Vector) {
        move(id, to: point)
        guard let finger, finger.id == id else { return }
        let offset = point - finger.start
        switch finger.phase {
        case .down: end(with: .tap(x: finger.start.x, y: finger.start.y))
        case .held: end(with: .cancel)
        case .dragging: end(with: .release(dx: offset.x, dy: offset.y))
        }
    }

    public func cancel(_ id: Int) {
        if finger?.id == id { cancelAll() }
    }

    func cancelAll() {
        if finger != nil { end(with: .cancel) }
    }

    private func isOnSlider(_ point: Vector) -> Bool {
        guard let slider else { return false }
        return point.x >= slider.x && point.x <= slider.x + slider.width && point.y >= slider.y
            && point.y <= slider.y + slider.height
    }

    private func hold() {
        guard let finger, finger.phase == .down else { return }
        self.finger?.phase = .held
        send(.hold(x: finger.start.x, y: finger.start.y))
    }

    private func end(with input: Input) {
        cancelHold?()
        finger = nil
        send(input)
        drag(.zero)
    }
}
