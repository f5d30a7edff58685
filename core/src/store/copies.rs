//! The two copies of each document: which to believe, and replacing both with the bad ones set aside.

use super::format::{Condition, Contents, FileError};
use crate::host::{ReadError, Storage};
use std::io::{self, ErrorKind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub(crate) const LARGEST_FILE: usize = 16 << 20;

/// What was wrong with a document, and what became of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Recovery {
    /// One copy was damaged and is set aside. The other was used.
    Mended,
    /// No copy matched its checksum. The one that could be read was used, and both are set aside.
    Salvaged,
    /// No copy could be read. They are set aside.
    Ruined,
    /// As `Ruined`, for going beyond the limits.
    TooLarge,
    /// It is left as it is, and nothing is saved over it.
    Newer,
    /// As `Newer`: the system may let it be read another time.
    Unreadable,
}

impl Recovery {
    pub(super) fn forbids_saving(self) -> bool {
        matches!(self, Self::Newer | Self::Unreadable)
    }
}

pub(super) struct Loaded<T> {
    pub(super) value: Option<T>,
    pub(super) recovery: Option<Recovery>,
    /// The copies aren't both good, the same and under a checksum.
    pub(super) needs_saving: bool,
}

pub(super) struct Copies {
    pub(super) storage: Arc<dyn Storage>,
    /// Files to set aside before anything is written in their place.
    damaged: Mutex<Vec<String>>,
}

/// Nothing, if there is no such file.
type Copy<T> = Option<Result<T, FileError>>;

impl Copies {
    pub(super) fn new(storage: Arc<dyn Storage>) -> Self {
        Self { storage, damaged: Mutex::default() }
    }

    pub(super) fn load<T>(&self, name: &str, parse: impl Fn(&[u8]) -> Result<Contents<T>, FileError>) -> Loaded<T> {
        let names = file_names(name);
        let files = names.each_ref().map(|name| self.read(name));
        let parse = |file: &Copy<Vec<u8>>| file.as_ref().map(|bytes| parse(bytes.as_ref().map_err(|&error| error)?));
        let main = match parse(&files[0]) {
            // Damage doesn't strike both alike, so these are believed whatever their checksum says.
            Some(Ok(contents)) if files[0] == files[1] => {
                let needs_saving = !contents.is_verified && contents.condition != Condition::Flawed;
                return Loaded { value: Some(contents.value), recovery: None, needs_saving };
            }
            None if files[1].is_none() => return Loaded { value: None, recovery: None, needs_saving: false },
            main => main,
        };
        let mut copies = [main, parse(&files[1])];
        doubt_a_lone_newer_version(&mut copies, &files);
        let (value, recovery, are_damaged) = choose(copies);
        let needs_saving = !recovery.is_some_and(Recovery::forbids_saving);
        let damaged = names.into_iter().zip(are_damaged).filter(|&(_, is_damaged)| is_damaged && needs_saving);
        self.damaged().extend(damaged.map(|(name, _)| name));
        Loaded { value, recovery, needs_saving }
    }

    /// The main copy goes first, so it is never older than its spare.
    pub(super) fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        for name in file_names(name) {
            self.set_aside_if_damaged(&name)?;
            self.storage.write(&name, bytes)?;
        }
        self.storage.sync();
        Ok(())
    }

    fn read(&self, name: &str) -> Copy<Vec<u8>> {
        match self.storage.read(name, LARGEST_FILE) {
            Ok(bytes) => Some(Ok(bytes)),
            Err(ReadError::Missing) => None,
            Err(ReadError::TooLarge) => Some(Err(FileError::TooLarge)),
            Err(ReadError::Refused) => Some(Err(FileError::Unreadable)),
        }
    }

    fn set_aside_if_damaged(&self, name: &str) -> io::Result<()> {
        let mut damaged = self.damaged();
        if damaged.iter().any(|damaged| damaged == name) && self.storage.contains(name) {
            let mut names = (1_u32..).map(|number| format!("{}.damaged-{number}", name.trim_end_matches(".json")));
            self.storage
                .set_aside(name, &names.find(|free| !self.storage.contains(free)).ok_or(ErrorKind::AlreadyExists)?)?;
        }
        damaged.retain(|damaged| damaged != name);
        Ok(())
    }

    fn damaged(&self) -> MutexGuard<'_, Vec<String>> {
        self.damaged.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn file_names(name: &str) -> [String; 2] {
    ["json", "spare.json"].map(|ending| format!("{name}.{ending}"))
}

/// Beside a good copy, a higher version is damage if it is in the spare, which no release writes first, or if one bit
/// is all that parts the two.
fn doubt_a_lone_newer_version<T>(copies: &mut [Copy<Contents<T>>; 2], files: &[Copy<Vec<u8>>; 2]) {
    let is_one_bit_apart = || match files {
        [Some(Ok(main)), Some(Ok(spare))] if main.len() == spare.len() => {
            main.iter().zip(spare).map(|(a, b)| (a ^ b).count_ones()).sum::<u32>() == 1
        }
        _ => false,
    };
    match copies {
        [Some(Ok(_)), Some(Err(error @ FileError::Newer))] => *error = FileError::Damaged,
        [Some(Err(error @ FileError::Newer)), Some(Ok(_))] if is_one_bit_apart() => *error = FileError::Damaged,
        _ => {}
    }
}

/// Of copies that differ: the value to use, what to tell the player, and which of them to set aside.
fn choose<T>(copies: [Copy<Contents<T>>; 2]) -> (Option<T>, Option<Recovery>, [bool; 2]) {
    let has = |error: FileError| copies.iter().flatten().any(|copy| copy.as_ref().err() == Some(&error));
    let condition = |copy: &Result<Contents<T>, FileError>| copy.as_ref().ok().map(|contents| contents.condition);
    let best = copies.iter().flatten().filter_map(condition).max();
    let is_damaged = |copy: &Result<_, _>| condition(copy) < best.max(Some(Condition::Flawed));
    let are_damaged = copies.each_ref().map(|copy| copy.as_ref().is_some_and(is_damaged));
    let recovery = match best {
        _ if has(FileError::Newer) => Some(Recovery::Newer),
        Some(Condition::Good | Condition::Flawed) => are_damaged.contains(&true).then_some(Recovery::Mended),
        _ if has(FileError::Unreadable) => Some(Recovery::Unreadable),
        Some(Condition::Altered) => Some(Recovery::Salvaged),
        None if has(FileError::TooLarge) => Some(Recovery::TooLarge),
        None => Some(Recovery::Ruined),
    };
    let chosen = copies.into_iter().flatten().flatten().find(|contents| Some(contents.condition) == best);
    let value = chosen.map(|contents| contents.value).filter(|_| !recovery.is_some_and(Recovery::forbids_saving));
    (value, recovery, are_damaged)
}
