//! Backups, each of which is an export of all games.
//!
//! One is made before each import, in one of three *slots* that are used again and again. There can also be *numbered*
//! backups, from a release whose imports replaced games, or from a browser whose two stores had parted. Those may hold the
//! only copy of a win, so they are never replaced.

use super::format::{Export, FileError, ImportError, LARGEST_EXPORT, read_export, write_backup};
use super::{Saved, Store};
use crate::games::Variant;
use crate::host::ReadError;
use crate::play::merge::{ANY_DATE, merge};
use std::cmp::Reverse;

const SLOTS: [&str; 3] = ["before-import-a.json", "before-import-b.json", "before-import-c.json"];

/// What tells one backup from another.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Backup {
    /// The number of the import that it was made before, or else the number in its name. Both are counted from 1.
    pub(crate) number: u32,
    pub(crate) day: i32,
    pub(crate) wins: u32,
    pub(crate) games_under_way: usize,
    file_name: String,
}

impl Backup {
    fn of(export: &Export, number: u32, file_name: String) -> Self {
        let saved = &export.saved;
        Self { number, day: export.day, wins: saved.wins(), games_under_way: saved.games_under_way(), file_name }
    }

    /// Whether a later backup may take its place.
    pub(crate) fn is_in_slot(&self) -> bool {
        SLOTS.contains(&self.file_name.as_str())
    }
}

/// Why the backup in a slot should stay. The fields are compared in order, and the weakest claim gives way.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Claim {
    /// It has a win that the present games lack.
    has_other_wins: bool,
    /// A later backup has a higher number.
    number: u32,
}

impl Store {
    /// The backups, newest first. There are none until `find_backups` has been called.
    pub(crate) fn backups(&self) -> &[Backup] {
        self.backups.as_deref().unwrap_or_default()
    }

    /// Reads the backups, once. That takes too long to do at every start.
    pub(crate) fn find_backups(&mut self) {
        if self.backups.is_some() {
            return;
        }
        let mut backups = Vec::new();
        for number in 1.. {
            let file_name = format!("before-import-{number}.json");
            if !self.copies.storage.contains(&file_name) {
                break;
            }
            backups.extend(self.describe_backup(file_name, Some(number)));
        }
        for slot in SLOTS {
            backups.extend(self.describe_backup(slot.to_owned(), None));
        }
        backups.sort_by_key(|backup| Reverse((backup.day, backup.is_in_slot(), backup.number)));
        self.backups = Some(backups);
    }

    /// Returns only once the backup is written, and known to be readable.
    pub(crate) fn back_up(&mut self, saved: &Saved, day: i32) -> Result<(), ImportError> {
        // The writer must be idle, since only one write at a time may be under way.
        self.flush();
        self.find_backups();
        let numbers = self.backups().iter().filter(|backup| backup.is_in_slot()).map(|backup| backup.number);
        let number = numbers.max().map_or(1, |latest| latest.saturating_add(1));
        let bytes = write_backup(saved, day, number);
        let export = read_export(&bytes).map_err(|_| ImportError::NoBackup)?;
        let file_name = self.slot_to_fill(saved).filter(|_| !self.is_failing()).ok_or(ImportError::NoBackup)?;
        self.copies.storage.write(file_name, &bytes).map_err(|_| ImportError::NoBackup)?;
        self.copies.storage.sync();
        let backups = self.backups.get_or_insert_default();
        backups.retain(|backup| backup.file_name != file_name);
        backups.insert(0, Backup::of(&export, number, file_name.to_owned()));
        Ok(())
    }

    /// Reads the backup that has this index in `backups`.
    pub(crate) fn read_backup(&self, index: usize) -> Result<Export, ImportError> {
        let backup = self.backups().get(index).ok_or(FileError::Unreadable)?;
        self.read_backup_file(&backup.file_name)
    }

    fn read_backup_file(&self, name: &str) -> Result<Export, ImportError> {
        let bytes = self.copies.storage.read(name, LARGEST_EXPORT).map_err(|_| FileError::Unreadable)?;
        read_export(&bytes)
    }

    /// Returns `None` if the file is missing or can't be used.
    fn describe_backup(&self, file_name: String, number_in_name: Option<u32>) -> Option<Backup> {
        let export = self.read_backup_file(&file_name).ok()?;
        let number = export.backup_number.or(number_in_name).unwrap_or_default();
        Some(Backup::of(&export, number, file_name))
    }

    /// Chooses a slot that is empty or damaged, or else the oldest whose wins are all in `saved`, or else the oldest. A slot
    /// that the system refuses to read just now is left alone.
    fn slot_to_fill(&self, saved: &Saved) -> Option<&'static str> {
        // A limit of no bytes asks only whether the file can be opened.
        let is_usable = |slot: &&str| self.copies.storage.read(slot, 0) != Err(ReadError::Refused);
        SLOTS.into_iter().filter(is_usable).min_by_key(|slot| self.claim_to_stay(slot, saved))
    }

    /// Returns `None`, which is weaker than any claim, if the slot is empty or damaged.
    fn claim_to_stay(&self, slot: &str, saved: &Saved) -> Option<Claim> {
        let backup = self.backups().iter().find(|backup| backup.file_name == slot)?;
        let has_other_wins = self.read_backup_file(slot).is_ok_and(|export| adds_wins(&export.saved, saved));
        Some(Claim { has_other_wins, number: backup.number })
    }
}

/// Whether merging `backup` into `saved` would give more wins.
fn adds_wins(backup: &Saved, saved: &Saved) -> bool {
    Variant::all().any(|variant| {
        let own = &saved.variants[variant.index()];
        let backed_up = &backup.variants[variant.index()];
        merge(variant, own, backed_up, ANY_DATE).record.won > own.record.won
    })
}
