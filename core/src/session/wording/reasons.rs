//! Why a hinted move is good, in words.

use super::Wording;
use crate::cards::Move;
use crate::games::{Position, Reason, reason};

impl Wording<'_> {
    pub(super) fn why(&self, before: &Position, line: &[Move]) -> String {
        let words = self.language;
        match reason(before, line) {
            Reason::Plain(key) => words.say(key),
            Reason::AboutCard(key, card) => words.fill(key, [("card", (self.name)(card).into())]),
            Reason::InMoves(key, moves) => words.count(key, moves),
            Reason::Allows(next) => {
                self.about_move("then", &before.after_moves(&line[..1]).unwrap_or(before.clone()), next)
            }
        }
    }
}
