import KabaleBindings

/// Fingers, mice and keys, of which the core hears more than an input can say.
extension GameModel {
    /// Reports a finger that has gone down anywhere in the window, before whatever is under it hears of it.
    public func fingerLanded(_ finger: Int, at point: Vector, tapCount: Int) {
        let place = Frame(x: point.x, y: point.y, width: 0, height: 0)
        let count = Int32(clamping: max(tapCount, 1))
        // With no core to ask, the failure's button goes by the system's count alone.
        let isMeant = withCore { try $0.press(place: place, count: count, now: time.now) } ?? (count == 1)
        let opensMenu = isTableInFront && buttons.contains { !$0.menu.isEmpty && $0.panel.frame.contains(point) }
        presses.down(finger, isMeant: isMeant, opensMenu: opensMenu)
    }

    /// Hears of a mouse that moves and of a finger that lands.
    public func notePointer(at point: Vector?, isMouse: Bool) {
        mousePoint = isMouse ? point : nil
        withCore { core in
            if isMouse != hasMouse {
                hasMouse = isMouse
                try show(core.setPointer(isMouse: isMouse))
            }
            try refreshHover(on: core)
        }
    }

    public func mouseLeft() {
        notePointer(at: nil, isMouse: hasMouse)
    }

    func refreshHover(on core: Solitaire) throws {
        update(\.hover, to: try mousePoint.map { try core.hover(x: $0.x, y: $0.y) })
    }

    /// Follows a finger that has gone down on the table itself.
    public func touchBegan(_ finger: Int, at point: Vector) {
        feedback.prepareToVibrate()
        fingers.down(finger, at: point)
    }

    /// Chooses the command of a button or a row, unless a stray finger pressed it.
    public func press(_ command: Command) {
        if presses.allowsPress() { choose(command) }
    }

    /// Chooses an answer or a menu item, unless a stray finger pressed it.
    public func pick(_ command: Command) {
        if presses.allowsPick() { choose(command) }
    }

    /// Returns whether the key is the game's. An alert has its own keys, and on a page the letters are the text field's.
    public func keyDown(_ stroke: Keystroke) -> Bool {
        guard let snapshot, question == nil else { return false }
        let key = stroke.latin
        let isLetter = page == nil && snapshot.keys().contains { String($0) == key }
        guard stroke.isEscape ? snapshot.catchesBack() : isLetter else { return false }
        let isRepeat = !heldKeys.insert(stroke.code).inserted
        if stroke.isEscape {
            if !isRepeat { send(.back) }
        } else {
            withCore { core in
                try show(core.key(key: key, shift: stroke.shift, isRepeat: isRepeat, focusedPile: nil, now: time.now))
            }
        }
        return true
    }

    /// Returns whether the key was the game's when it went down.
    public func keyUp(code: Int) -> Bool {
        heldKeys.remove(code) != nil
    }

    private var isTableInFront: Bool { page == nil && question == nil }
}
