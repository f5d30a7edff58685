import AVFoundation
import Foundation
import KabaleKit
import UIKit

/// Speech, sounds and haptics. Where the system can't give one, play goes on without it.
@MainActor final class Feedback: FeedbackPlayer {
    private let speaker = Speaker()
    private let light = UIImpactFeedbackGenerator(style: .light)
    private let medium = UIImpactFeedbackGenerator(style: .medium)
    private let notice = UINotificationFeedbackGenerator()

    func say(_ text: String, language: String) {
        // It is queued, or VoiceOver would cut it off to read the card that has the focus.
        let attributes: [NSAttributedString.Key: Any] = [
            .accessibilitySpeechLanguage: language, .accessibilitySpeechQueueAnnouncement: true,
        ]
        let announcement = NSAttributedString(string: text, attributes: attributes)
        UIAccessibility.post(notification: .announcement, argument: announcement)
    }

    func play(wav: Data) {
        Task { await speaker.play(wav) }
    }

    func prepareToVibrate() {
        light.prepare()
    }

    func vibrate(_ name: String) {
        switch name {
        case "suit": medium.impactOccurred()
        case "refuse": notice.notificationOccurred(.warning)
        case "win": notice.notificationOccurred(.success)
        default: light.impactOccurred()
        }
    }
}

/// It plays off the main thread, since playing waits for the audio hardware to start.
private actor Speaker {
    private var players: [Data: AVAudioPlayer] = [:]

    func play(_ wav: Data) {
        if players.isEmpty {
            // Ambient sound obeys the silent switch and leaves the player's music on.
            try? AVAudioSession.sharedInstance().setCategory(.ambient)
        }
        guard let player = players[wav] ?? (try? AVAudioPlayer(data: wav)) else { return }
        players[wav] = player
        player.currentTime = 0
        player.play()
    }
}
