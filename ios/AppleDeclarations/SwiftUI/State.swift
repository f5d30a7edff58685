// Page: swiftui/state
@available(iOS 13, *)
@propertyWrapper public struct State<Value> {
    // Page: swiftui/state
    public init(wrappedValue value: Value) {}
    // Page: swiftui/state
    public var wrappedValue: Value {
        get { fatalError() }
        nonmutating set {}
    }
    // Page: swiftui/state
    public var projectedValue: Binding<Value> { fatalError() }
}

extension State where Value: ExpressibleByNilLiteral {
    // Page: swiftui/state/init()
    public init() {}
}

// Page: swiftui/binding
@available(iOS 13, *)
public struct Binding<Value> {
    // Page: swiftui/binding/init(get:set:)
    public init(
        get: @escaping @isolated(any) @Sendable () -> Value, set: @escaping @isolated(any) @Sendable (Value) -> Void
    ) {}
}

// Page: swiftui/environment
@available(iOS 13, *)
@propertyWrapper public struct Environment<Value> {
    // Page: swiftui/environment/init(_:)
    public init(_ keyPath: KeyPath<EnvironmentValues, Value>) {}
    // Page: swiftui/environment
    public var wrappedValue: Value { fatalError() }
}

// Named on: swiftui/environment
@available(iOS 13, *)
public struct EnvironmentValues {
    // Page: swiftui/colorscheme
    public var colorScheme: ColorScheme
    // Page: swiftui/environmentvalues/dynamictypesize
    public var dynamicTypeSize: DynamicTypeSize { fatalError() }
    // Page: swiftui/environmentvalues/accessibilityreducemotion
    public var accessibilityReduceMotion: Bool { fatalError() }
    // Page: swiftui/environmentvalues/accessibilityvoiceoverenabled
    @available(iOS 15, *)
    public var accessibilityVoiceOverEnabled: Bool { fatalError() }
}

// Page: swiftui/colorscheme
@available(iOS 13, *)
public enum ColorScheme: Sendable {
    // Page: swiftui/colorscheme
    case dark
}

// Page: swiftui/scaledmetric
@available(iOS 14, *)
@propertyWrapper public struct ScaledMetric<Value: BinaryFloatingPoint> {
    // Page: swiftui/scaledmetric
    public init(wrappedValue: Value, relativeTo textStyle: Font.TextStyle) {}
    // Page: swiftui/scaledmetric
    public var wrappedValue: Value { fatalError() }
}

// Page: swiftui/focusstate
@available(iOS 15, *)
@propertyWrapper public struct FocusState<Value: Hashable> {
    // Page: swiftui/focusstate
    public struct Binding {}

    // Page: swiftui/focusstate/init()
    public init() where Value == Bool {}
    // Page: swiftui/focusstate
    public var wrappedValue: Value {
        get { fatalError() }
        nonmutating set {}
    }
    // Page: swiftui/focusstate
    public var projectedValue: Binding { fatalError() }
}
