//! Everything in one file, to take to another device.

use super::archive::{archive_name, read_archive, write_archive};
use super::contents::{Checksum, Condition, Contents, FileError};
use super::games::{read_variant, write_variant};
use super::json::{self, Parsed};
use super::learning::{learning_name, read_learning, write_learning};
use super::settings::{SETTINGS_NAME, read_settings, write_settings};
use super::v1;
use crate::games::Variant;
use crate::play::{Archive, Learning, VariantState};
use crate::store::{MEBIBYTE, Saved};
use serde_json::value::RawValue;
use std::collections::BTreeMap;

/// The value of the key `contents`, which tells an export from any other JSON.
const EXPORT_MARK: &str = "kabale-games";
/// There is room in this for a full archive of every variant, as a test shows.
pub(crate) const LARGEST_EXPORT: usize = 32 * MEBIBYTE;

/// The games of some device, as they were on `day`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Export {
    pub(crate) day: i32,
    pub(crate) saved: Saved,
    /// If this is a backup, the number of the import that it was made before.
    pub(crate) backup_number: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ImportError {
    /// It is some other kind of file.
    Foreign,
    File(FileError),
    /// The games that are here could not be backed up first.
    NoBackup,
    /// The import would change a document that may not be saved over, so only a part of it would last.
    ReadOnly,
}

impl From<FileError> for ImportError {
    fn from(error: FileError) -> Self {
        Self::File(error)
    }
}

pub(crate) fn write_export(saved: &Saved, day: i32) -> Vec<u8> {
    write(saved, day, None)
}

pub(crate) fn write_backup(saved: &Saved, day: i32, number: u32) -> Vec<u8> {
    write(saved, day, Some(number))
}

fn write(saved: &Saved, day: i32, backup: Option<u32>) -> Vec<u8> {
    let mut written: BTreeMap<String, Vec<u8>> = BTreeMap::new();
    written.insert(SETTINGS_NAME.to_owned(), write_settings(&saved.settings));
    for (variant, state) in Variant::all().zip(&saved.variants) {
        if *state != VariantState::default() {
            written.insert(variant.id().to_owned(), write_variant(variant, state));
        }
        if *state.archive != Archive::default() {
            written.insert(archive_name(variant), write_archive(&state.archive));
        }
        if *state.learning != Learning::default() {
            written.insert(learning_name(variant), write_learning(&state.learning));
        }
    }
    // Each file goes in exactly as it was written, so that its own checksum still holds.
    let mut files: BTreeMap<&str, &RawValue> = BTreeMap::new();
    for (name, bytes) in &written {
        if let Ok(json) = serde_json::from_slice(bytes) {
            files.insert(name, json);
        }
    }
    json::write(&v1::ExportFile { version: v1::VERSION, contents: EXPORT_MARK, day, backup, files })
}

/// An export is read wholly or not at all. It has no spare to fall back on, and the player can export again.
pub(crate) fn read_export(bytes: &[u8]) -> Result<Export, ImportError> {
    if bytes.len() > LARGEST_EXPORT {
        return Err(FileError::TooLarge.into());
    }
    // Looking for the mark before parsing tells a damaged export from a file that never was one.
    if !bytes.windows(EXPORT_MARK.len()).any(|window| window == EXPORT_MARK.as_bytes()) {
        return Err(ImportError::Foreign);
    }
    let Parsed { file: export, checksum } = json::read_bundle::<v1::ExportFile>(bytes)?;
    if export.contents != EXPORT_MARK {
        return Err(ImportError::Foreign);
    }
    if checksum == Checksum::Wrong {
        return Err(FileError::Damaged.into());
    }
    let mut unread = export.files;
    let settings = unread.remove(SETTINGS_NAME).ok_or(FileError::Damaged)?;
    let settings = read_settings(settings.get().as_bytes())?.value;
    let mut variants = Vec::new();
    for variant in Variant::all() {
        let mut state = read_part(unread.remove(variant.id()), |bytes| read_variant(variant, bytes))?;
        state.archive = read_part(unread.remove(archive_name(variant).as_str()), read_archive)?.into();
        let learning = unread.remove(learning_name(variant).as_str());
        state.learning = read_part(learning, |bytes| read_learning(variant, bytes))?.into();
        state.complete_archive();
        variants.push(state);
    }
    // Any file that is left is from a later release, and importing the rest would lose it without a word.
    if !unread.is_empty() {
        return Err(FileError::Newer.into());
    }
    Ok(Export { day: export.day, saved: Saved { settings, variants }, backup_number: export.backup })
}

/// Reads one of the files in an export. One that is missing had nothing in it, and one that is altered is an error.
fn read_part<T: Default>(
    json: Option<&RawValue>,
    read: impl Fn(&[u8]) -> Result<Contents<T>, FileError>,
) -> Result<T, FileError> {
    let Some(json) = json else { return Ok(T::default()) };
    let contents = read(json.get().as_bytes())?;
    if contents.condition == Condition::Altered { Err(FileError::Damaged) } else { Ok(contents.value) }
}
