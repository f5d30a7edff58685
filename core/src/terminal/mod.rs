//! Play by typed lines, over the same saved games as the phones.

mod drawing;
mod named_cards;

use crate::cards::{DealNumber, Move};
use crate::games::{Notation, Status, Variant};
use crate::host::files::utc_day;
use crate::host::{Clock, Host};
use crate::play::{Game, Hints, Outlook, Refusal};
use crate::session::{Advice, OpenError, Session, Wording, notice_text, open_error, refusal_text};
use crate::text::Language;
use serde::Serialize;
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

const LANGUAGE: Language = Language::English;
/// Windows puts this at the start of some files, and of what some of its shells pipe.
const BYTE_ORDER_MARK: char = '\u{feff}';

/// A saved game that takes one typed line at a time, as `kabale play` does. Dropping it saves the time played.
pub struct Terminal {
    session: Session,
    clock: Clock,
    /// What the clock showed when time was last added to the game.
    time_counted_until: Duration,
}

/// The state after a line. It serialises as the JSON of `kabale play`.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Reply {
    pub game: Variant,
    pub deal: DealNumber,
    /// The moves from the deal to the position, automatic ones included.
    pub moves: Vec<Move>,
    pub position: Notation,
    pub status: Status,
    /// Why the line did nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<Move>,
    /// This is `won`, `lost` or `unknown` after `hint` or `rewind`, and at a dead end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verdict: Option<&'static str>,
    /// A hint, the way back or a dead end, in words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub advice: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stats: Option<Stats>,
    /// What the player must be told about the saves.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notices: Vec<String>,
    /// The line was `quit`.
    #[serde(skip)]
    pub is_last: bool,
}

/// How many games of one variant have been played and won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Stats {
    pub played: u32,
    pub won: u32,
}

impl Terminal {
    /// Resumes `game`, or the last one played. It deals if there is none, or if `deal` is another deal.
    pub fn open(folder: &Path, game: Option<Variant>, deal: Option<DealNumber>) -> Result<Self, OpenError> {
        let host = Host::files(folder).map_err(|error| open_error(error, folder, LANGUAGE))?;
        Ok(Self::on(host, utc_day(), game, deal))
    }

    fn on(host: Host, today: i32, game: Option<Variant>, deal: Option<DealNumber>) -> Self {
        let clock = host.clock.clone();
        let mut session = Session::open(host);
        session.set_date(today);
        let variant = game.unwrap_or(session.variant());
        let saved = session.state(variant).game.as_ref().map(|game| game.progress.deal);
        match deal {
            Some(deal) if saved != Some(deal) => session.deal_number(variant, deal),
            _ => session.resume(variant),
        };
        Self { session, time_counted_until: clock.now(), clock }
    }

    /// Carries out a line, and answers once that is saved. A blank line only asks for the state.
    pub fn run(&mut self, line: &str) -> Reply {
        self.pass_time();
        let line = line.replace(BYTE_ORDER_MARK, "").trim().to_lowercase();
        self.session.dismiss_advice();
        let error = self.carry_out(&line).err();
        let game = self.grant_requests();
        self.session.flush();
        let record = &self.session.state(self.session.variant()).record;
        let has_verdict = line == "hint" || line == "rewind" || game.is_dead_end();
        Reply {
            game: self.session.variant(),
            deal: game.progress.deal,
            moves: game.history().made().to_vec(),
            position: game.position().notation(),
            status: game.position().status(),
            error,
            hint: self.hint(),
            verdict: has_verdict.then(|| verdict(&game)),
            advice: self.advice(&game),
            stats: (line == "stats").then_some(Stats { played: record.played, won: record.won }),
            notices: self.session.take_notices().into_iter().map(|notice| notice_text(notice, LANGUAGE)).collect(),
            is_last: line == "quit",
        }
    }

    /// The move that is hinted at, or after the way back, the one to make from there.
    fn hint(&self) -> Option<Move> {
        match self.session.advice()? {
            Advice::WentBack { better, .. } => Some(*better),
            _ => self.session.hinted_move(),
        }
    }

    /// The advice that was asked for. A dead end is told without asking.
    fn advice(&self, game: &Game) -> Option<String> {
        let wording = Wording::spoken(LANGUAGE, &|card| LANGUAGE.card_name(card));
        self.session.advice_text(LANGUAGE).or_else(|| game.is_dead_end().then(|| wording.full_loss(game)))
    }

    fn pass_time(&mut self) {
        let now = self.clock.now();
        let passed = now.saturating_sub(self.time_counted_until);
        self.time_counted_until = now;
        self.session.pass_time(passed.as_millis() as u64);
    }

    /// The error says in words why the line did nothing.
    fn carry_out(&mut self, line: &str) -> Result<(), String> {
        let session = &mut self.session;
        let outcome = match line {
            "" | "stats" => return Ok(()),
            "quit" => {
                session.save_clock();
                return Ok(());
            }
            "undo" => session.undo(),
            "redo" => session.redo(),
            "restart" => Ok(session.restart()),
            "new" => Ok(session.deal_anew(session.variant())),
            "hint" => Ok(session.request_hint(Hints::Winning)),
            "rewind" => Ok(session.request_way_back()),
            _ => {
                let next = match session.position().and_then(|position| named_cards::read(position, line)) {
                    Some(found) => found?,
                    None => line.parse::<Move>().map_err(|error| error.to_string())?,
                };
                session.play(&[next])
            }
        };
        outcome.map(drop).map_err(|refusal| match refusal {
            // What is typed in notation is answered in notation, as by `kabale replay`.
            Refusal::Illegal(next, violation) => violation.error(next).to_string(),
            _ => refusal_text(refusal, LANGUAGE).unwrap_or_default(),
        })
    }

    /// Runs jobs until the player is waiting for nothing, and returns the game, of which there always is one by then.
    fn grant_requests(&mut self) -> Game {
        loop {
            if self.session.waiting_for().is_none()
                && let Some(game) = self.session.game()
            {
                return game.clone();
            }
            if let Some(answer) = self.session.job().and_then(|job| job.run(&self.clock, &AtomicBool::new(false))) {
                self.session.accept(answer);
            }
        }
    }
}

fn verdict(game: &Game) -> &'static str {
    match game.outlook() {
        Outlook::Yes => "won",
        Outlook::No => "lost",
        Outlook::NotKnown => "unknown",
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.pass_time();
        self.session.save_clock();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::memory::Memory;
    use std::sync::Arc;
    use std::sync::atomic::{AtomicU64, Ordering};

    #[test]
    fn the_end_of_the_input_saves_the_clock_as_quit_does() {
        for last_line in ["quit", "stats"] {
            let (memory, seconds) = (Memory::default(), Arc::new(AtomicU64::new(0)));
            let hands = seconds.clone();
            let clock = Clock::new(move || Duration::from_secs(hands.load(Ordering::Relaxed)));
            let mut terminal = Terminal::on(Host { clock, ..memory.host() }, 0, None, Some(DealNumber::wrapping(1)));
            terminal.run("s");
            seconds.store(40, Ordering::Relaxed);
            terminal.run(last_line);
            seconds.store(42, Ordering::Relaxed);
            drop(terminal);
            assert_eq!(Session::open(memory.host()).game().unwrap().progress.millis, 42_000);
        }
    }
}
