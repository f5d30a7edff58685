//! The core's storage, over the page's.

use kabale_core::shell::browser::{ReadError, Storage, StorageNotice};
use std::cell::RefCell;
use std::io;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const FILES: &str = "
export type StorageNotice = 'partly-unread' | 'forked';

/** Named texts that are all at hand. A write can't fail at once, only fall behind. */
export interface Files {
  read(name: string): string | undefined;
  write(name: string, text: string): void;
  isBehind(): boolean;
  takeNotice(): StorageNotice | undefined;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Files")]
    pub type Files;

    #[wasm_bindgen(method)]
    fn read(this: &Files, name: &str) -> Option<String>;

    #[wasm_bindgen(method)]
    fn write(this: &Files, name: &str, text: &str);

    #[wasm_bindgen(method, js_name = isBehind)]
    fn is_behind(this: &Files) -> bool;

    #[wasm_bindgen(method, js_name = takeNotice)]
    fn take_notice(this: &Files) -> Option<String>;
}

thread_local! {
    /// Kept here because a storage must be `Send`, and a JavaScript object isn't. A page has one thread and one storage.
    static PAGE_FILES: RefCell<Option<Files>> = const { RefCell::new(None) };
}

fn with_files<T>(act: impl FnOnce(&Files) -> T) -> Option<T> {
    PAGE_FILES.with_borrow(|files| files.as_ref().map(act))
}

pub(crate) struct BrowserStorage;

impl BrowserStorage {
    pub(crate) fn new(files: Files) -> Self {
        PAGE_FILES.set(Some(files));
        Self
    }
}

impl Storage for BrowserStorage {
    fn read(&self, name: &str, limit: usize) -> Result<Vec<u8>, ReadError> {
        let text = with_files(|files| files.read(name)).flatten().ok_or(ReadError::Missing)?;
        if text.len() > limit { Err(ReadError::TooLarge) } else { Ok(text.into_bytes()) }
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        with_files(|files| files.write(name, &String::from_utf8_lossy(bytes))).ok_or(io::ErrorKind::NotFound.into())
    }

    fn set_aside(&self, name: &str, new_name: &str) -> io::Result<()> {
        self.write(new_name, &self.read(name, usize::MAX).map_err(|_| io::ErrorKind::NotFound)?)
    }

    fn is_behind(&self) -> bool {
        with_files(Files::is_behind) == Some(true)
    }

    fn take_notice(&self) -> Option<StorageNotice> {
        match with_files(Files::take_notice)??.as_str() {
            "partly-unread" => Some(StorageNotice::PartlyUnread),
            "forked" => Some(StorageNotice::Forked),
            _ => None,
        }
    }
}
