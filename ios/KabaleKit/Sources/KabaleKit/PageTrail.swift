import KabaleBindings

/// A page, with the details that it had when it was last in front.
public struct ShownPage: Equatable, Sendable {
    public let page: Page
    public let tiledGroups: [Int32]
    public let outsideLink: OutsideLink?
}

/// The open pages as a navigation path of ids. A page that has been left is still known, since it stays in view
/// while it slides away.
public struct PageTrail: Equatable, Sendable {
    public private(set) var root: String?
    public private(set) var path: [String] = []
    private var known: [String: ShownPage] = [:]

    public subscript(id: String) -> ShownPage? { known[id] }

    /// `details` are those of the last of `pages`.
    func following(_ pages: [Page], details: Details) -> PageTrail {
        guard let first = pages.first, let front = pages.last else { return self }
        var trail = PageTrail(root: first.id, path: pages.dropFirst().map(\.id), known: first.id == root ? known : [:])
        for page in pages.dropLast() {
            let before = known[page.id]
            trail.known[page.id] = ShownPage(
                page: page, tiledGroups: before?.tiledGroups ?? [], outsideLink: before?.outsideLink)
        }
        trail.known[front.id] = ShownPage(
            page: front, tiledGroups: details.tiledGroups, outsideLink: details.outsideLink)
        return trail
    }
}
