//! Each document is kept in two files, the main copy and the spare. This module chooses which to believe, and writes both.

use super::format::{Condition, Contents, FileError};
use crate::host::{ReadError, Storage};
use std::io::{self, ErrorKind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub(crate) const MEBIBYTE: usize = 1024 * 1024;
/// A larger file is refused unread. Two games of the most moves, with their plans, fit in this.
pub(crate) const LARGEST_FILE: usize = 16 * MEBIBYTE;

/// What was wrong with a document, and what became of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Recovery {
    /// One copy was damaged and is set aside. The other was used.
    Mended,
    /// No copy matched its checksum. The one that could be read was used, and both are set aside.
    Salvaged,
    /// No copy could be parsed. They are set aside.
    Ruined,
    /// No copy could be used, and at least one is beyond the limits. They are set aside.
    TooLarge,
    /// A later release wrote it. It is left as it is, and nothing is saved over it.
    Newer,
    /// The system refuses to read it, but may allow that another time. So nothing is saved over it either.
    Unreadable,
}

impl Recovery {
    pub(super) fn forbids_saving(self) -> bool {
        matches!(self, Self::Newer | Self::Unreadable)
    }
}

/// What came of loading a document.
pub(super) struct Loaded<T> {
    /// This is `None` if the document has never been saved, or no copy of it can be used.
    pub(super) value: Option<T>,
    pub(super) recovery: Option<Recovery>,
    /// Whether the document should be written anew, to get two equal copies that match their checksums.
    pub(super) needs_saving: bool,
}

/// What was found under the name of one copy: first its bytes, and then what they were parsed as.
#[derive(PartialEq)]
enum Found<T> {
    Missing,
    Unusable(FileError),
    Usable(T),
}

impl Found<Vec<u8>> {
    fn parse<T>(&self, parse: impl Fn(&[u8]) -> Result<T, FileError>) -> Found<T> {
        match self {
            Self::Missing => Found::Missing,
            Self::Unusable(error) => Found::Unusable(*error),
            Self::Usable(bytes) => parse(bytes).map_or_else(Found::Unusable, Found::Usable),
        }
    }

    fn is_one_bit_from(&self, other: &Self) -> bool {
        let (Self::Usable(own), Self::Usable(other)) = (self, other) else { return false };
        let differing_bits = own.iter().zip(other).map(|(own, other)| (own ^ other).count_ones());
        own.len() == other.len() && differing_bits.sum::<u32>() == 1
    }
}

impl<T> Found<Contents<T>> {
    fn condition(&self) -> Option<Condition> {
        match self {
            Self::Usable(contents) => Some(contents.condition),
            Self::Missing | Self::Unusable(_) => None,
        }
    }

    fn has_error(&self, error: FileError) -> bool {
        matches!(self, Self::Unusable(own) if *own == error)
    }

    fn into_value(self) -> Option<T> {
        match self {
            Self::Usable(contents) => Some(contents.value),
            Self::Missing | Self::Unusable(_) => None,
        }
    }

    /// Whether this copy is to be set aside, given the condition of the better of the two.
    fn is_damaged(&self, best: Option<Condition>) -> bool {
        match self {
            Self::Missing => false,
            Self::Unusable(_) => true,
            Self::Usable(contents) => contents.condition == Condition::Altered || Some(contents.condition) < best,
        }
    }
}

pub(super) struct Copies {
    pub(super) storage: Arc<dyn Storage>,
    /// The names of the files to set aside before anything is written in their place.
    damaged: Mutex<Vec<String>>,
}

impl Copies {
    pub(super) fn new(storage: Arc<dyn Storage>) -> Self {
        Self { storage, damaged: Mutex::default() }
    }

