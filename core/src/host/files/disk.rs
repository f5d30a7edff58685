use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

/// The system calls that a write is made of. They are behind a trait so that tests can make any of them fail.
pub(crate) trait Disk: Send + Sync {
    fn create(&self, path: &Path) -> io::Result<File> {
        File::create(path)
    }

    fn write(&self, file: &mut File, bytes: &[u8]) -> io::Result<()> {
        file.write_all(bytes)
    }

    fn sync(&self, file: &File) -> io::Result<()> {
        file.sync_all()
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }
}

pub(super) struct RealDisk;

impl Disk for RealDisk {}
