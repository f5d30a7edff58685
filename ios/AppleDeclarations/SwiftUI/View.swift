@_exported import Foundation
@_exported import Observation
@_exported import UIKit

// Page: swiftui/view
@available(iOS 13, *)
@MainActor public protocol View {
    // Page: swiftui/view
    associatedtype Body: View
    // Page: swiftui/view/body-8kl5o
    @ViewBuilder var body: Body { get }
}

// Ours: it spares each built-in view its `body`.
public protocol _Primitive: View where Body == Never {}

extension _Primitive {
    // Ours: this is the body that they share.
    public var body: Never { fatalError() }
}

// Named on: swiftui/uiviewrepresentable
extension Never: View {
    // Named on: swiftui/uiviewrepresentable
    public typealias Body = Never
    // Named on: swiftui/uiviewrepresentable
    public var body: Never { fatalError() }
}

// Named on: swiftui/viewbuilder/buildif(_:)
extension Optional: View, _Primitive where Wrapped: View {}

// Page: swiftui/emptyview
@available(iOS 13, *)
public struct EmptyView {}

// Page: swiftui/emptyview
extension EmptyView: _Primitive {}

// Page: swiftui/tupleview
@available(iOS 13, *)
public struct TupleView<T> {}

// Page: swiftui/tupleview
extension TupleView: _Primitive {}

// Named on: swiftui/viewbuilder/buildeither(first:)
@available(iOS 13, *)
public struct _ConditionalContent<TrueContent, FalseContent> {}

// Named on: swiftui/viewbuilder/buildeither(first:)
extension _ConditionalContent: View, _Primitive where TrueContent: View, FalseContent: View {}

// Named on: swiftui/view/accessibilityhidden(_:)
@available(iOS 13, *)
public struct ModifiedContent<Content, Modifier> {}

// Page: swiftui/view
extension ModifiedContent: View, _Primitive where Content: View {}

// Page: swiftui/viewbuilder
@available(iOS 13, *)
@resultBuilder public struct ViewBuilder {
    // Page: swiftui/viewbuilder/buildexpression(_:)
    public static func buildExpression<Content: View>(_ content: Content) -> Content { content }
    // Page: swiftui/viewbuilder/buildblock(_:)
    public static func buildBlock<Content: View>(_ content: Content) -> Content { content }
    // Page: swiftui/viewbuilder/buildblock(_:)
    public static func buildBlock<each Content: View>(_ content: repeat each Content) -> TupleView<
        (repeat each Content)
    > { fatalError() }
    // Page: swiftui/viewbuilder/buildif(_:)
    public static func buildIf<Content: View>(_ content: Content?) -> Content? { content }
    // Page: swiftui/viewbuilder/buildeither(first:)
    public static func buildEither<T: View, F: View>(first: T) -> _ConditionalContent<T, F> { fatalError() }
    // Page: swiftui/viewbuilder/buildeither(second:)
    public static func buildEither<T: View, F: View>(second: F) -> _ConditionalContent<T, F> { fatalError() }
}

extension View {
    // Page: swiftui/view/id(_:)
    @available(iOS 13, *)
    public nonisolated func id<ID: Hashable>(_ id: ID) -> some View { EmptyView() }
    // Page: swiftui/view/onappear(perform:)
    @available(iOS 13, *)
    public nonisolated func onAppear(perform action: (() -> Void)? = nil) -> some View { EmptyView() }
    // Page: swiftui/view/onchange(of:initial:_:)-8wgw9
    @available(iOS 17, *)
    public nonisolated func onChange<V: Equatable>(of value: V, initial: Bool = false, _ action: @escaping () -> Void)
        -> some View
    { EmptyView() }
    // Page: swiftui/view/task(id:priority:_:)
    @available(iOS 15, *)
    public nonisolated func task<T: Equatable>(
        id value: T, priority: TaskPriority = .userInitiated, _ action: @escaping @Sendable () async -> Void
    ) -> some View { EmptyView() }
}
