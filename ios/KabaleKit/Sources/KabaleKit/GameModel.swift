import Foundation
import KabaleBindings
import Observation

/// Sends inputs to the engine and holds its latest screen, in pieces that are observed apart.
@MainActor @Observable
public final class GameModel {
    /// Why there is no engine, until one has been opened anew.
    public private(set) var failure: Failure?
    public private(set) var language: String?
    public private(set) var palette: Palette?
    /// Changes whenever `drawings` does.
    public private(set) var art = 0
    public private(set) var slots: [Sprite] = []
    public private(set) var veil: Veil?
    public private(set) var panels: [Panel] = []
    public private(set) var captions: [Caption] = []
    public private(set) var controls: [Control] = []
    public private(set) var stops: [Stop] = []
    public private(set) var arrow: [Layer] = []
    public private(set) var adornments: [Adornment] = []
    public private(set) var repeating: [String] = []
    public private(set) var piles = Rotor(label: "", stops: [])
    public private(set) var movableCards = Rotor(label: "", stops: [])
    public private(set) var hint: Command?
    public private(set) var page: Page?
    public private(set) var trail = PageTrail()
    public private(set) var question: Question?
    /// An export in a temporary file, while the player is choosing where it goes.
    public var fileToExport: URL?
    public var isChoosingImport = false

    public let cards = CardTable()
    public let presses: PressGuard
    @ObservationIgnored public private(set) var drawings: [Drawing] = []
    @ObservationIgnored public private(set) lazy var fingers = FingerTracker(
        time: time,
        send: { [weak self] input in self?.send(input) },
        slide: { [weak self] offset in self?.withCore { try $0.gestures.slide(dx: offset.x, dy: offset.y) } },
        drag: { [cards] offset in cards.drag(by: offset) },
        isOnCard: { [weak self] point in self?.withCore { try $0.gestures.isOnCard(x: point.x, y: point.y) } ?? false }
    )

    @ObservationIgnored private(set) var core: Core?
    @ObservationIgnored private(set) var screen: Screen?
    @ObservationIgnored private(set) var work: Task<Void, Never>?
    @ObservationIgnored var arrivals: [Arrival] = []
    @ObservationIgnored var heldKeys: Set<Int> = []
    @ObservationIgnored private var mayOpen = true
    @ObservationIgnored private var cancelTick: Cancellation?
    @ObservationIgnored private var device: Device?
    @ObservationIgnored private var isInForeground = false
    @ObservationIgnored private var sounds: [Cue: Data] = [:]
    let feedback: any FeedbackPlayer
    let time: any TimeSource
    private let openCore: (Device) throws -> Core

    /// Nothing is opened before the first `configure`.
    public convenience init(folder: URL, feedback: any FeedbackPlayer, time: any TimeSource) {
        self.init(feedback: feedback, time: time) { try Core.open(folder: folder, device: $0) }
    }

    init(feedback: any FeedbackPlayer, time: any TimeSource, openCore: @escaping (Device) throws -> Core) {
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
        withCore { try show($0.engine.send(input: input, now: time.now)) }
    }

    /// Carries out a command at once. What a finger presses goes through `press` or `pick` instead.
    public func choose(_ command: Command) {
        send(.act(action: command.action))
        takeFileRequests()
    }

    /// Follows the system's own Back button or swipe, which leaves `depth` pages on top of the first.
    public func goBack(toDepth depth: Int) {
        for _ in trail.path.dropFirst(depth) {
            if let back = page?.back { choose(back) }
        }
    }

    public func adornment(of command: Command) -> Adornment? {
        adornments.first { $0.action == command.action }
    }

    /// Moves the cards on to the present, once a frame while `cards.isMoving`.
    public func animate() {
        cards.advance(to: time.now.millis)
    }

    /// Makes calls on the core, if there is one. The first that throws is the last that this core gets.
    @discardableResult func withCore<Answer>(_ calls: (Core) throws -> Answer) -> Answer? {
        guard let core else { return nil }
        do {
            return try calls(core)
        } catch {
            fail(with: error)
            return nil
        }
    }

