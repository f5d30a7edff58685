//! The host of the phones, the window and the terminal: a folder, a thread that writes to it, and the system's clock.

mod disk;
mod folder;
mod lock;
mod thread;

pub(crate) use disk::Disk;

use super::{Clock, Host};
use folder::Folder;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::sync::Arc;
use thread::ThreadWriter;

/// A number in this variable makes a run repeatable: it is the seed, and the clock stands still.
const SEED_VARIABLE: &str = "KABALE_SEED";
const SECONDS_PER_DAY: u64 = 24 * 60 * 60;

/// Why a save folder can't be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FolderError {
    NotAFolder,
    /// Another process has locked it.
    InUse,
    /// The system won't start the thread that writes.
    NoThread,
}

impl Host {
    pub(crate) fn files(path: &Path) -> Result<Self, FolderError> {
        let fixed_seed: Option<u64> = std::env::var(SEED_VARIABLE).ok().and_then(|seed| seed.parse().ok());
        let clock = if fixed_seed.is_some() { Clock::stopped() } else { Clock::system() };
        let seed = fixed_seed.unwrap_or_else(random_seed);
        Self::files_on(Box::new(disk::RealDisk), path, clock, seed)
    }

    pub(crate) fn files_on(disk: Box<dyn Disk>, path: &Path, clock: Clock, seed: u64) -> Result<Self, FolderError> {
        let storage = Arc::new(Folder::open(path, disk)?);
        let writer = ThreadWriter::start().map_err(|_| FolderError::NoThread)?;
        Ok(Self { writer: Box::new(writer), ..Self::new(storage, clock, seed) })
    }
}

/// The standard library keys its hashers from the system's randomness, so the hash of anything is a random number.
fn random_seed() -> u64 {
    RandomState::new().hash_one(())
}

/// Today's date in UTC, as days since 1970-01-01. The standard library knows nothing of time zones.
pub(crate) fn utc_day() -> i32 {
    std::time::UNIX_EPOCH.elapsed().map_or(0, |time| (time.as_secs() / SECONDS_PER_DAY) as i32)
}
