import Foundation
import KabaleBindings
import Observation

/// Sends inputs to the engine and holds its latest screen, in pieces that are observed apart.
@MainActor @Observable
public final class GameModel {
    /// Why the last call to the engine failed, until one succeeds.
    public private(set) var failure: String?
    public private(set) var language: String?
    public private(set) var palette: Palette?
    /// Changes whenever `drawings` does.
    public private(set) var art: Int32?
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
    public private(set) var catchesBack = false
    public private(set) var keys = ""
    /// An export in a temporary file, while the player is choosing where it goes.
    public var fileToExport: URL?
    public var isChoosingImport = false

    public let cards = CardTable()
    @ObservationIgnored public private(set) var drawings: [Drawing] = []
    @ObservationIgnored public private(set) lazy var fingers = FingerTracker(
        time: time,
        send: { [weak self] input in self?.send(input) },
        drag: { [cards] offset in cards.drag(by: offset) }
    )

    @ObservationIgnored private(set) var engine: Engine?
    @ObservationIgnored private var exchange: Exchange?
    @ObservationIgnored private var extras: Extras?
    @ObservationIgnored private(set) var screen: Screen?
    @ObservationIgnored private(set) var work: Task<Void, Never>?
    @ObservationIgnored private var cancelTick: Cancellation?
    @ObservationIgnored private var device: Device?
    @ObservationIgnored private var isInForeground = false
    @ObservationIgnored private var sounds: [Cue: Data] = [:]
    private let folder: URL
    private let feedback: any FeedbackPlayer
    private let time: any TimeSource

    /// Nothing is opened before the first `configure`.
    public init(folder: URL, feedback: any FeedbackPlayer, time: any TimeSource) {
        self.folder = folder
        self.feedback = feedback
        self.time = time
    }

    public func configure(_ device: Device) {
        guard device != self.device else { return }
        self.device = device
        if engine == nil { open() } else { send(.configure(device: device)) }
    }

    /// Resumes or pauses. Coming to the foreground also tries again to open a folder that couldn't be opened.
    public func setForeground(_ isInForeground: Bool) {
        guard isInForeground != self.isInForeground else { return }
        self.isInForeground = isInForeground
        if isInForeground {
            if engine == nil { open() } else { send(.resume) }
        } else {
            fingers.cancelAll()
            send(.pause)
        }
    }

    public func send(_ input: Input) {
        guard let engine else { return }
        attempt { try show(engine.send(input: input, now: time.now)) }
    }

    public func touchBegan(_ finger: Int, at point: Vector) {
        feedback.prepareToVibrate()
        fingers.down(finger, at: point)
    }

    public func choose(_ command: Command) {
        send(.act(action: command.action))
        guard let exchange else { return }
        attempt {
            if try exchange.takeImportRequest() { isChoosingImport = true }
            guard let name = try exchange.takeExportRequest() else { return }
            fileToExport = try temporaryFile(named: name, holding: exchange.exportFile())
            if fileToExport == nil { try show(exchange.exportEnded(isSaved: false)) }
        }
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

    public func exportEnded(isSaved: Bool) {
        guard let exchange else { return }
        attempt { try show(exchange.exportEnded(isSaved: isSaved)) }
    }

    /// There is no file if the system could not hand it over.
    public func importFile(at file: URL?) {
        guard let exchange else { return }
        attempt {
            let limit = try Int(exchange.importReadLimit())
            try show(exchange.importFile(file: file.flatMap { start(of: $0, upTo: limit) }))
        }
    }

    /// Moves the cards on to the present, once a frame while `cards.isMoving`.
    public func animate() {
        cards.advance(to: time.now.millis)
    }

    func show(_ new: Screen) throws {
        guard let engine, new.serial != screen?.serial else { return }
        if new.serial > screen?.serial ?? .min {
            if new.art != art { drawings = try engine.drawings() }
            screen = new
            publish(new)
            if let extras { try publish(extras.details(), pages: extras.pages()) }
            scheduleTick(after: new.tickMillis)
        }
        // Also for a screen that was overtaken: no later one repeats what it had to say.
        try giveFeedback(for: new, from: engine)
        if isInForeground, screen?.pending == true { startWork(on: engine) }
    }

    private func open() {
        guard let device else { return }
        attempt {
            engine = try Engine(folder: folder.path, device: device)
            exchange = try engine.map { try Exchange(engine: $0) }
            extras = try engine.map { try Extras(engine: $0) }
        }
        send(isInForeground ? .resume : .configure(device: device))
    }

    private func attempt(_ call: () throws -> Void) {
        do {
            try call()
            update(\.failure, to: nil)
        } catch KabaleError.CannotOpen(let reason) {
            failure = reason
        } catch {
            failure = (try? failureText(language: device?.language ?? "")) ?? error.localizedDescription
        }
    }

    private func publish(_ screen: Screen) {
        update(\.language, to: screen.language)
        update(\.palette, to: screen.palette)
        update(\.art, to: screen.art)
        update(\.slots, to: screen.board.slots)
        update(\.veil, to: screen.board.veil)
        update(\.panels, to: screen.board.panels)
        update(\.captions, to: screen.board.captions)
        update(\.controls, to: screen.board.controls)
        update(\.stops, to: screen.board.stops)
        update(\.page, to: screen.page)
        update(\.question, to: screen.question)
        update(\.catchesBack, to: screen.catchesBack)
        update(\.keys, to: screen.keys)
        fingers.motion = screen.motion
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
        work = Task { [weak self] in
            // The call blocks, so it gets a dispatch thread rather than one of the few that tasks share.
            let result: Result<Screen, any Error> = await withCheckedContinuation { continuation in
                DispatchQueue.global(qos: .userInitiated).async {
                    continuation.resume(returning: Result { try engine.work() })
                }
            }
            guard let self else { return }
            work = nil
            attempt { try show(result.get()) }
        }
    }
}