    func show(_ new: Screen) throws {
        guard let core, new.serial != screen?.serial else { return }
        if new.serial > screen?.serial ?? .min {
            if new.art != screen?.art {
                drawings = try core.engine.drawings()
                art += 1
            }
            screen = new
            publish(new)
            try publish(core.extras.details(), pages: core.extras.pages())
            scheduleTick(after: new.tickMillis)
        }
        // Also for a screen that was overtaken: no later one repeats what it had to say.
        try giveFeedback(for: new, from: core.engine)
        if isInForeground, screen?.pending == true { startWork(on: core.engine) }
    }

    private func open() {
        // A failed engine keeps the folder until its last work has ended, and this is called again then.
        guard core == nil, mayOpen, work == nil, let device else { return }
        do {
            core = try openCore(device)
        } catch {
            return fail(with: error)
        }
        failure = nil
        send(isInForeground ? .resume : .configure(device: device))
        deliverArrivals()
    }

    /// Lets go of the core without another word to it, and takes down all that could hide the failure.
    private func fail(with error: any Error) {
        let language = screen?.language ?? device?.language ?? ""
        let failure = Failure(error, language: language)
        if failure != self.failure { feedback.say(failure.text, language: language) }
        self.failure = failure
        mayOpen = !failure.isPanic
        core = nil
        screen = nil
        page = nil
        question = nil
        fileToExport = nil
        isChoosingImport = false
        scheduleTick(after: nil)
        fingers.cancelAll()
        cards.clear()
    }

    private func publish(_ screen: Screen) {
        update(\.language, to: screen.language)
        update(\.palette, to: screen.palette)
        update(\.slots, to: screen.board.slots)
        update(\.veil, to: screen.board.veil)
        update(\.panels, to: screen.board.panels)
        update(\.captions, to: screen.board.captions)
        update(\.controls, to: screen.board.controls)
        update(\.stops, to: screen.board.stops)
        update(\.page, to: screen.page)
        if screen.question != question { presses.noteNewQuestion() }
        update(\.question, to: screen.question)
        fingers.motion = screen.motion
        fingers.carriesCards = screen.board.cards.contains(where: \.lifted)
        cards.show(screen.board, motion: screen.motion, at: time.now.millis)
    }

    private func publish(_ details: Details, pages: [Page]) {
        update(\.arrow, to: details.arrow)
        update(\.adornments, to: details.adornments)
        update(\.repeating, to: details.repeating)
        update(\.piles, to: details.piles)
        update(\.movableCards, to: details.movableCards)
        update(\.hint, to: details.hint)
        update(\.trail, to: trail.following(pages, details: details))
        fingers.slider = details.slider
    }

    private func giveFeedback(for screen: Screen, from engine: Engine) throws {
        if let speech = screen.speech { feedback.say(speech, language: screen.language) }
        if let cue = screen.haptic { feedback.vibrate(cue) }
        if let cue = screen.sound {
            let wav = try sounds[cue] ?? engine.sound(cue: cue)
            sounds[cue] = wav
            feedback.play(wav: wav)
        }
    }

    private func scheduleTick(after millis: Int32?) {
        cancelTick?()
        cancelTick = millis.map { millis in time.after(millis: millis) { [weak self] in self?.send(.tick) } }
    }

    private func startWork(on engine: Engine) {
        guard work == nil else { return }
        // Only the call itself holds the engine, so one that has failed meanwhile is gone by the time the task goes on.
        work = Task { [weak self, weak engine] in
            // The call blocks, so it gets a dispatch thread rather than one of the few that tasks share.
            let result: Result<Screen?, any Error> = await withCheckedContinuation { continuation in
                DispatchQueue.global(qos: .userInitiated).async { [weak engine] in
                    let result = Result { try engine?.work() }
                    continuation.resume(returning: result)
                }
            }
            guard let self else { return }
            work = nil
            guard core != nil else { return open() }
            withCore { _ in
                if let screen = try result.get() { try show(screen) }
            }
        }
    }
}
