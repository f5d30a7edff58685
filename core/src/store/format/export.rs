//! Everything in one file, to take to another device.

use super::json::{self, Checksum};
use super::{Condition, Contents, FileError, read_settings, read_variant, v1, write_settings, write_variant};
use crate::play::VariantState;
use crate::rules::Variant;
use crate::store::Saved;
use serde_json::value::RawValue;
use std::collections::BTreeMap;

const CONTENTS: &str = "kabale-games";

/// The games of some device, as they were on `day`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Export {
    pub(crate) day: i32,
    pub(crate) saved: Saved,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ImportError {
    /// It is some other kind of file.
    Foreign,
    File(FileError),
    /// The games that are here could not be put by first.
    NoBackup,
}

impl From<FileError> for ImportError {
    fn from(error: FileError) -> Self {
        Self::File(error)
    }
}

pub(crate) fn write_export(saved: &Saved, day: i32) -> Vec<u8> {
    let states = Variant::all().zip(&saved.variants).filter(|(_, state)| **state != VariantState::default());
    let mut files: Vec<(&str, Vec<u8>)> =
        states.map(|(variant, state)| (variant.id(), write_variant(variant, state))).collect();
    files.push(("settings", write_settings(&saved.settings)));
    let files: BTreeMap<&str, &RawValue> =
        files.iter().filter_map(|(name, bytes)| Some((*name, serde_json::from_slice(bytes).ok()?))).collect();
    json::write(&v1::ExportFile { version: v1::VERSION, contents: CONTENTS, day, files })
}

/// All of it or nothing: there is no spare to fall back on, and the player can export again.
pub(crate) fn read_export(bytes: &[u8]) -> Result<Export, ImportError> {
    if !bytes.windows(CONTENTS.len()).any(|window| window == CONTENTS.as_bytes()) {
        return Err(ImportError::Foreign);
    }
    let (mut file, checksum): (v1::ExportFile, _) = json::read(bytes)?;
    if file.contents != CONTENTS {
        return Err(ImportError::Foreign);
    }
    if checksum == Checksum::Wrong {
        return Err(FileError::Damaged.into());
    }
    let settings = file.files.remove("settings").ok_or(FileError::Damaged)?;
    let settings = read_settings(settings.get().as_bytes())?.value;
    let variants = Variant::all().map(|variant| match file.files.remove(variant.id()) {
        None => Ok(VariantState::default()),
        Some(json) => match read_variant(variant, json.get().as_bytes())? {
            Contents { condition: Condition::Altered, .. } => Err(FileError::Damaged),
            Contents { value, .. } => Ok(value),
        },
    });
    let saved = Saved { settings, variants: variants.collect::<Result<_, _>>()? };
    // What is left is from a later release, and would be lost without a word.
    if file.files.is_empty() { Ok(Export { day: file.day, saved }) } else { Err(FileError::Newer.into()) }
}
