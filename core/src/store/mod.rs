//! The save files: reading them at the start, writing them as things change, and recovering from damage. See docs/saves.md.

mod backups;
mod copies;
pub(crate) mod format;
mod saved;
#[cfg(test)]
mod tests;

pub(crate) use backups::Backup;
pub(crate) use copies::{LARGEST_FILE, MEBIBYTE, Recovery};
pub(crate) use saved::Saved;

use crate::games::Variant;
use crate::host::{Save, Storage, StorageNotice, Writer};
use crate::play::{Archive, Record, VariantState};
use copies::Copies;
use format::{Contents, FileError, Records};
use std::sync::Arc;

/// One thing that is saved, in a file and its spare.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Document {
    Variant(Variant),
    Archive(Variant),
    Learning(Variant),
    Statistics,
    Settings,
}

impl Document {
    /// The name of its files, without `.json` or `.spare.json`.
    fn name(self) -> String {
        match self {
            Self::Variant(variant) => variant.id().to_owned(),
            Self::Archive(variant) => format::archive_name(variant),
            Self::Learning(variant) => format::learning_name(variant),
            Self::Statistics => "statistics".to_owned(),
            Self::Settings => format::SETTINGS_NAME.to_owned(),
        }
    }

    /// The documents of one group are written in order. A variant's file may forget a game only once the archive has that
    /// game, so those two are one group.
    fn group(self) -> String {
        match self {
            Self::Archive(variant) => Self::Variant(variant).name(),
            _ => self.name(),
        }
    }
}

/// Something about the saves that the player must be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    /// Something was wrong with a document at the start.
    Loading(Document, Recovery),
    Storage(StorageNotice),
    /// Writing has begun to fail.
    CannotSave,
}

pub(crate) struct Store {
    writer: Box<dyn Writer>,
    copies: Arc<Copies>,
    notices: Vec<Notice>,
    /// These documents must not be saved over, so they are left as they were found.
    read_only: Vec<Document>,
    /// Once the store is stopped, nothing more is saved.
    is_stopped: bool,
    /// Whether writing was failing when the notices were last taken. The player is told only when it begins to.
    was_failing: bool,
    /// This is `None` until the backups have been looked for.
    backups: Option<Vec<Backup>>,
    /// What the statistics file holds, or is about to.
    records: Records,
}

impl Store {
    /// Reads everything now, so that no touch has to later, and has whatever was damaged written anew.
    pub(crate) fn open(storage: Arc<dyn Storage>, writer: Box<dyn Writer>) -> (Self, Saved) {
        let mut store = Self {
            writer,
            backups: None,
            copies: Arc::new(Copies::new(storage)),
            notices: Vec::new(),
            read_only: Vec::new(),
            is_stopped: false,
            was_failing: false,
            records: Records::new(),
        };
        let mut to_rewrite = Vec::new();
        let settings = store.load(Document::Settings, format::read_settings, &mut to_rewrite).unwrap_or_default();
        store.records = store.load(Document::Statistics, format::read_records, &mut to_rewrite).unwrap_or_default();
        let variants = Variant::all().map(|variant| store.load_variant(variant, &mut to_rewrite)).collect();
        let saved = Saved { settings, variants };
        for variant in Variant::all() {
            store.update_statistics_file(variant, &saved);
        }
        for document in to_rewrite {
            store.save(document, &saved);
        }
        (store, saved)
    }

    /// Takes a copy of the document as it is now. The host writes it when it sees fit.
    pub(crate) fn save(&mut self, document: Document, saved: &Saved) {
        match document {
            Document::Variant(variant) => {
                let state = saved.variants[variant.index()].clone();
                self.queue(document, move || format::write_variant(variant, &state));
                self.update_statistics_file(variant, saved);
            }
            Document::Archive(variant) => {
                let archive = saved.variants[variant.index()].archive.clone();
                self.queue(document, move || format::write_archive(&archive));
            }
            Document::Learning(variant) => {
                let learning = saved.variants[variant.index()].learning.clone();
                self.queue(document, move || format::write_learning(&learning));
            }
            Document::Statistics => {
                let records = self.records.clone();
                self.queue(document, move || format::write_records(&records));
            }
            Document::Settings => {
                let settings = saved.settings.clone();
                self.queue(document, move || format::write_settings(&settings));
            }
        }
    }

