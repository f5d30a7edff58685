import KabaleBindings

/// Turns the touches of one finger into inputs. A new finger takes its place, unless it is busy.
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
    /// Where a finger is followed by the core, if anywhere.
    var slider: Frame?
    /// Whether the core has lifted any cards.
    var carriesCards = false
    private var finger: Finger?
    private var cancelHold: Cancellation?
    private let time: any TimeSource
    private let send: @MainActor (Input) -> Void
    private let slide: @MainActor (Vector) -> Void
    private let drag: @MainActor (Vector) -> Void
    private let isOnCard: @MainActor (Vector) -> Bool

    /// `slide` and `drag` hear how far a finger that has lifted has gone: the first for the core, the second for the
    /// cards. `drag` also hears zero, once the core has been told that the finger let go.
    init(
        time: any TimeSource, send: @escaping @MainActor (Input) -> Void, slide: @escaping @MainActor (Vector) -> Void,
        drag: @escaping @MainActor (Vector) -> Void, isOnCard: @escaping @MainActor (Vector) -> Bool
    ) {
        self.time = time
        self.send = send
        self.slide = slide
        self.drag = drag
        self.isOnCard = isOnCard
    }

    public func down(_ id: Int, at point: Vector) {
        // The same id again means that its end never arrived.
        cancel(id)
        guard let motion else { return }
        if let finger, isBusy(finger) { return }
        cancelAll()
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
        slide(offset)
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

    /// Any other finger may be a thumb that only rests on the table.
    private func isBusy(_ finger: Finger) -> Bool {
        carriesCards || isOnSlider(finger.start) || (finger.phase == .down && isOnCard(finger.start))
    }

    private func isOnSlider(_ point: Vector) -> Bool {
        slider?.contains(point) == true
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
