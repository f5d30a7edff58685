//! Copies of all games: from before each of the last imports, and those that have been put by for good.

use super::format::{Export, FileError, ImportError, LARGEST_EXPORT, read_export, write_backup};
use super::{Saved, Store};
use crate::host::ReadError;
use crate::play::merge::merge;
use crate::rules::Variant;

/// A new backup takes the place of one of these.
const SLOTS: [&str; 3] = ["before-import-a.json", "before-import-b.json", "before-import-c.json"];

/// What tells one backup from another.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Backup {
    /// Which import it was made before, or else the number in its name. Both are counted from 1.
    pub(crate) number: u32,
    pub(crate) day: i32,
    pub(crate) wins: u32,
    pub(crate) games_under_way: usize,
    file_name: String,
}

impl Backup {
    fn of(export: &Export, number: u32, file_name: String) -> Self {
        let (wins, games_under_way) = (export.saved.wins(), export.saved.games_under_way());
        Self { number, day: export.day, wins, games_under_way, file_name }
    }

    /// Whether it is one of those from before the last imports, which take each other's places.
    pub(crate) fn is_in_slot(&self) -> bool {
        SLOTS.contains(&self.file_name.as_str())
    }
}

impl Store {
    /// Newest first. There are none until `find_backups` has been called.
    pub(crate) fn backups(&self) -> &[Backup] {
        self.backups.as_deref().unwrap_or_default()
    }

    /// Reads the backups, once. That takes too long to do at every start.
    pub(crate) fn find_backups(&mut self) {
        if self.backups.is_some() {
            return;
        }
        // Files with numbers come from imports that replaced games, and from a browser whose two stores had parted. They may
        // hold the only copy of a win, so they are never replaced.
        let numbered = (1..).map(|number| (number, format!("before-import-{number}.json")));
        let numbered = numbered.take_while(|(_, name)| self.copies.storage.contains(name));
        let slots = SLOTS.map(|name| (0, name.to_owned()));
        let describe = |(number, name): (u32, String)| {
            let export = self.read_backup_file(&name).ok()?;
            Some(Backup::of(&export, export.backup_number.unwrap_or(number), name))
        };
        let mut backups: Vec<Backup> = numbered.chain(slots).filter_map(describe).collect();
        backups.sort_by_key(|backup| std::cmp::Reverse((backup.day, backup.is_in_slot(), backup.number)));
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

    /// `index` is its place among `backups`.
    pub(crate) fn read_backup(&self, index: usize) -> Result<Export, ImportError> {
        self.read_backup_file(&self.backups().get(index).ok_or(FileError::Unreadable)?.file_name)
    }

    fn read_backup_file(&self, name: &str) -> Result<Export, ImportError> {
        read_export(&self.copies.storage.read(name, LARGEST_EXPORT).map_err(|_| FileError::Unreadable)?)
    }

    /// A slot that is empty or damaged, or else the oldest whose wins are all in `saved`, or else the oldest. One that can't be
    /// read just now is left alone.
    fn slot_to_fill(&self, saved: &Saved) -> Option<&'static str> {
        let claim_to_stay = |slot: &&str| {
            let backup = self.backups().iter().find(|backup| backup.file_name == *slot)?;
            let has_other_wins = self.read_backup_file(slot).is_ok_and(|export| adds_wins(&export.saved, saved));
            Some((has_other_wins, backup.number))
        };
        let is_usable = |slot: &&str| self.copies.storage.read(slot, 0) != Err(ReadError::Refused);
        SLOTS.into_iter().filter(is_usable).min_by_key(claim_to_stay)
    }
}

fn adds_wins(backup: &Saved, saved: &Saved) -> bool {
    Variant::all().any(|variant| {
        let [own, other] = [saved, backup].map(|saved| &saved.variants[variant.index()]);
        merge(variant, own, other, 0).record.won > own.record.won
    })
}
