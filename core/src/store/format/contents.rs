//! What comes of reading a file: a value and how far to believe it, or an error.

/// Why a file can't be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileError {
    /// It isn't JSON, lacks a key, has a value of the wrong type or holds an illegal move.
    Damaged,
    /// A later release wrote it.
    Newer,
    TooLarge,
    /// The system refuses to read it.
    Unreadable,
}

/// Whether a file matches the checksum at its end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Checksum {
    /// Release 1b74e5b wrote no checksums, and someone who edits a file may remove its checksum.
    Missing,
    Right,
    Wrong,
}

/// How far a file that could be read is to be believed, least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Condition {
    /// It doesn't match its checksum.
    Altered,
    /// No checksum vouches for it, and a value in it is missing, unknown or impossible.
    Flawed,
    Good,
}

/// What was read from a file.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Contents<T> {
    pub(crate) value: T,
    pub(crate) condition: Condition,
    /// Whether the file has a checksum and matches it.
    pub(crate) is_verified: bool,
}

impl<T> Contents<T> {
    /// A flaw counts only where there is no checksum. Under a right one, the file is exactly as some release wrote it.
    pub(super) fn new(value: T, checksum: Checksum, has_flaw: bool) -> Self {
        let condition = match checksum {
            Checksum::Wrong => Condition::Altered,
            Checksum::Missing if has_flaw => Condition::Flawed,
            Checksum::Missing | Checksum::Right => Condition::Good,
        };
        Self { value, condition, is_verified: checksum == Checksum::Right }
    }
}
