//! Taking all games to another device, and from one.

use super::event::Event;
use super::state::Session;
use crate::games::Variant;
use crate::play::merge::{merge, rivals};
use crate::play::{Game, VariantState};
use crate::store::format::{Export, ImportError, write_export};
use crate::store::{Backup, Document, Saved};
use serde::{Deserialize, Serialize};

/// Which side an import favours, where both have a game under way and only one can be on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Favour {
    /// The games under way here stay on the table.
    OwnGames,
    /// The file's games take the table where they are rivals of those here.
    FilesGames,
    /// The file's games come to the table, and its settings are taken too.
    FilesGamesAndSettings,
}

impl Session {
    pub(crate) fn export(&self, today: i32) -> Vec<u8> {
        write_export(&self.saved, today)
    }

    /// The number of wins in all variants together.
    pub(crate) fn wins(&self) -> u32 {
        self.saved.wins()
    }

    /// The games under way here and in the file that want the same place on the table, each pair with the own one first.
    pub(crate) fn rivals<'a>(&'a self, export: &'a Export) -> Vec<[&'a Game; 2]> {
        self.saved.variants.iter().zip(&export.saved.variants).flat_map(|(here, file)| rivals(here, file)).collect()
    }

    /// Adds all that the file has to what is here. Where nothing has been played yet, the file's settings are taken too.
    /// There are no events if that changes nothing.
    pub(crate) fn import(&mut self, export: Export, favour: Favour) -> Result<Vec<Event>, ImportError> {
        let variants: Vec<VariantState> = Variant::all()
            .zip(&export.saved.variants)
            .map(|(variant, file)| self.merged_with(variant, file, favour))
            .collect();
        let mut settings = self.settings().clone();
        let (variant, daily) = (export.saved.settings.game, export.saved.settings.daily);
        let last_played = variants[variant.index()].game(daily).filter(|game| game.is_under_way());
        if favour == Favour::FilesGamesAndSettings || !self.saved.is_played() {
            settings = export.saved.settings;
        } else if last_played.is_some() && last_played != self.state(variant).game(daily) {
            // The player has most likely come to go on with the game that was on the other table.
            settings.game = variant;
            settings.daily = daily;
        }
        self.replace_everything(Saved { settings, variants })
    }

    fn merged_with(&self, variant: Variant, file: &VariantState, favour: Favour) -> VariantState {
        let here = self.state(variant);
        let is_file_favoured = if here.is_played() {
            match favour {
                Favour::OwnGames => false,
                Favour::FilesGames => !rivals(here, file).is_empty(),
                Favour::FilesGamesAndSettings => file.is_played(),
            }
        } else {
            file.is_played() || !self.saved.is_played()
        };
        if is_file_favoured { merge(variant, file, here, self.today) } else { merge(variant, here, file, self.today) }
    }

    /// Puts `saved` in the place of everything here, which is backed up first. There are no events if that changes nothing.
    pub(crate) fn replace_everything(&mut self, mut saved: Saved) -> Result<Vec<Event>, ImportError> {
        saved.leave_what_is_missing();
        if saved == self.saved && self.game().is_some() {
            return Ok(Vec::new());
        }
        let is_changed = |&variant: &Variant| saved.variants[variant.index()] != *self.state(variant);
        let mut documents = Variant::all()
            .filter(is_changed)
            .flat_map(|variant| [Document::Variant(variant), Document::Archive(variant), Document::Learning(variant)]);
        if documents.any(|document| self.store.is_read_only(document)) {
            return Err(ImportError::ReadOnly);
        }
        if self.saved.is_played() && saved.variants != self.saved.variants {
            self.store.back_up(&self.saved, self.today)?;
        }
        let before = std::mem::replace(&mut self.saved, saved);
        for (variant, was) in Variant::all().zip(&before.variants) {
            if was.archive != self.state(variant).archive {
                self.store.save(Document::Archive(variant), &self.saved);
            }
            if was.learning != self.state(variant).learning {
                self.store.save(Document::Learning(variant), &self.saved);
            }
            if was != self.state(variant) {
                self.store.save(Document::Variant(variant), &self.saved);
            }
        }
        self.store.save(Document::Settings, &self.saved);
        self.practice = None;
        self.position_changed();
        self.reopen_exercise();
        Ok(if self.game().is_some() { vec![Event::Dealt] } else { self.deal_anew(self.variant()) })
    }

    /// The backups, newest first. There are none until `find_backups` has been called.
    pub(crate) fn backups(&self) -> &[Backup] {
        self.store.backups()
    }

    pub(crate) fn find_backups(&mut self) {
        self.store.find_backups();
    }

    pub(crate) fn read_backup(&self, index: usize) -> Result<Export, ImportError> {
        self.store.read_backup(index)
    }
}
