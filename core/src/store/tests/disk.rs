//! Saves in real files, on a disk that fails.

use super::*;
use crate::host::files::{Disk, FolderError};
use crate::host::{Clock, Host};
use std::fs::{self, File};
use std::io::{self, Write};
use std::sync::Mutex;
use std::sync::atomic::{AtomicI64, Ordering};
use tempfile::TempDir;

/// A disk that works for so many steps and then fails, as at a power cut. What wasn't synced by then is lost.
struct FailingDisk {
    steps_left: AtomicI64,
    unsynced: Mutex<Option<File>>,
}

impl FailingDisk {
    fn after(steps: i64) -> Self {
        Self { steps_left: steps.into(), unsynced: Mutex::default() }
    }

    fn step(&self) -> io::Result<()> {
        if self.steps_left.fetch_sub(1, Ordering::Relaxed) > 0 {
            return Ok(());
        }
        if let Some(file) = self.unsynced.lock().unwrap().take() {
            file.set_len(file.metadata()?.len() / 2)?;
        }
        Err(io::ErrorKind::StorageFull.into())
    }
}

impl Disk for FailingDisk {
    fn create(&self, path: &Path) -> io::Result<File> {
        self.step().and_then(|()| File::create(path))
    }

    fn write(&self, file: &mut File, bytes: &[u8]) -> io::Result<()> {
        file.write_all(bytes)?;
        *self.unsynced.lock().unwrap() = Some(file.try_clone()?);
        self.step()
    }

    fn sync(&self, _: &File) -> io::Result<()> {
        self.step().map(|()| *self.unsynced.lock().unwrap() = None)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.step().and_then(|()| fs::rename(from, to))
    }
}

fn open_folder(folder: &Path, steps: i64) -> Result<Session, FolderError> {
    Host::files_on(Box::new(FailingDisk::after(steps)), folder, Clock::stopped(), 1).map(Session::open)
}

#[test]
fn a_power_cut_at_any_step_of_a_win_and_the_next_deal_counts_the_win_once() {
    let (start, last) = nearly_won();
    let (wasp, mut outcomes) = (game("wasp"), std::collections::BTreeSet::new());
    for steps in 0..45 {
        let folder = TempDir::new().unwrap();
        start.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
        let mut session = open_folder(folder.path(), steps).unwrap();
        session.play(&[last]).unwrap();
        session.flush();
        let was_acknowledged = session.take_notices().is_empty();
        session.deal_number(wasp, DealNumber::wrapping(9));
        drop(session);
        let mut session = open_folder(folder.path(), i64::MAX).unwrap();
        assert_eq!(session.take_notices(), [], "after {steps} steps");
        let found = session.game().unwrap().turns();
        assert!(found != 54 || !was_acknowledged);
        if found == 54 {
            session.play(&[last]).unwrap();
        }
        let record = &session.state(wasp).record;
        assert_eq!((record.played, record.won, record.streak), (1, 1, 1), "after {steps} steps");
        assert_eq!(session.state(wasp).archive.games.len(), 1, "after {steps} steps");
        outcomes.insert(found);
    }
    assert_eq!(outcomes, [0, 54, 55].into());
}

#[test]
fn a_folder_that_cannot_be_made_yet_does_not_stop_play() {
    let parent = TempDir::new().unwrap();
    let (obstacle, folder) = (parent.path().join("a"), parent.path().join("a/saves"));
    fs::write(&obstacle, "").unwrap();
    assert_eq!(open_folder(&obstacle, i64::MAX).err(), Some(FolderError::NotAFolder));
    let mut session = open_folder(&folder, i64::MAX).unwrap();
    session.deal_number(game("wasp"), DealNumber::wrapping(1));
    session.flush();
    assert_eq!(session.take_notices(), [Notice::CannotSave]);
    fs::remove_file(obstacle).unwrap();
    session.play(&[Move::STOCK]).unwrap();
    drop(session);
    assert_eq!(open_folder(&folder, i64::MAX).unwrap().position(), Some(&dealt("wasp", 1).after("s")));
}

#[test]
fn a_damaged_file_is_set_aside_in_the_folder() {
    let (folder, (files, _)) = (TempDir::new().unwrap(), nearly_won());
    fs::write(folder.path().join("wasp.spare.json"), &files["wasp.json"]).unwrap();
    fs::write(folder.path().join("wasp.json"), "{").unwrap();
    assert_eq!(open_folder(folder.path(), i64::MAX).unwrap().take_notices(), about_wasp(Recovery::Mended));
    let after = files_in(folder.path());
    assert_eq!((&after["wasp.damaged-1"][..], &after["wasp.json"]), (&b"{"[..], &files["wasp.json"]));
}

/// A disk on which only the history of Wasp can't be written, for as long as the flag is set.
struct NoRoomForHistory(std::sync::Arc<std::sync::atomic::AtomicBool>);

impl Disk for NoRoomForHistory {
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let is_refused = self.0.load(Ordering::Relaxed) && to.ends_with("wasp.history.json");
        if is_refused { Err(io::ErrorKind::StorageFull.into()) } else { fs::rename(from, to) }
    }
}

#[test]
fn a_game_is_not_forgotten_before_its_history_is_written_and_other_games_are_saved_meanwhile() {
    for is_mended in [false, true] {
        let (folder, is_full) = (TempDir::new().unwrap(), std::sync::Arc::new(true.into()));
        let disk = Box::new(NoRoomForHistory(std::sync::Arc::clone(&is_full)));
        let mut session = Session::open(Host::files_on(disk, folder.path(), Clock::stopped(), 1).unwrap());
        for (id, deal) in [("wasp", 1), ("wasp", 2), ("wasp", 3), ("josephine", 2)] {
            session.deal_number(game(id), DealNumber::wrapping(deal));
            session.play(&[Move::STOCK]).unwrap();
            session.flush();
        }
        is_full.store(!is_mended, Ordering::Relaxed);
        drop(session);
        let session = open_folder(folder.path(), i64::MAX).unwrap();
        let wasp = session.state(game("wasp"));
        let found = (u32::from(wasp.game.as_ref().unwrap().progress.deal), wasp.archive.games.len());
        assert_eq!(found, if is_mended { (3, 2) } else { (1, 0) });
        assert_eq!(session.position(), Some(&dealt("josephine", 2).after("s")));
    }
}
