//! Turns the game's types into the bytes of a file, and back. docs/saves.md describes the files.
//!
//! `v1` declares every key. `json` adds what all files share: the version, the checksum and the limits on size. `games`,
//! `archive`, `learning`, `settings` and `export` each read and write their kind of file.

mod archive;
mod contents;
mod export;
mod games;
mod json;
mod learning;
mod names;
mod settings;
mod v1;

pub(crate) use archive::{archive_name, read_archive, write_archive};
pub(crate) use contents::{Condition, Contents, FileError};
pub(crate) use export::{Export, ImportError, LARGEST_EXPORT, read_export, write_backup, write_export};
pub(crate) use games::{Records, read_records, read_variant, write_records, write_variant};
pub(crate) use learning::{learning_name, read_learning, write_learning};
pub(crate) use settings::{SETTINGS_NAME, read_settings, write_settings};
