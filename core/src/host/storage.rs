use std::io;

/// Why a file's contents can't be had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadError {
    Missing,
    TooLarge,
    /// The system refuses to read the file, but may allow it another time.
    Refused,
}

/// What a storage that keeps its files in several places has to tell the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageNotice {
    /// One of the places can't be read, and it may have newer files than the others.
    PartlyUnread,
    /// Play had gone on in two ways from the same files, and one of them has been made a backup.
    Forked,
}

/// Named files that outlast the app.
pub trait Storage: Send + Sync {
    /// Returns a file's contents, unless it has more than `limit` bytes.
    fn read(&self, name: &str, limit: usize) -> Result<Vec<u8>, ReadError>;

    /// Replaces a file wholly, or leaves it as it was.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// Keeps a file under a new name. The old name is written to next, so it may stay or go.
    fn set_aside(&self, name: &str, new_name: &str) -> io::Result<()>;

    /// Makes the writes so far survive a power cut, as far as the system can.
    fn sync(&self) {}

    /// Whether a write that the storage accepted has failed afterwards. The storage tries such writes again by itself.
    fn is_behind(&self) -> bool {
        false
    }

    /// Returns the next thing that the player must be told. Each notice is returned only once.
    fn take_notice(&self) -> Option<StorageNotice> {
        None
    }

    fn contains(&self, name: &str) -> bool {
        self.read(name, 0) != Err(ReadError::Missing)
    }
}
