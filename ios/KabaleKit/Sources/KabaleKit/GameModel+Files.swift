import Foundation
import KabaleBindings

/// Files and links: what comes and goes by other ways than the screen.
extension GameModel {
    /// Takes a link or a file from another app. At a cold start, or after a failure, it waits for the core.
    public func receive(_ arrival: Arrival) {
        arrivals.append(arrival)
        deliverArrivals()
    }

    public func exportEnded(isSaved: Bool) {
        withCore { try show($0.exportEnded(isSaved: isSaved)) }
    }

    /// Imports the file that the player has chosen. There is none if the system could not hand it over.
    public func importFile(at file: URL?) {
        withCore { try show($0.importChosenFile(file: contents(of: file, for: $0))) }
    }

    func deliverArrivals() {
        while core != nil, !arrivals.isEmpty {
            switch arrivals.removeFirst() {
            case .link(let link):
                withCore { try show($0.openLink(link: link)) }
            case .file(let file, let whenRead):
                withCore { try show($0.offerImport(file: contents(of: file, for: $0))) }
                whenRead()
            }
        }
    }

    private func contents(of file: URL?, for core: Solitaire) throws -> Data? {
        let limit = try Int(core.importReadLimit())
        return file.flatMap { start(of: $0, upTo: limit) }
    }

    /// Writes the export to a temporary file, which the system then lets the player move.
    func offerExport(named name: String, from core: Solitaire) throws {
        fileToExport = try temporaryFile(named: name, holding: core.exportFile())
        if fileToExport == nil { try show(core.exportEnded(isSaved: false)) }
    }
}
