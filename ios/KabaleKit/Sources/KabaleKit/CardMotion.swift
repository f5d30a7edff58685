import Foundation
import KabaleBindings

/// How a card looks at one moment.
public struct CardPose: Equatable, Sendable {
    public let sprite: Sprite
    /// The share of its width that shows: less than 1 while it turns over.
    public let breadth: Float
    /// Where it is going. It is painted at that size, and only scaled on its way.
    public let goal: Frame
}

/// One card's way to where it belongs, as a function of time. docs/shells.md has the contract.
struct CardMotion {
    private struct Span {
        var start: Int64 = 0
        var millis: Int32 = 0

        var end: Int64 { start + Int64(millis) }

        func progress(at now: Int64) -> Float {
            now >= end ? 1 : Float(max(now - start, 0)) / Float(max(millis, 1))
        }
    }

    /// A goal that the card sets out for at `start`.
    private struct Departure {
        var card: BoardCard
        let start: Int64
        let travels: Bool
        let motion: Motion
    }

    private var goal: BoardCard
    private var departure: Departure?
    private let back: Int32
    /// Where the glide began, and the face that the turn began with.
    private var from: Frame
    private var oldFace: Sprite
    private var glide = Span()
    private var turn = Span()
    private var shake = Span()
    private var shakeDistance: Float = 0
    private var travels = false
    /// It was let go, and stays in the air until it departs.
    private var hovers = false

    var latest: BoardCard { departure?.card ?? goal }

    init(_ card: BoardCard, on layer: CardLayer, motion: Motion, at now: Int64) {
        let start = layer.origin.map { Sprite(frame: $0, drawing: layer.back, overlay: nil) } ?? card.sprite
        back = layer.back
        goal = card.with(start)
        from = start.frame
        oldFace = start
        if layer.origin != nil { depart(for: card, travels: true, motion: motion, at: now) }
    }

    /// `drag` is how far the finger has carried the lifted cards.
    mutating func aim(at card: BoardCard, motion: Motion, drag: Vector, now: Int64) {
        advance(to: now)
        let before = latest
        if card.shake != before.shake, card.shake != 0 {
            shake = Span(start: now, millis: motion.shakeMillis)
            shakeDistance = motion.shakeDistance
        }
        let isLetGo = before.lifted && !card.lifted
        if isLetGo {
            let face = goal.sprite
            goal = goal.with(
                Sprite(frame: frame(at: now).moved(by: drag), drawing: face.drawing, overlay: face.overlay))
            glide = Span()
            hovers = true
        }
        let isChanged = card.sprite.frame != before.sprite.frame || card.sprite.drawing != before.sprite.drawing
        if isLetGo || isChanged || (card.lifted && departure != nil) {
            depart(for: card, travels: card.travels || isAloft(at: now), motion: motion, at: now)
        } else if departure != nil {
            departure?.card = card
        } else {
            goal = card
        }
    }

    mutating func advance(to now: Int64) {
        guard let departure, departure.start <= now else { return }
        let sprite = departure.card.sprite
        from = frame(at: departure.start)
        glide = Span(start: departure.start, millis: departure.motion.glideMillis)
        if (sprite.drawing == back) != (goal.sprite.drawing == back) {
            oldFace = face(at: departure.start)
            turn = Span(start: departure.start, millis: departure.motion.turnMillis)
        }
        goal = departure.card
        travels = departure.travels
        hovers = false
        self.departure = nil
    }

    func pose(at now: Int64, drag: Vector) -> CardPose {
        let face = face(at: now)
        var offset = latest.lifted ? drag : .zero
        if now < shake.end { offset.x += shakeDistance * sin(3 * 2 * .pi * shake.progress(at: now)) }
        return CardPose(
            sprite: Sprite(frame: frame(at: now).moved(by: offset), drawing: face.drawing, overlay: face.overlay),
            // Never quite 0: a view can't be scaled to nothing.
            breadth: now < turn.end ? max(abs(cos(.pi * turn.progress(at: now))), 0.01) : 1,
            goal: latest.sprite.frame)
    }

    func depth(at now: Int64) -> Double {
        Double(goal.z) + (isAloft(at: now) ? Depth.aloft : 0)
    }

    func isMoving(at now: Int64) -> Bool {
        departure != nil || now < max(glide.end, turn.end, shake.end)
    }

    private mutating func depart(for card: BoardCard, travels: Bool, motion: Motion, at now: Int64) {
        // A card in the hand doesn't wait.
        let delay = card.lifted ? 0 : Int64(card.delayMillis)
        departure = Departure(card: card, start: now + delay, travels: travels, motion: motion)
        advance(to: now)
    }

    private func isAloft(at now: Int64) -> Bool {
        latest.lifted || hovers || (travels && now < glide.end)
    }

    private func frame(at now: Int64) -> Frame {
        let rest = 1 - glide.progress(at: now)
        return rest == 0 ? goal.sprite.frame : from.blended(with: goal.sprite.frame, share: 1 - rest * rest * rest)
    }

    private func face(at now: Int64) -> Sprite {
        turn.progress(at: now) < 0.5 ? oldFace : goal.sprite
    }
}

extension BoardCard {
    fileprivate func with(_ sprite: Sprite) -> BoardCard {
        BoardCard(
            id: id, sprite: sprite, z: z, delayMillis: delayMillis, travels: travels, covered: covered,
            lifted: lifted, shake: shake)
    }
}
