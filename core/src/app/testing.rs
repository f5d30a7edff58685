//! A player for tests, who sees only the screen and uses only inputs.

use super::monkey::{commands, phone};
use super::{App, Snapshot};
use crate::boundary::*;
use crate::cards::{Move, Pile, Play};
use crate::games::Position;
use crate::games::testing::moves;
use crate::host::memory::Memory;
use crate::interface::{Platform, SHOW_FRAME_MILLIS};
use crate::view::Table;
use std::ops::Deref;

pub(crate) struct Player {
    pub(crate) app: App,
    pub(crate) screen: Screen,
    pub(crate) device: Device,
    pub(crate) now: Moment,
    pub(crate) memory: Memory,
}

impl Deref for Player {
    type Target = Board;

    fn deref(&self) -> &Board {
        &self.screen.board
    }
}

impl App {
    /// Makes moves without a screen for each.
    pub(crate) fn play_unseen(&self, line: &[Move]) {
        self.solitaire.lock().update(super::running::Cause::Player, |model, _| {
            line.iter().for_each(|&next| _ = model.session.play(&[next]).unwrap());
            Default::default()
        });
    }
}

impl Player {
    pub(crate) fn open(memory: Memory, device: Device) -> Self {
        Self::on(memory, device, Platform::default())
    }

    pub(crate) fn on(memory: Memory, device: Device, platform: Platform) -> Self {
        let app = App::on(memory.host(), device.clone(), platform);
        let now = Moment { millis: 5000, day: 20_000 };
        Self { screen: app.send(Input::Resume, now), app, device, now, memory }
    }

    pub(crate) fn new() -> Self {
        let mut player = Self::open(Memory::default(), phone());
        player.think();
        player
    }

    /// For example "wasp 1".
    pub(crate) fn of(deal: &str) -> Self {
        let mut player = Self::open(Memory::default(), phone());
        player.choose("Deal by number").send(Input::Submit { text: deal.into() });
        player
    }

    /// The app is closed and opened again.
    pub(crate) fn reopened(self) -> Self {
        let Self { app, device, memory, .. } = self;
        let platform = app.solitaire.lock().model.interface.platform.clone();
        drop(app);
        Self::on(memory, device, platform)
    }

    pub(crate) fn send(&mut self, input: Input) -> &mut Self {
        self.screen = self.app.send(input, self.now);
        self
    }

    pub(crate) fn wait(&mut self, millis: i64) -> &mut Self {
        self.now.millis += millis;
        self.send(Input::Tick)
    }

    pub(crate) fn configure(&mut self, change: impl FnOnce(&mut Device)) -> &mut Self {
        change(&mut self.device);
        self.send(Input::Configure { device: self.device.clone() })
    }

    pub(crate) fn resize(&mut self, width: f32, height: f32) -> &mut Self {
        self.configure(|device| (device.width, device.height) = (width, height))
    }

    pub(crate) fn think(&mut self) -> &mut Self {
        while self.screen.pending {
            self.screen = self.app.work();
        }
        self
    }

    /// Thinks only for as long as the screen says that it is being waited for.
    pub(crate) fn await_answer(&mut self) -> &mut Self {
        while self.shows("Let me think") || self.cards.is_empty() && self.screen.pending {
            self.screen = self.app.work();
        }
        self
    }

    pub(crate) fn offers(&self, label: &str) -> bool {
        commands(&self.screen).iter().any(|command| command.label == label && !command.action.contains("Nothing"))
    }

    pub(crate) fn choose(&mut self, label: &str) -> &mut Self {
        let command = commands(&self.screen).into_iter().find(|command| command.label == label);
        let action = command.unwrap_or_else(|| panic!("no {label} among {:?}", commands(&self.screen))).action.clone();
        self.send(Input::Act { action })
    }

    pub(crate) fn flip(&mut self, setting: &str) -> &mut Self {
        self.choose("Settings");
        if !self.offers(setting) {
            self.choose("Cards and cloth");
        }
        self.choose(setting).choose("Close")
    }

