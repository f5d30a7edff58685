import Foundation
import KabaleBindings

/// Files and links: what comes and goes by other ways than the screen.
extension GameModel {
    /// Takes a link or a file from another app. At a cold start, or after a failure, it waits for the engine.
    public func receive(_ arrival: Arrival) {
        arrivals.append(arrival)
        deliverArrivals()
    }

    public func exportEnded(isSaved: Bool) {
        withCore { try show($0.exchange.exportEnded(isSaved: isSaved)) }
    }

    /// Imports the file that the player has chosen. There is none if the system could not hand it over.
    public func importFile(at file: URL?) {
        withCore { try show($0.exchange.importChosenFile(file: contents(of: file, for: $0.exchange))) }
    }

    func deliverArrivals() {
        while core != nil, !arrivals.isEmpty {
            switch arrivals.removeFirst() {
            case .link(let link):
                withCore { try show($0.exchange.openLink(link: link)) }
            case .file(let file, let whenRead):
                withCore { try show($0.exchange.importFile(file: contents(of: file, for: $0.exchange))) }
                whenRead()
            }
        }
    }

    private func contents(of file: URL?, for exchange: Exchange) throws -> Data? {
        let limit = try Int(exchange.importReadLimit())
        return file.flatMap { start(of: $0, upTo: limit) }
    }

    func takeFileRequests() {
        withCore { core in
            if try core.exchange.takeImportRequest() { isChoosingImport = true }
            guard let name = try core.exchange.takeExportRequest() else { return }
            fileToExport = try temporaryFile(named: name, holding: core.exchange.exportFile())
            if fileToExport == nil { try show(core.exchange.exportEnded(isSaved: false)) }
        }
    }
}
