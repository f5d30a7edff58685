@available(iOS 13, *)
@propertyWrapper public struct State<Value> {
    public init(wrappedValue value: Value) {}
    public var wrappedValue: Value {
        get { fatalError() }
        nonmutating set {}
    }
    public var projectedValue: Binding<Value> { fatalError() }
}

extension State where Value: ExpressibleByNilLiteral {
    public init() {}
}

@available(iOS 13, *)
public struct Binding<Value> {
    public init(
        @_inheritActorContext get: @escaping @isolated(any) @Sendable () -> Value,
        @_inheritActorContext set: @escaping @isolated(any) @Sendable (Value) -> Void
    ) {}
}

@available(iOS 13, *)
@propertyWrapper public struct Environment<Value> {
    public init(_ keyPath: KeyPath<EnvironmentValues, Value>) {}
    public var wrappedValue: Value { fatalError() }
}

@available(iOS 13, *)
public struct EnvironmentValues {
    public var colorScheme: ColorScheme
    public var accessibilityReduceMotion: Bool { fatalError() }
    @available(iOS 15, *) public var accessibilityVoiceOverEnabled: Bool { fatalError() }
}

@available(iOS 13, *)
public enum ColorScheme: Sendable {
    case light, dark
}

@available(iOS 14, *)
@propertyWrapper public struct ScaledMetric<Value: BinaryFloatingPoint> {
    public init(wrappedValue: Value, relativeTo textStyle: Font.TextStyle) {}
    public var wrappedValue: Value { fatalError() }
}

@available(iOS 15, *)
@propertyWrapper public struct FocusState<Value: Hashable> {
    public struct Binding {}

    public init() where Value == Bool {}
    public var wrappedValue: Value {
        get { fatalError() }
        nonmutating set {}
    }
    public var projectedValue: Binding { fatalError() }
}