    pub(super) fn load<T>(&self, name: &str, parse: impl Fn(&[u8]) -> Result<Contents<T>, FileError>) -> Loaded<T> {
        let main_bytes = self.read(&main_file(name));
        let spare_bytes = self.read(&spare_file(name));
        let mut main = main_bytes.parse(&parse);
        if main_bytes == spare_bytes {
            match main {
                Found::Missing => return Loaded { value: None, recovery: None, needs_saving: false },
                // Damage doesn't strike two files alike, so equal copies are believed whatever their checksum says.
                Found::Usable(contents) => {
                    let needs_saving = !contents.is_verified && contents.condition != Condition::Flawed;
                    return Loaded { value: Some(contents.value), recovery: None, needs_saving };
                }
                Found::Unusable(_) => {}
            }
        }
        let mut spare = spare_bytes.parse(&parse);

        // Beside a usable copy, a higher version may be damage. No release writes the spare first, so a spare can't be the
        // newer of the two. A newer main copy is doubted only if a single flipped bit would explain it.
        if spare.has_error(FileError::Newer) && main.condition().is_some() {
            spare = Found::Unusable(FileError::Damaged);
        }
        if main.has_error(FileError::Newer) && spare.condition().is_some() && main_bytes.is_one_bit_from(&spare_bytes) {
            main = Found::Unusable(FileError::Damaged);
        }
        self.choose(name, main, spare)
    }

    /// The main copy is written first, so it is never older than the spare.
    pub(super) fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        for file in [main_file(name), spare_file(name)] {
            self.set_aside_if_damaged(&file)?;
            self.storage.write(&file, bytes)?;
        }
        self.storage.sync();
        Ok(())
    }

    fn read(&self, file: &str) -> Found<Vec<u8>> {
        match self.storage.read(file, LARGEST_FILE) {
            Ok(bytes) => Found::Usable(bytes),
            Err(ReadError::Missing) => Found::Missing,
            Err(ReadError::TooLarge) => Found::Unusable(FileError::TooLarge),
            Err(ReadError::Refused) => Found::Unusable(FileError::Unreadable),
        }
    }

    /// Takes the copy that is in the better condition, or the main one of equals, and notes which are to be set aside.
    fn choose<T>(&self, name: &str, main: Found<Contents<T>>, spare: Found<Contents<T>>) -> Loaded<T> {
        let best = main.condition().max(spare.condition());
        let recovery = recovery(&main, &spare, best);
        if recovery.is_some_and(Recovery::forbids_saving) {
            return Loaded { value: None, recovery, needs_saving: false };
        }
        if main.is_damaged(best) {
            self.damaged().push(main_file(name));
        }
        if spare.is_damaged(best) {
            self.damaged().push(spare_file(name));
        }
        let chosen = if main.condition() == best { main } else { spare };
        Loaded { value: chosen.into_value(), recovery, needs_saving: true }
    }

    fn set_aside_if_damaged(&self, file: &str) -> io::Result<()> {
        let mut damaged = self.damaged();
        if damaged.iter().any(|damaged| damaged == file) && self.storage.contains(file) {
            let stem = file.trim_end_matches(".json");
            let mut new_names = (1_u32..).map(|number| format!("{stem}.damaged-{number}"));
            let free_name = new_names.find(|name| !self.storage.contains(name)).ok_or(ErrorKind::AlreadyExists)?;
            self.storage.set_aside(file, &free_name)?;
        }
        damaged.retain(|damaged| damaged != file);
        Ok(())
    }

    fn damaged(&self) -> MutexGuard<'_, Vec<String>> {
        self.damaged.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn main_file(name: &str) -> String {
    format!("{name}.json")
}

fn spare_file(name: &str) -> String {
    format!("{name}.spare.json")
}

/// What to tell the player about two copies, of which the better is in the condition `best`.
fn recovery<T>(main: &Found<Contents<T>>, spare: &Found<Contents<T>>, best: Option<Condition>) -> Option<Recovery> {
    let either_has = |error: FileError| main.has_error(error) || spare.has_error(error);
    if either_has(FileError::Newer) {
        Some(Recovery::Newer)
    } else if matches!(best, Some(Condition::Good | Condition::Flawed)) {
        (main.is_damaged(best) || spare.is_damaged(best)).then_some(Recovery::Mended)
    } else if either_has(FileError::Unreadable) {
        Some(Recovery::Unreadable)
    } else if best == Some(Condition::Altered) {
        Some(Recovery::Salvaged)
    } else if either_has(FileError::TooLarge) {
        Some(Recovery::TooLarge)
    } else {
        Some(Recovery::Ruined)
    }
}
