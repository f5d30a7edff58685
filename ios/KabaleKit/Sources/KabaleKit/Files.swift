import Foundation

/// It is nil if the file can't be written.
func temporaryFile(named name: String, holding contents: Data) -> URL? {
    let file = FileManager.default.temporaryDirectory.appendingPathComponent(name)
    return (try? contents.write(to: file)).map { file }
}

/// The first bytes of a file, however large it is. It is nil if the file can't be read.
func start(of file: URL, upTo limit: Int) -> Data? {
    do {
        let handle = try FileHandle(forReadingFrom: file)
        defer { try? handle.close() }
        return try handle.read(upToCount: limit) ?? Data()
    } catch {
        return nil
    }
}

/// Removes the copy that the system has made of a file from another app. A file anywhere else is the player's own.
public func removeFromInbox(
    _ file: URL, documents: URL = FileManager.default.urls(for: .documentDirectory, in: .userDomainMask)[0]
) {
    let inbox = documents.appendingPathComponent("Inbox").resolvingSymlinksInPath()
    guard file.deletingLastPathComponent().resolvingSymlinksInPath().path == inbox.path else { return }
    try? FileManager.default.removeItem(at: file)
}
