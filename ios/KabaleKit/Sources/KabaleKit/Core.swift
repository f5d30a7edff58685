import Foundation
import KabaleBindings

/// An engine and the objects beside it. Each keeps the folder locked, so they are made and let go together.
struct Core {
    let engine: Engine
    let exchange: Exchange
    let extras: Extras
    let gestures: Gestures

    static func open(folder: URL, device: Device) throws -> Core {
        let engine = try Engine(folder: folder.path, device: device)
        return try Core(
            engine: engine, exchange: Exchange(engine: engine), extras: Extras(engine: engine),
            gestures: Gestures(engine: engine))
    }
}
