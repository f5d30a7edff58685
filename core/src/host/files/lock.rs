use super::FolderError;
use std::fs::File;
use std::path::Path;
use std::time::Duration;

/// The process that holds the lock may be on its way out. These tries and the pauses between them give it half a second.
const TRIES: u32 = 20;
const PAUSE: Duration = Duration::from_millis(25);

/// Keeps other processes out of the folder until the returned file is closed, which the system does however the process
/// ends. Returns `None` where no lock file can be opened, and play then goes on without a lock.
pub(super) fn lock(folder: &Path) -> Result<Option<File>, FolderError> {
    let path = folder.join("lock");
    let Ok(file) = File::create(&path).or_else(|_| File::open(&path)) else { return Ok(None) };
    for _ in 0..TRIES {
        if !is_held_by_another(&file) {
            return Ok(Some(file));
        }
        std::thread::sleep(PAUSE);
    }
    Err(FolderError::InUse)
}

/// Takes the lock if it is free. `File::try_lock` makes the same call on most systems, but is unsupported on Android.
#[cfg(unix)]
fn is_held_by_another(file: &File) -> bool {
    use rustix::fs::{FlockOperation, flock};
    flock(file, FlockOperation::NonBlockingLockExclusive) == Err(rustix::io::Errno::WOULDBLOCK)
}

#[cfg(not(unix))]
fn is_held_by_another(file: &File) -> bool {
    matches!(file.try_lock(), Err(std::fs::TryLockError::WouldBlock))
}
