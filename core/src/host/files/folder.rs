use super::lock::lock;
use super::{Disk, FolderError};
use crate::host::{ReadError, Storage};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

/// Every file is first written under this name. One name is enough, since only one write at a time is under way.
const DRAFT: &str = "draft.tmp";

/// A folder that no other process uses, in which each file is replaced by one rename.
pub(super) struct Folder {
    path: PathBuf,
    disk: Box<dyn Disk>,
    _lock: Option<File>,
}

impl Folder {
    pub(super) fn open(path: &Path, disk: Box<dyn Disk>) -> Result<Self, FolderError> {
        // A folder that can't be made now is like a full disk: play goes on, and every save tries again.
        if fs::create_dir_all(path).is_err() && path.is_file() {
            return Err(FolderError::NotAFolder);
        }
        Ok(Self { path: path.into(), disk, _lock: lock(path)? })
    }
}

impl Storage for Folder {
    fn read(&self, name: &str, limit: usize) -> Result<Vec<u8>, ReadError> {
        let failed = |error: io::Error| match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => ReadError::Missing,
            _ => ReadError::Refused,
        };
        let file = File::open(self.path.join(name)).map_err(failed)?;
        let size = file.metadata().map_err(failed)?.len();
        if size > limit as u64 {
            return Err(ReadError::TooLarge);
        }
        let mut bytes = Vec::with_capacity(size as usize);
        file.take(limit as u64).read_to_end(&mut bytes).map_err(failed)?;
        Ok(bytes)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        fs::create_dir_all(&self.path)?;
        let draft = self.path.join(DRAFT);
        let mut file = self.disk.create(&draft)?;
        self.disk.write(&mut file, bytes)?;
        self.disk.sync(&file)?;
        drop(file);
        self.disk.rename(&draft, &self.path.join(name))
    }

    fn set_aside(&self, name: &str, new_name: &str) -> io::Result<()> {
        self.disk.rename(&self.path.join(name), &self.path.join(new_name))
    }

    fn sync(&self) {
        // This makes the renames survive a power cut. Some systems can't sync a folder, and the files are whole either way.
        let _ = File::open(&self.path).and_then(|folder| self.disk.sync(&folder));
    }

    fn contains(&self, name: &str) -> bool {
        self.path.join(name).exists()
    }
}
