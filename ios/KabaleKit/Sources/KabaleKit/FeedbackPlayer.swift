import Foundation

/// Gives the player what a snapshot has to be heard or felt.
@MainActor public protocol FeedbackPlayer {
    func say(_ text: String, language: String)
    func play(wav: Data)
    /// A finger is on the table, so a vibration may soon be wanted.
    func prepareToVibrate()
    func vibrate(_ name: String)
}
