@_exported import Foundation

// Named on: avfaudio/avaudiosession/sharedinstance()
@available(iOS 3, *)
open class AVAudioSession: NSObject {
    // Page: avfaudio/avaudiosession/category-swift.struct
    public struct Category: Sendable {
        // Page: avfaudio/avaudiosession/category-swift.struct
        public static let ambient = Category()
    }

    // Page: avfaudio/avaudiosession/sharedinstance()
    open class func sharedInstance() -> AVAudioSession { fatalError() }
    // Page: avfaudio/avaudiosession/setcategory(_:)
    open func setCategory(_ category: Category) throws {}
}

// Page: avfaudio/avaudioplayer
@available(iOS 2.2, *)
open class AVAudioPlayer: NSObject {
    // Page: avfaudio/avaudioplayer
    public init(data: Data) throws {}
    // Page: avfaudio/avaudioplayer
    open var currentTime: TimeInterval = 0
    // Page: avfaudio/avaudioplayer
    @discardableResult open func play() -> Bool { fatalError() }
}
