/// A key of a hardware keyboard that has gone down.
public struct Keystroke: Sendable {
    private static let escapeCode = 0x29
    /// The letters of an English keyboard have these codes, in the order of the alphabet.
    private static let letterCodes = 0x04...0x1D
    private static let endOfLatin: UInt32 = 0x24F

    let characters: String
    let code: Int
    let shift: Bool

    /// `code` is the key's USB usage code, which tells its place whatever the layout.
    public init(characters: String, code: Int, shift: Bool) {
        self.characters = characters
        self.code = code
        self.shift = shift
    }

    var isEscape: Bool { code == Self.escapeCode }

    /// The key's own character or, if that isn't Latin, the letter that has its place on an English keyboard.
    var latin: String {
        let isLatin = characters.unicodeScalars.allSatisfy { $0.value <= Self.endOfLatin }
        guard !isLatin, Self.letterCodes.contains(code) else { return characters.lowercased() }
        return String(UnicodeScalar(UInt8(ascii: "a") + UInt8(code - Self.letterCodes.lowerBound)))
    }
}
