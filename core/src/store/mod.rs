//! Saves: what is in the files, and getting it there and back whatever happens. See docs/saves.md.

mod backups;
mod copies;
pub(crate) mod format;
#[cfg(test)]
mod tests;

pub(crate) use backups::Backup;
pub(crate) use copies::{LARGEST_FILE, Recovery};

use crate::host::{Save, Storage, StorageNotice, Writer};
use crate::play::{Archive, Settings, VariantState};
use crate::rules::Variant;
use copies::Copies;
use format::{Contents, FileError, Records};
use std::sync::Arc;

/// One thing that is saved, in a file and its spare.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Document {
    Variant(Variant),
    Archive(Variant),
    Statistics,
    Settings,
}

impl Document {
    fn name(self) -> String {
        match self {
            Self::Variant(variant) => variant.id().to_owned(),
            Self::Archive(variant) => format::archive_name(variant),
            Self::Statistics => "statistics".to_owned(),
            Self::Settings => "settings".to_owned(),
        }
    }

    /// A variant's file may forget a game only once its history has that game, so the two are one group.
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
    Loading(Document, Recovery),
    Storage(StorageNotice),
    CannotSave,
}

/// Everything that is kept.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Saved {
    pub(crate) settings: Settings,
    /// One for each variant, in their order.
    pub(crate) variants: Vec<VariantState>,
}

impl Saved {
    /// Whether there is anything that the player would miss.
    pub(crate) fn is_played(&self) -> bool {
        self.variants.iter().any(VariantState::is_played)
    }

    pub(crate) fn wins(&self) -> u32 {
        self.variants.iter().fold(0, |wins, state| wins.saturating_add(state.record.won))
    }

    pub(crate) fn games_under_way(&self) -> usize {
        self.variants.iter().flat_map(VariantState::games).filter(|game| game.is_under_way()).count()
    }
}

pub(crate) struct Store {
    writer: Box<dyn Writer>,
    copies: Arc<Copies>,
    notices: Vec<Notice>,
    /// Documents that are left as they were found.
    read_only: Vec<Document>,
    /// Nothing more is to be saved.
    is_stopped: bool,
    was_failing: bool,
    /// It is `None` until they have been looked for.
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
        let mut stale = Vec::new();
        let settings = store.load(Document::Settings, format::read_settings, &mut stale).unwrap_or_default();
        store.records = store.load(Document::Statistics, format::read_records, &mut stale).unwrap_or_default();
        let variants = Variant::all().map(|variant| {
            // A game's own file has the last word on its record, because the two were written as one.
            let state =
                store.load(Document::Variant(variant), |bytes| format::read_variant(variant, bytes), &mut stale);
            let mut state = state.unwrap_or_else(|| VariantState {
                record: store.records.get(&variant).cloned().unwrap_or_default(),
                ..VariantState::default()
            });
            let archive = store.load(Document::Archive(variant), format::read_archive, &mut stale);
            let is_about_archive =
                |notice: &Notice| matches!(notice, Notice::Loading(Document::Archive(about), _) if *about == variant);
            let has_lost_games = store.notices.iter().any(is_about_archive);
            state.archive = archive.unwrap_or(Archive { has_lost_games, ..Archive::default() }).into();
            stale.extend(state.complete_archive().then_some(Document::Archive(variant)));
            state
        });
        let saved = Saved { settings, variants: variants.collect() };
        Variant::all().for_each(|variant| store.copy_record(variant, &saved));
        stale.into_iter().for_each(|document| store.save(document, &saved));
        (store, saved)
    }

    /// Takes a copy, which the host writes when it sees fit.
    pub(crate) fn save(&mut self, document: Document, saved: &Saved) {
        match document {
            Document::Variant(variant) => {
                let state = saved.variants[variant.index()].clone();
                self.queue(document, move || format::write_variant(variant, &state));
                self.copy_record(variant, saved);
            }
            Document::Archive(variant) => {
                let archive = saved.variants[variant.index()].archive.clone();
                self.queue(document, move || format::write_archive(&archive));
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
        self.notices.extend(std::iter::from_fn(|| self.copies.storage.take_notice()).map(Notice::Storage));
        let is_failing = self.is_failing();
        self.notices.extend((is_failing && !self.was_failing).then_some(Notice::CannotSave));
        self.was_failing = is_failing;
        std::mem::take(&mut self.notices)
    }

    fn load<T>(
        &mut self,
        document: Document,
        parse: impl Fn(&[u8]) -> Result<Contents<T>, FileError>,
        stale: &mut Vec<Document>,
    ) -> Option<T> {
        let loaded = self.copies.load(&document.name(), parse);
        self.notices.extend(loaded.recovery.map(|recovery| Notice::Loading(document, recovery)));
        self.read_only.extend(loaded.recovery.is_some_and(Recovery::forbids_saving).then_some(document));
        stale.extend(loaded.needs_saving.then_some(document));
        loaded.value
    }

    fn queue(&self, document: Document, contents: impl Fn() -> Vec<u8> + Send + 'static) {
        if !self.is_read_only(document) {
            let (name, copies) = (document.name(), self.copies.clone());
            self.writer.queue(Save {
                name: name.clone(),
                group: document.group(),
                write: Box::new(move || copies.write(&name, &contents())),
            });
        }
    }

    fn copy_record(&mut self, variant: Variant, saved: &Saved) {
        let record = &saved.variants[variant.index()].record;
        if self.records.get(&variant).unwrap_or(&Default::default()) != record {
            self.records.insert(variant, record.clone());
            self.save(Document::Statistics, saved);
        }
    }
}
