//! What the player has learned, kept saved.

use super::state::Session;
use crate::games::Variant;
use crate::play::Learning;
use crate::store::Document;
use std::sync::Arc;

impl Session {
    pub(crate) fn learning(&self, variant: Variant) -> &Learning {
        &self.state(variant).learning
    }

    pub(crate) fn change_learning(&mut self, variant: Variant, change: impl FnOnce(&mut Learning)) {
        let mut changed = self.learning(variant).clone();
        change(&mut changed);
        if changed != *self.learning(variant) {
            self.saved.variants[variant.index()].learning = Arc::new(changed);
            self.store.save(Document::Learning(variant), &self.saved);
        }
    }
}
