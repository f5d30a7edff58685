import Foundation

// Page: uikit/uiresponder
@available(iOS 2, *)
@MainActor open class UIResponder: NSObject {
    // Page: uikit/uiresponder
    open func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {}
    // Page: uikit/uiresponder
    open func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {}
    // Page: uikit/uiresponder
    open func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {}
    // Page: uikit/uiresponder
    open func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {}
    // Page: uikit/uiresponder
    open func pressesBegan(_ presses: Set<UIPress>, with event: UIPressesEvent?) {}
    // Page: uikit/uiresponder
    open func pressesEnded(_ presses: Set<UIPress>, with event: UIPressesEvent?) {}
    // Page: uikit/uiresponder
    open func pressesCancelled(_ presses: Set<UIPress>, with event: UIPressesEvent?) {}
}

// Page: uikit/uievent
@available(iOS 2, *)
@MainActor open class UIEvent: NSObject {
    // Page: uikit/uievent
    open var allTouches: Set<UITouch>? { fatalError() }
}

// Page: uikit/uitouch
@available(iOS 2, *)
@MainActor open class UITouch: NSObject {
    // Page: uikit/uitouch/phase-swift.enum
    public enum Phase: Int, Sendable {
        // Page: uikit/uitouch/phase-swift.enum
        case began, ended, cancelled
    }

    // Page: uikit/uitouch/touchtype
    public enum TouchType: Int, Sendable {
        // Page: uikit/uitouch/touchtype
        case direct, indirect
    }

    // Named on: uikit/uitouch/touchtype
    open var type: TouchType { fatalError() }
    // Page: uikit/uitouch
    open var phase: Phase { fatalError() }
    // Page: uikit/uitouch
    open var tapCount: Int { fatalError() }
    // Page: uikit/uitouch
    open func location(in view: UIView?) -> CGPoint { fatalError() }
}

// Page: uikit/uipressesevent
@available(iOS 9, *)
@MainActor open class UIPressesEvent: UIEvent {}

// Page: uikit/uipress
@available(iOS 9, *)
open class UIPress: NSObject {
    // Page: uikit/uipress/key
    open var key: UIKey? { fatalError() }
}

// Page: uikit/uikey
@available(iOS 13.4, *)
@MainActor open class UIKey: NSObject {
    // Page: uikit/uikey
    open var charactersIgnoringModifiers: String { fatalError() }
    // Page: uikit/uikey
    open var keyCode: UIKeyboardHIDUsage { fatalError() }
    // Page: uikit/uikey
    open var modifierFlags: UIKeyModifierFlags { fatalError() }
}

// SDK only: UIKit's header has it as an enumeration of `CFIndex`, which is `Int`.
@available(iOS 13.4, *)
public enum UIKeyboardHIDUsage: Int, Sendable {
    // Page: uikit/uikeyboardhidusage/keyboardescape
    case keyboardEscape = 0x29
}

// Page: uikit/uikeymodifierflags
@available(iOS 7, *)
public struct UIKeyModifierFlags: OptionSet, Sendable {
    // Page: uikit/uikeymodifierflags
    public let rawValue: Int
    // Page: uikit/uikeymodifierflags
    public init(rawValue: Int) { fatalError() }
    // Page: uikit/uikeymodifierflags
    public static var shift: UIKeyModifierFlags { fatalError() }
    // Page: uikit/uikeymodifierflags
    public static var alternate: UIKeyModifierFlags { fatalError() }
}
