import KabaleBindings

/// The order of the board's layers, lowest at the bottom. A card at rest has its own `z`, from 0 to 999.
public enum Depth {
    public static let table: Double = -2
    public static let slots: Double = -1
    /// The panels, captions, stops and buttons lie here.
    public static let furniture: Double = 1000
    public static let hover: Double = 1001
    /// This is added to the `z` of a card that is lifted or travelling.
    static let aloft: Double = 2000

    public static func of(_ veil: Veil) -> Double { Double(veil.z) - 0.5 }
}
