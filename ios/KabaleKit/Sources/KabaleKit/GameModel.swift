import Foundation
import KabaleBindings
import Observation

/// Sends inputs to the core and holds its latest snapshot, in pieces that are observed apart.
@MainActor @Observable
public final class GameModel {
    /// Why there is no core, until one has been opened anew.
    public private(set) var failure: Failure?
    public private(set) var language: String?
    public private(set) var palette: Palette?
    public private(set) var lighting: Lighting?
    public private(set) var textZoom: Float = 1
    /// Changes whenever the drawings do.
    public private(set) var art = 0
    public private(set) var slots: [Sprite] = []
    public private(set) var veil: Veil?
    public private(set) var sheet: Sheet?
    public private(set) var panels: [Panel] = []
    public private(set) var captions: [Caption] = []
    public private(set) var buttons: [TableButton] = []
    public private(set) var stops: [TableStop] = []
    public private(set) var arrows: [Layer] = []
    public private(set) var rotorNames: RotorNames?
    public private(set) var hint: Command?
    public private(set) var page: OpenPage?
    public private(set) var trail = PageTrail()
    public private(set) var question: Question?
    /// What shows under the mouse, if there is one over the table.
    public internal(set) var hover: Hover?
    /// An export in a temporary file, while the player is choosing where it goes.
    public var fileToExport: URL?
    public var isChoosingImport = false

    public let cards = CardTable()
    public let presses: PressGuard
    @ObservationIgnored public private(set) lazy var fingers = FingerTracker(
        time: time,
        send: { [weak self] input in self?.send(input) },
        slide: { [weak self] offset in self?.withCore { try $0.slide(dx: offset.x, dy: offset.y) } },
        drag: { [cards] offset in cards.drag(by: offset) },
        isOnCard: { [weak self] point in self?.withCore { try $0.isOnCard(x: point.x, y: point.y) } ?? false }
    )

    @ObservationIgnored private(set) var core: Solitaire?
    @ObservationIgnored private(set) var snapshot: Snapshot?
    @ObservationIgnored private(set) var work: Task<Void, Never>?
    @ObservationIgnored var arrivals: [Arrival] = []
    @ObservationIgnored var heldKeys: Set<Int> = []
    @ObservationIgnored var hasMouse = false
    @ObservationIgnored var mousePoint: Vector?
    @ObservationIgnored private var mayOpen = true
    @ObservationIgnored private var cancelTick: Cancellation?
    @ObservationIgnored private var device: Device?
    @ObservationIgnored private var isInForeground = false
    @ObservationIgnored private var sounds: [String: Data] = [:]
    let feedback: any FeedbackPlayer
    let time: any TimeSource
    private let openCore: (Device) throws -> Solitaire

    /// Nothing is opened before the first `configure`.
    public convenience init(folder: URL, feedback: any FeedbackPlayer, time: any TimeSource) {
        self.init(feedback: feedback, time: time) { try Solitaire(options: Options(folder: folder.path, device: $0)) }
    }

    init(feedback: any FeedbackPlayer, time: any TimeSource, openCore: @escaping (Device) throws -> Solitaire) {
        self.feedback = feedback
        self.time = time
        self.openCore = openCore
        presses = PressGuard(time: time)
    }

    public func configure(_ device: Device) {
        guard device != self.device else { return }
        self.device = device
        if core == nil { open() } else { send(.configure(device: device)) }
    }

    /// Resumes or pauses. Coming to the foreground also tries again to open a folder that couldn't be opened.
    public func setForeground(_ isInForeground: Bool) {
        guard isInForeground != self.isInForeground else { return }
        self.isInForeground = isInForeground
        if isInForeground {
            if core == nil { open() } else { send(.resume) }
        } else {
            fingers.cancelAll()
            heldKeys = []
            send(.pause)
        }
    }

    /// Opens the saves anew after a failure.
    public func startAgain() {
        mayOpen = true
        open()
    }

    public func send(_ input: Input) {
        withCore { try show($0.send(input: input, now: time.now)) }
    }

    /// Carries out a command at once. What a finger presses goes through `press` or `pick` instead.
    public func choose(_ command: Command) {
        send(.act(action: command.action))
    }

    /// Follows the system's own Back button or swipe, which leaves `depth` pages on top of the first.
    public func goBack(toDepth depth: Int) {
        for _ in trail.path.dropFirst(depth) {
            if let back = page?.back { choose(back) }
        }
    }

    /// The drawing that sprites refer to by this index.
    public func drawing(_ index: Int32) -> Drawing? {
        withCore { try $0.drawing(index: index) } ?? nil
    }

    /// Moves the cards on to the present, once a frame while `cards.isMoving`.
    public func animate() {
        cards.advance(to: time.now.millis)
    }

