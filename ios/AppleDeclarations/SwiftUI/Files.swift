import UniformTypeIdentifiers

extension View {
    // Page: swiftui/view/filemover(ispresented:file:oncompletion:)
    @available(iOS 14, *)
    public nonisolated func fileMover(
        isPresented: Binding<Bool>, file: URL?, onCompletion: @escaping (Result<URL, any Error>) -> Void
    ) -> some View { EmptyView() }
    // Page: swiftui/view/fileimporter(ispresented:allowedcontenttypes:oncompletion:)
    @available(iOS 14, *)
    public nonisolated func fileImporter(
        isPresented: Binding<Bool>, allowedContentTypes: [UTType],
        onCompletion: @escaping (Result<URL, any Error>) -> Void
    ) -> some View { EmptyView() }
}