    /// The latest snapshot, which has more than the screen.
    pub(crate) fn snapshot(&self) -> Snapshot {
        self.app.solitaire.lock().latest()
    }

    /// The table as the latest snapshot shows it.
    pub(crate) fn with_table<Answer>(&self, question: impl FnOnce(&Table) -> Answer) -> Answer {
        question(&self.app.solitaire.lock().table)
    }

    /// Presses the button or menu item whose action contains `part`, whatever the language.
    pub(crate) fn act(&mut self, part: &str) -> &mut Self {
        let command = commands(&self.screen).into_iter().find(|command| command.action.contains(part));
        let action = command.unwrap_or_else(|| panic!("no {part} among {:?}", commands(&self.screen))).action.clone();
        self.send(Input::Act { action })
    }

    pub(crate) fn shows(&self, text: &str) -> bool {
        let mut captions = self.captions.iter().chain(self.controls.iter().map(|control| &control.caption));
        captions.any(|caption| caption.text.replace('\u{FE0E}', "").contains(text))
    }

    pub(crate) fn statistic(&mut self, name: &str) -> String {
        let page = self.choose("Statistics").screen.page.clone().unwrap();
        self.choose("Close");
        let value = page.groups.iter().flat_map(|group| &group.rows).find_map(|row| match row {
            PageRow::Fact { label, value } if label == name => Some(value.clone()),
            _ => None,
        });
        value.unwrap()
    }

    pub(crate) fn position(&self) -> Position {
        self.app.position().unwrap()
    }

    /// The stop of a pile's `count`th card from the top, or of the pile itself if it is empty.
    pub(crate) fn stop(&self, pile: Pile, count: usize) -> &Stop {
        if let Pile::FoundationOf(suit) = pile {
            return self.stops.iter().filter(|stop| stop.pile == "f").nth(suit as usize).unwrap();
        }
        self.stops.iter().rev().filter(|stop| stop.pile == pile.to_string()).nth(count - 1).unwrap()
    }

    pub(crate) fn card(&self, stop: &Stop) -> BoardCard {
        self.cards[stop.id.strip_prefix("card-").unwrap().parse::<usize>().unwrap()]
    }

    pub(crate) fn tap(&mut self, pile: Pile, count: usize) -> &mut Self {
        let (x, y) = self.stop(pile, count).frame.center();
        self.send(Input::Tap { x, y })
    }

    pub(crate) fn lift(&mut self, pile: Pile, count: usize) -> &mut Self {
        let (x, y) = self.stop(pile, count).frame.center();
        self.send(Input::Lift { x, y })
    }

    /// Taps the stock or presses its button, and drags everything else.
    pub(crate) fn make(&mut self, line: &[Move]) -> &mut Self {
        for next in line {
            match next.0 {
                Play::Stock if self.position().variant.has_open_stock() => self.act("TurnStock"),
                Play::Stock => self.tap(Pile::Stock, 1),
                Play::Cards { from, to, count } => self.drag(from, count.into(), to),
                Play::Pair([one, other]) => self.drag(one, 1, other),
            };
        }
        self
    }

    /// Drags the top `count` cards of a pile onto another, whether they fit there or not.
    pub(crate) fn drag(&mut self, from: Pile, count: usize, to: Pile) -> &mut Self {
        let (start, end) = (self.stop(from, count).frame, self.stop(to, 1).frame);
        self.lift(from, count).send(Input::Release { dx: end.x - start.x, dy: end.y - start.y })
    }

    pub(crate) fn play(&mut self, line: &str) -> &mut Self {
        self.make(&moves(line))
    }

    pub(crate) fn follow_hints(&mut self) -> &mut Self {
        while self.offers("Play it") || (self.offers("Hint") && self.choose("Hint").await_answer().offers("Play it")) {
            self.choose("Play it");
        }
        self.settle()
    }

    /// Lets the cards arrive, and so a win show. Its celebration is cut short.
    pub(crate) fn settle(&mut self) -> &mut Self {
        self.wait(self.settle_millis.into());
        if self.screen.tick_millis == Some(SHOW_FRAME_MILLIS) { self.send(Input::Cancel) } else { self }
    }
}