    /// Makes calls on the core, if there is one. The first that throws is the last that this core gets.
    @discardableResult func withCore<Answer>(_ calls: (Solitaire) throws -> Answer) -> Answer? {
        guard let core else { return nil }
        do {
            return try calls(core)
        } catch {
            fail(with: error)
            return nil
        }
    }

    func show(_ new: Snapshot) throws {
        guard let core, new !== snapshot else { return }
        if new.serial() > snapshot?.serial() ?? .min {
            if new.art() != snapshot?.art() { art += 1 }
            snapshot = new
            publish(new)
            try refreshHover(on: core)
            scheduleTick(after: new.tickMillis())
        }
        // The effects of a snapshot that was overtaken are done too, since no later one repeats them.
        for effect in new.effects() { try perform(effect, language: new.language(), on: core) }
        if isInForeground, snapshot?.pending() == true { startWork(on: core) }
    }

    private func open() {
        // A failed core keeps the folder until its last work has ended, and this is called again then.
        guard core == nil, mayOpen, work == nil, let device else { return }
        do {
            core = try openCore(device)
        } catch {
            return fail(with: error)
        }
        failure = nil
        hasMouse = false
        send(isInForeground ? .resume : .configure(device: device))
        deliverArrivals()
    }

    /// Lets go of the core without another word to it, and takes down all that could hide the failure.
    private func fail(with error: any Error) {
        let language = snapshot?.language() ?? device?.language ?? ""
        let failure = Failure(error, language: language)
        if failure != self.failure { feedback.say(failure.text, language: language) }
        self.failure = failure
        // Opening is tried again unasked, but after a panic in play only the player starts again.
        mayOpen = core == nil
        core = nil
        snapshot = nil
        page = nil
        question = nil
        fileToExport = nil
        isChoosingImport = false
        scheduleTick(after: nil)
        fingers.cancelAll()
        cards.clear()
    }

    private func publish(_ snapshot: Snapshot) {
        let pages = snapshot.pages()
        let layer = snapshot.cards()
        update(\.language, to: snapshot.language())
        update(\.palette, to: snapshot.palette())
        update(\.lighting, to: snapshot.lighting())
        update(\.textZoom, to: snapshot.textZoom())
        update(\.sheet, to: snapshot.sheet())
        update(\.slots, to: snapshot.slots())
        update(\.veil, to: snapshot.veil())
        update(\.arrows, to: snapshot.arrows())
        update(\.panels, to: snapshot.panels())
        update(\.captions, to: snapshot.captions())
        update(\.buttons, to: snapshot.buttons())
        update(\.stops, to: snapshot.stops())
        update(\.rotorNames, to: snapshot.rotorNames())
        update(\.hint, to: snapshot.hint())
        update(\.page, to: pages.last)
        update(\.trail, to: trail.following(pages))
        if snapshot.question() != question { presses.noteNewQuestion() }
        update(\.question, to: snapshot.question())
        fingers.motion = snapshot.motion()
        fingers.slider = snapshot.slider()
        fingers.carriesCards = layer.cards.contains(where: \.lifted)
        cards.show(layer, motion: snapshot.motion(), at: time.now.millis)
    }

    private func perform(_ effect: Effect, language: String, on core: Solitaire) throws {
        switch effect.kind {
        case "speak": feedback.say(effect.value, language: language)
        case "haptic": feedback.vibrate(effect.value)
        case "sound":
            sounds[effect.value] = try sounds[effect.value] ?? core.sound(name: effect.value)
            if let wav = sounds[effect.value] { feedback.play(wav: wav) }
        case "export": try offerExport(named: effect.value, from: core)
        case "import": isChoosingImport = true
        default: break
        }
    }

    private func scheduleTick(after millis: Int32?) {
        cancelTick?()
        cancelTick = millis.map { millis in time.after(millis: millis) { [weak self] in self?.send(.tick) } }
    }

    private func startWork(on running: Solitaire) {
        guard work == nil else { return }
        // Only the call itself holds the core, so one that has failed meanwhile is gone by the time the task goes on.
        work = Task { [weak self, weak running] in
            // The call blocks, so it gets a dispatch thread rather than one of the few that tasks share.
            let result: Result<Snapshot?, any Error> = await withCheckedContinuation { continuation in
                DispatchQueue.global(qos: .userInitiated).async { [weak running] in
                    let result = Result { try running?.work() }
                    continuation.resume(returning: result)
                }
            }
            guard let self else { return }
            work = nil
            guard core != nil else { return open() }
            withCore { _ in
                if let snapshot = try result.get() { try show(snapshot) }
            }
        }
    }
}
