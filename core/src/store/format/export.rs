//! Everything in one file, to take to another device.

use super::json::{self, Checksum};
use super::{
    Condition, Contents, FileError, archive_name, read_archive, read_settings, read_variant, v1, write_archive,
    write_settings, write_variant,
};
use crate::play::{Archive, VariantState};
use crate::rules::Variant;
use crate::store::Saved;
use serde_json::value::RawValue;
use std::collections::BTreeMap;

const CONTENTS: &str = "kabale-games";
/// There is room in this for a full history of every variant, as a test shows.
pub(crate) const LARGEST_EXPORT: usize = 32 << 20;

/// The games of some device, as they were on `day`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Export {
    pub(crate) day: i32,
    pub(crate) saved: Saved,
    /// In a backup, which import it was made before.
    pub(crate) backup_number: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ImportError {
    /// It is some other kind of file.
    Foreign,
    File(FileError),
    /// The games that are here could not be put by first.
    NoBackup,
    /// A file that it would change is left as it was found, so only a part of it would be saved.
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
    let states = Variant::all().zip(&saved.variants).filter(|(_, state)| **state != VariantState::default());
    let mut files = vec![("settings".to_owned(), write_settings(&saved.settings))];
    for (variant, state) in states {
        files.push((variant.id().to_owned(), write_variant(variant, state)));
        files.extend(
            (*state.archive != Archive::default()).then(|| (archive_name(variant), write_archive(&state.archive))),
        );
    }
    let files: BTreeMap<&str, &RawValue> =
        files.iter().filter_map(|(name, bytes)| Some((name.as_str(), serde_json::from_slice(bytes).ok()?))).collect();
    json::write(&v1::ExportFile { version: v1::VERSION, contents: CONTENTS, day, backup, files })
}

/// All of it or nothing: there is no spare to fall back on, and the player can export again.
pub(crate) fn read_export(bytes: &[u8]) -> Result<Export, ImportError> {
    if bytes.len() > LARGEST_EXPORT {
        return Err(FileError::TooLarge.into());
    }
    if !bytes.windows(CONTENTS.len()).any(|window| window == CONTENTS.as_bytes()) {
        return Err(ImportError::Foreign);
    }
    let (mut file, checksum): (v1::ExportFile, _) = json::read_bundle(bytes)?;
    if file.contents != CONTENTS {
        return Err(ImportError::Foreign);
    }
    if checksum == Checksum::Wrong {
        return Err(FileError::Damaged.into());
    }
    let settings = file.files.remove("settings").ok_or(FileError::Damaged)?;
    let settings = read_settings(settings.get().as_bytes())?.value;
    let variants = Variant::all().map(|variant| {
        let mut state = unaltered(file.files.remove(variant.id()), |bytes| read_variant(variant, bytes))?;
        state.archive = unaltered(file.files.remove(archive_name(variant).as_str()), read_archive)?.into();
        state.complete_archive();
        Ok::<_, FileError>(state)
    });
    let saved = Saved { settings, variants: variants.collect::<Result<_, _>>()? };
    // What is left is from a later release, and would be lost without a word.
    if !file.files.is_empty() {
        return Err(FileError::Newer.into());
    }
    Ok(Export { day: file.day, saved, backup_number: file.backup })
}

fn unaltered<T: Default>(
    json: Option<&RawValue>,
    read: impl Fn(&[u8]) -> Result<Contents<T>, FileError>,
) -> Result<T, FileError> {
    match json.map(|json| read(json.get().as_bytes())).transpose()? {
        Some(Contents { condition: Condition::Altered, .. }) => Err(FileError::Damaged),
        contents => Ok(contents.map(|contents| contents.value).unwrap_or_default()),
    }
}
