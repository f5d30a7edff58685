import KabaleBindings

/// The open pages as a navigation path of ids. A page that has been left is still known, since it stays in view
/// while it slides away.
public struct PageTrail: Equatable, Sendable {
    public private(set) var root: String?
    public private(set) var path: [String] = []
    private var known: [String: OpenPage] = [:]

    public subscript(id: String) -> OpenPage? { known[id] }

    func following(_ pages: [OpenPage]) -> PageTrail {
        guard let first = pages.first else { return self }
        var trail = PageTrail(root: first.id, path: pages.dropFirst().map(\.id), known: first.id == root ? known : [:])
        for page in pages { trail.known[page.id] = page }
        return trail
    }
}
