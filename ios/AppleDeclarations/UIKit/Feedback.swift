import Foundation

// Named on: uikit/uiaccessibility/post(notification:argument:)
public struct UIAccessibility {
    // Page: uikit/uiaccessibility/notification
    public struct Notification: Sendable {
        // Page: uikit/uiaccessibility/notification/announcement
        @available(iOS 4, *)
        public static let announcement = Notification()
    }

    // Page: uikit/uiaccessibility/post(notification:argument:)
    @MainActor public static func post(notification: Notification, argument: Any?) {}
}

extension NSObject {
    // Page: objectivec/nsobject-swift.class/accessibilitylanguage
    @MainActor public var accessibilityLanguage: String? {
        get { fatalError() }
        set {}
    }
}

extension NSAttributedString.Key {
    // Page: foundation/nsattributedstring/key/accessibilityspeechlanguage
    @available(iOS 7, *)
    public static var accessibilitySpeechLanguage: Self { fatalError() }
    // Page: foundation/nsattributedstring/key/accessibilityspeechqueueannouncement
    @available(iOS 11, *)
    public static var accessibilitySpeechQueueAnnouncement: Self { fatalError() }
}

// Page: uikit/uifeedbackgenerator
@available(iOS 10, *)
@MainActor open class UIFeedbackGenerator: NSObject {
    // Page: uikit/uifeedbackgenerator
    public override init() {}
    // Page: uikit/uifeedbackgenerator
    open func prepare() {}
}

// Page: uikit/uiimpactfeedbackgenerator
@available(iOS 10, *)
@MainActor open class UIImpactFeedbackGenerator: UIFeedbackGenerator {
    // Page: uikit/uiimpactfeedbackgenerator/feedbackstyle
    public enum FeedbackStyle: Int, Sendable {
        // Page: uikit/uiimpactfeedbackgenerator/feedbackstyle
        case light, medium
    }

    // Page: uikit/uiimpactfeedbackgenerator
    public init(style: FeedbackStyle) {}
    // Page: uikit/uiimpactfeedbackgenerator
    open func impactOccurred() {}
}

// Page: uikit/uinotificationfeedbackgenerator
@available(iOS 10, *)
@MainActor open class UINotificationFeedbackGenerator: UIFeedbackGenerator {
    // Page: uikit/uinotificationfeedbackgenerator/feedbacktype
    public enum FeedbackType: Int, Sendable {
        // Page: uikit/uinotificationfeedbackgenerator/feedbacktype
        case success, warning
    }

    // Page: uikit/uinotificationfeedbackgenerator
    open func notificationOccurred(_ notificationType: FeedbackType) {}
}
