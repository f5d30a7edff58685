import Foundation

@available(iOS 3, *)
public struct UIAccessibility {
    public struct Notification: Sendable {
        @available(iOS 4, *) public static let announcement = Notification()
    }

    @MainActor public static func post(notification: Notification, argument: Any?) {}
}

extension NSObject {
    @available(iOS 4, *) @MainActor public var accessibilityLanguage: String? {
        get { fatalError() }
        set {}
    }
}

extension NSAttributedString.Key {
    @available(iOS 7, *) public static var accessibilitySpeechLanguage: Self { fatalError() }
    @available(iOS 11, *) public static var accessibilitySpeechQueueAnnouncement: Self { fatalError() }
}

@available(iOS 10, *)
@MainActor open class UIImpactFeedbackGenerator: NSObject {
    public enum FeedbackStyle: Int, Sendable {
        case light, medium
    }

    public init(style: FeedbackStyle) {}
    open func prepare() {}
    open func impactOccurred() {}
}

@available(iOS 10, *)
@MainActor open class UINotificationFeedbackGenerator: NSObject {
    public enum FeedbackType: Int, Sendable {
        case success, warning
    }

    public override init() {}
    open func notificationOccurred(_ notificationType: FeedbackType) {}
}
