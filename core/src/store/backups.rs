//! The games as they were before each import. These files are never replaced or deleted.

use super::format::{Export, FileError, ImportError, read_export, write_export};
use super::{LARGEST_FILE, Saved, Store};
use crate::host::Storage;

fn file_name(number: u32) -> String {
    format!("before-import-{number}.json")
}

pub(super) fn count(storage: &dyn Storage) -> u32 {
    (1..).take_while(|&number| storage.contains(&file_name(number))).last().unwrap_or_default()
}

impl Store {
    /// They are numbered from 1.
    pub(crate) fn backups(&self) -> u32 {
        self.backups
    }

    /// Returns only once it is written, and known to be readable.
    pub(crate) fn back_up(&mut self, saved: &Saved, day: i32) -> Result<(), ImportError> {
        // The writer must be idle, since only one write at a time may be under way.
        self.flush();
        let (storage, bytes) = (&self.copies.storage, write_export(saved, day));
        let number = (self.backups + 1..).find(|&number| !storage.contains(&file_name(number)));
        let number =
            number.filter(|_| bytes.len() <= LARGEST_FILE && read_export(&bytes).is_ok() && !self.is_failing());
        let number = number.ok_or(ImportError::NoBackup)?;
        storage.write(&file_name(number), &bytes).map_err(|_| ImportError::NoBackup)?;
        storage.sync();
        self.backups = number;
        Ok(())
    }

    pub(crate) fn read_backup(&self, number: u32) -> Result<Export, ImportError> {
        read_export(&self.copies.storage.read(&file_name(number), LARGEST_FILE).map_err(|_| FileError::Unreadable)?)
    }
}
