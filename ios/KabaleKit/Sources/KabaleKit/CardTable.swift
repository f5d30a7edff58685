import KabaleBindings
import Observation

/// One card's pose, observed alone so that a moving card disturbs no other.
@MainActor @Observable
public final class CardState {
    public fileprivate(set) var pose: CardPose
    @ObservationIgnored fileprivate var motion: CardMotion
    @ObservationIgnored fileprivate var isDrawn: Bool

    fileprivate init(motion: CardMotion, at now: Int64) {
        self.motion = motion
        pose = motion.pose(at: now, drag: .zero)
        isDrawn = !motion.latest.covered
    }
}

/// A card to draw, and how high it lies.
public struct DrawnCard: Identifiable, Equatable, Sendable {
    public let id: Int32
    public let state: CardState
    public let depth: Double

    public static func == (left: DrawnCard, right: DrawnCard) -> Bool {
        left.state === right.state && left.depth == right.depth
    }
}

/// The cards as they are drawn, chasing the latest layer. It never calls the core.
@MainActor @Observable
public final class CardTable {
    public private(set) var drawn: [DrawnCard] = []
    /// Whether another frame is needed.
    public private(set) var isMoving = false

    @ObservationIgnored private var states: [CardState] = []
    @ObservationIgnored private var deal: Int64?
    @ObservationIgnored private var dragOffset = Vector.zero
    @ObservationIgnored private var settled: Int64 = 0
    @ObservationIgnored private var now: Int64 = 0

    func show(_ layer: CardLayer, motion: Motion, at now: Int64) {
        let known =
            layer.deal == deal ? Dictionary(uniqueKeysWithValues: states.map { ($0.motion.latest.id, $0) }) : [:]
        var isDisturbed = false
        states = layer.cards.map { card in
            let state = known[card.id]
            let before = state?.motion.latest.sprite
            if before?.frame != card.sprite.frame || before?.drawing != card.sprite.drawing { isDisturbed = true }
            state?.motion.aim(at: card, motion: motion, drag: dragOffset, now: now)
            return state ?? CardState(motion: CardMotion(card, on: layer, motion: motion, at: now), at: now)
        }
        deal = layer.deal
        // A layer that moves nothing, such as the clock's, must not ask for frames.
        if isDisturbed { settled = max(settled, now + Int64(layer.settleMillis)) }
        advance(to: now)
    }

    /// Forgets the cards, since another core counts its deals from the start.
    func clear() {
        states = []
        deal = nil
        settled = 0
        advance(to: now)
    }

    func drag(by offset: Vector) {
        dragOffset = offset
        for state in states where state.motion.latest.lifted {
            state.update(\.pose, to: state.motion.pose(at: now, drag: offset))
        }
    }

    func advance(to now: Int64) {
        self.now = now
        for state in states {
            state.motion.advance(to: now)
            state.update(\.pose, to: state.motion.pose(at: now, drag: dragOffset))
        }
        update(\.isMoving, to: now < settled || states.contains { $0.motion.isMoving(at: now) })
        for state in states {
            // A covered card that shows stays until the cards that will hide it have landed.
            state.isDrawn =
                !state.motion.latest.covered || state.motion.isMoving(at: now) || (state.isDrawn && isMoving)
        }
        let cards = states.filter(\.isDrawn).map {
            DrawnCard(id: $0.motion.latest.id, state: $0, depth: $0.motion.depth(at: now))
        }
        update(\.drawn, to: cards)
    }
}
