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

    /// There is no file if the system could not hand it over.
    public func importFile(at file: URL?) {
        withCore { core in
            let limit = try Int(core.exchange.importReadLimit())
            try show(core.exchange.importFile(file: file.flatMap { start(of: $0, upTo: limit) }))
        }
    }

    func deliverArrivals() {
        while core != nil, !arrivals.isEmpty {
            switch arrivals.removeFirst() {
            case .link(let link):
                withCore { try show($0.exchange.openLink(link: link)) }
            case .file(let file, let whenRead):
                importFile(at: file)
                whenRead()
            }
        }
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
