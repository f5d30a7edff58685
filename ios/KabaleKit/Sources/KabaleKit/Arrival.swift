import Foundation

/// What another app has handed to this one.
public enum Arrival {
    /// An address or a message that names a deal.
    case link(String)
    /// A file to import. `whenRead` is called once the file is no longer needed, whatever came of it.
    case file(URL, whenRead: @MainActor () -> Void)
}
