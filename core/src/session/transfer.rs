//! Taking all games to another device, and from one.

use super::{Event, Session};
use crate::rules::Variant;
use crate::store::Document;
use crate::store::format::{Export, ImportError, write_export};

impl Session {
    pub(crate) fn export(&self, today: i32) -> Vec<u8> {
        write_export(&self.saved, today)
    }

    /// The variants in which an import would take the place of something played here.
    pub(crate) fn replaced_by(&self, export: &Export) -> Vec<Variant> {
        let is_replaced = |variant: &Variant| {
            let (here, there) = (self.state(*variant), &export.saved.variants[variant.index()]);
            here.is_played() && there.is_played() && here != there
        };
        Variant::all().filter(is_replaced).collect()
    }

    /// Takes the settings, and every variant but those that are played only here. What they replace is backed up first.
    pub(crate) fn import(&mut self, export: Export, today: i32) -> Result<Vec<Event>, ImportError> {
        if !self.replaced_by(&export).is_empty() {
            self.store.back_up(&self.saved, today)?;
        }
        for (variant, state) in Variant::all().zip(export.saved.variants) {
            if state.is_played() || state.game.is_some() && !self.state(variant).is_played() {
                let was = std::mem::replace(&mut self.saved.variants[variant.index()], state);
                if was.archive != self.state(variant).archive || *was.archive != Default::default() {
                    self.store.save(Document::Archive(variant), &self.saved);
                }
                self.store.save(Document::Variant(variant), &self.saved);
            }
        }
        let settings = export.saved.settings;
        let (variant, daily) = (settings.game, settings.daily && self.state(settings.game).daily.is_some());
        self.change_settings(|own| *own = settings);
        self.show(variant, daily);
        Ok(if self.game().is_some() { vec![Event::Dealt] } else { self.deal_anew(variant) })
    }

    pub(crate) fn backups(&self) -> u32 {
        self.store.backups()
    }

    pub(crate) fn read_backup(&self, number: u32) -> Result<Export, ImportError> {
        self.store.read_backup(number)
    }
}