    /// Waits until everything is written, or has been tried once more.
    pub(crate) fn flush(&self) {
        self.writer.flush();
    }

    pub(crate) fn retry(&self) {
        if self.writer.is_failing() {
            self.writer.retry();
        }
    }

    pub(crate) fn stop(&mut self) {
        self.is_stopped = true;
    }

    pub(crate) fn is_failing(&self) -> bool {
        self.writer.is_failing() || self.copies.storage.is_behind()
    }

    pub(crate) fn is_read_only(&self, document: Document) -> bool {
        self.is_stopped || self.read_only.contains(&document)
    }

    pub(crate) fn take_notices(&mut self) -> Vec<Notice> {
        while let Some(notice) = self.copies.storage.take_notice() {
            self.notices.push(Notice::Storage(notice));
        }
        let is_failing = self.is_failing();
        if is_failing && !self.was_failing {
            self.notices.push(Notice::CannotSave);
        }
        self.was_failing = is_failing;
        std::mem::take(&mut self.notices)
    }

    /// Loads a variant's file, its archive and its learning.
    fn load_variant(&mut self, variant: Variant, to_rewrite: &mut Vec<Document>) -> VariantState {
        let state = self.load(Document::Variant(variant), |bytes| format::read_variant(variant, bytes), to_rewrite);
        // The record in a variant's own file was written together with its games, so the statistics file is only a fallback.
        let mut state = state.unwrap_or_else(|| VariantState {
            record: self.records.get(&variant).cloned().unwrap_or_default(),
            ..VariantState::default()
        });
        let document = Document::Archive(variant);
        let archive = self.load(document, format::read_archive, to_rewrite).unwrap_or_else(|| {
            // An archive that has never been saved gives no notice, so a notice means that one has been lost.
            let is_about_it = |notice: &Notice| matches!(notice, Notice::Loading(about, _) if *about == document);
            Archive { has_lost_games: self.notices.iter().any(is_about_it), ..Archive::default() }
        });
        state.archive = Arc::new(archive);
        if state.complete_archive() {
            to_rewrite.push(document);
        }
        let learning =
            self.load(Document::Learning(variant), |bytes| format::read_learning(variant, bytes), to_rewrite);
        state.learning = Arc::new(learning.unwrap_or_default());
        state
    }

    /// Loads one document, notes any trouble with it, and adds it to `to_rewrite` if it should be written anew.
    fn load<T>(
        &mut self,
        document: Document,
        parse: impl Fn(&[u8]) -> Result<Contents<T>, FileError>,
        to_rewrite: &mut Vec<Document>,
    ) -> Option<T> {
        let loaded = self.copies.load(&document.name(), parse);
        if let Some(recovery) = loaded.recovery {
            self.notices.push(Notice::Loading(document, recovery));
            if recovery.forbids_saving() {
                self.read_only.push(document);
            }
        }
        if loaded.needs_saving {
            to_rewrite.push(document);
        }
        loaded.value
    }

    /// `contents` is called by the writer, so that a touch doesn't wait for the JSON to be made either.
    fn queue(&self, document: Document, contents: impl Fn() -> Vec<u8> + Send + 'static) {
        if self.is_read_only(document) {
            return;
        }
        let name = document.name();
        let copies = self.copies.clone();
        self.writer.queue(Save {
            name: name.clone(),
            group: document.group(),
            write: Box::new(move || copies.write(&name, &contents())),
        });
    }

    /// Saves the statistics file if its copy of the variant's record is out of date.
    fn update_statistics_file(&mut self, variant: Variant, saved: &Saved) {
        let record = &saved.variants[variant.index()].record;
        if self.records.get(&variant).unwrap_or(&Record::default()) != record {
            self.records.insert(variant, record.clone());
            self.save(Document::Statistics, saved);
        }
    }
}
