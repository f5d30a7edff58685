//! Between the game's types and the bytes of a file.

mod archive;
mod export;
mod games;
mod json;
mod settings;
mod v1;

pub(crate) use archive::{archive_name, read_archive, write_archive};
pub(crate) use export::{Export, ImportError, LARGEST_EXPORT, read_export, write_backup, write_export};
pub(crate) use games::{Records, read_records, read_variant, write_records, write_variant};
pub(crate) use settings::{read_settings, write_settings};

/// Why a file can't be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileError {
    Damaged,
    Newer,
    TooLarge,
    Unreadable,
}

/// How far a file that could be read is to be believed, least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Condition {
    /// It doesn't match its checksum.
    Altered,
    /// A value in it is missing, unknown or impossible.
    Flawed,
    Good,
}

/// What was read from a file.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Contents<T> {
    pub(crate) value: T,
    pub(crate) condition: Condition,
    pub(crate) is_verified: bool,
}

impl<T> Contents<T> {
    fn new(value: T, checksum: json::Checksum, has_flaw: bool) -> Self {
        let condition = match checksum {
            json::Checksum::Wrong => Condition::Altered,
            json::Checksum::None if has_flaw => Condition::Flawed,
            json::Checksum::None | json::Checksum::Right => Condition::Good,
        };
        Self { value, condition, is_verified: checksum == json::Checksum::Right }
    }
}
