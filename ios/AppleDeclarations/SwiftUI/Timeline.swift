// Page: swiftui/timelineschedule
@available(iOS 15, *)
public protocol TimelineSchedule {}

// Page: swiftui/everyminutetimelineschedule
@available(iOS 15, *)
public struct EveryMinuteTimelineSchedule: TimelineSchedule, Sendable {}

// Page: swiftui/animationtimelineschedule
@available(iOS 15, *)
public struct AnimationTimelineSchedule: TimelineSchedule, Sendable {}

extension TimelineSchedule where Self == AnimationTimelineSchedule {
    // Page: swiftui/timelineschedule/animation(minimuminterval:paused:)
    @available(iOS 15, *)
    public static func animation(minimumInterval: Double? = nil, paused: Bool = false) -> AnimationTimelineSchedule {
        fatalError()
    }
}

// Page: swiftui/timelineview
@available(iOS 15, *)
public struct TimelineView<Schedule: TimelineSchedule, Content> {
    // Page: swiftui/timelineview/context
    public struct Context {
        // Page: swiftui/timelineview/context
        public let date: Date
    }
}

// Page: swiftui/timelineviewdefaultcontext
@available(iOS 15, *)
public typealias TimelineViewDefaultContext = TimelineView<EveryMinuteTimelineSchedule, Never>.Context

// Page: swiftui/timelineview
extension TimelineView: View, _Primitive where Content: View {
    // Page: swiftui/timelineview/init(_:content:)-1mlmj
    public nonisolated init(
        _ schedule: Schedule, @ViewBuilder content: @escaping (TimelineViewDefaultContext) -> Content
    ) {}
}
