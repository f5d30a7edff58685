import UniformTypeIdentifiers

extension View {
    @available(iOS 14, *)
    public nonisolated func fileMover(
        isPresented: Binding<Bool>, file: URL?, onCompletion: @escaping (Result<URL, any Error>) -> Void
    ) -> some View { EmptyView() }
    @available(iOS 14, *)
    public nonisolated func fileImporter(
        isPresented: Binding<Bool>, allowedContentTypes: [UTType],
        onCompletion: @escaping (Result<URL, any Error>) -> Void
    ) -> some View { EmptyView() }
}

/// These are Foundation's, which lacks them on Linux.
extension URL {
    @available(iOS 8, *) public func startAccessingSecurityScopedResource() -> Bool { fatalError() }
    @available(iOS 8, *) public func stopAccessingSecurityScopedResource() {}
}
