import Foundation
import Observation
import XCTest

/// Notices whether a view that read the same properties would be evaluated again.
final class Watch: @unchecked Sendable {
    // Unchecked: the models change on the main actor only.
    private(set) var hasFired = false

    @MainActor init(_ read: () -> Void) {
        withObservationTracking(read) { self.hasFired = true }
    }
}

/// Waits for another thread.
@MainActor func eventually(file: StaticString = #filePath, line: UInt = #line, _ holds: () -> Bool) async throws {
    for _ in 0..<1000 {
        if holds() { return }
        try await Task.sleep(for: .milliseconds(10))
    }
    XCTFail("Still not so after ten seconds", file: file, line: line)
}
