//! Par, the shortest win that can be found for the deal of a won game. It is worked out when it is needed, and never saved.

use super::analysis::Par;
use super::state::Session;
use super::thinking::ParKey;

impl Session {
    /// The moves that par takes in the won game on the table, once it has been found.
    pub(crate) fn par(&self) -> Option<usize> {
        self.found_par()?.map(|par| par.moves)
    }

    /// It is `None` until the search is over, and `Some(None)` if that found nothing.
    pub(super) fn found_par(&self) -> Option<Option<&Par>> {
        let (key, par) = self.thinking.par.as_ref()?;
        (self.par_key() == Some(*key)).then_some(par.as_ref())
    }

    pub(super) fn is_par_wanted(&self) -> bool {
        self.par_key().is_some() && self.found_par().is_none()
    }

    /// There is none unless the game on the table is won.
    pub(super) fn par_key(&self) -> Option<ParKey> {
        let game = self.game().filter(|game| game.position().is_won())?;
        Some(ParKey { variant: self.variant(), deal: game.progress.deal, automatic: self.settings().automatic_moves })
    }
}
