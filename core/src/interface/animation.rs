//! Which cards travel after a change, and when each sets off.

use crate::boundary::{Device, Motion};
use crate::cards::{Card, Move, Pile, Play, RANKS};
use crate::games::Position;
use crate::play::Speed;

const GLIDE_MILLIS: i32 = 260;
/// With the cards' way into the hearts afterwards, a celebration takes less than ten seconds.
const SHOW_MILLIS: i64 = 7600;
/// A show has a snapshot this often. Its cards glide for a few of them, which evens out ticks that come late.
pub(crate) const SHOW_FRAME_MILLIS: i32 = 16;
const SHOW_GLIDE_MILLIS: i32 = 3 * SHOW_FRAME_MILLIS;

/// What the cards do when a game is won.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Show {
    Cascade,
    Wheels,
    Fireworks,
}

impl Show {
    /// They take turns, and the first win of a game gets the first.
    pub(crate) fn for_win(wins: u32) -> Self {
        [Self::Cascade, Self::Wheels, Self::Fireworks][wins.saturating_sub(1) as usize % 3]
    }
}

/// How far a show has come.
#[derive(Clone, Copy)]
pub(crate) struct ShowTime {
    pub(crate) show: Show,
    pub(crate) seconds: f32,
}

/// How cards set off one after another: `step` milliseconds apart, or closer if all would take more than `longest`.
#[derive(Clone, Copy)]
struct Rhythm {
    step: i32,
    longest: i32,
}

const DEALING: Rhythm = Rhythm { step: 14, longest: 700 };
const WINNING: Rhythm = Rhythm { step: 20, longest: 1000 };
const GOING_HOME: Rhythm = Rhythm { step: 130, longest: 2400 };
const TURNING: Rhythm = Rhythm { step: 70, longest: 210 };
const SUIT_LEAVING: Rhythm = Rhythm { step: 45, longest: 2400 };

/// A card that travels, and how long it waits first.
struct Departure {
    card: Card,
    delay: i32,
}

/// How long motion takes, in percent of the normal.
#[derive(Clone, Copy, Default)]
pub(crate) struct Pace(i32);

impl Pace {
    pub(crate) fn new(device: &Device, speed: Speed) -> Self {
        Self(match speed {
            _ if device.reduce_motion => 0,
            Speed::Slow => 180,
            Speed::Normal => 100,
            Speed::Fast => 55,
        })
    }

    fn motion(self) -> Motion {
        Motion {
            glide_millis: self.of(GLIDE_MILLIS),
            turn_millis: self.of(220),
            shake_millis: self.of(330),
            shake_distance: 5.0,
            slop: 12.0,
            hold_millis: 550,
        }
    }

    /// The system asks for as little motion as can be.
    pub(crate) fn is_still(self) -> bool {
        self.0 == 0
    }

    fn of(self, millis: i32) -> i32 {
        millis * self.0 / 100
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Occasion {
    #[default]
    Play,
    Deal,
    /// A show began at this time.
    Show(Show, i64),
    Win,
}

/// It outlasts the screen that starts it, so that the next ones don't disturb the cards on their way.
#[derive(Default)]
pub(crate) struct Animation {
    occasion: Occasion,
    departures: Vec<Departure>,
}

impl Animation {
    /// The cards come row by row, as a hand would deal them.
    pub(crate) fn deal(position: &Position) -> Self {
        let rows = 0..position.columns.iter().map(|column| column.cards.len()).max().unwrap_or_default();
        let cards =
            rows.flat_map(|row| position.columns.iter().filter_map(move |column| column.cards.get(row).copied()));
        let cards = cards.chain(position.places.iter().flatten().chain(&position.waste).copied());
        Self { occasion: Occasion::Deal, departures: one_by_one(cards.collect(), 0, DEALING) }
    }

    pub(crate) fn show(show: Show, now: i64) -> Self {
        Self { occasion: Occasion::Show(show, now), departures: Vec::new() }
    }

    /// The cards go to their places in the hearts.
    pub(crate) fn win(position: &Position) -> Self {
        let ranks = (0..RANKS)
            .rev()
            .flat_map(|rank| position.foundations.iter().filter_map(move |pile| pile.get(rank).copied()));
        let others = position.removed.iter().chain(&position.waste).chain(&position.stock).rev().copied();
        Self { occasion: Occasion::Win, departures: one_by_one(ranks.chain(others).collect(), 0, WINNING) }
    }

    /// The player's own cards go at once, and those that follow them home go one by one. So do those that a tap on
    /// the stock turns.
    /// Without `turn`, as after undo, all go at once.
    pub(crate) fn change(before: &Position, turn: &[Move], after: &Position) -> Self {
        let mut sent_home = cards_sent_home(before, turn);
        // Otherwise the cards that go home are a whole suit, which leaves by itself.
        let are_played_home = turn.iter().any(|next| matches!(next.target(), Some(Pile::Foundation | Pile::Waste)));
        if let Some(&first) = turn.first().filter(|_| are_played_home) {
            let own = own_cards(before, first, &sent_home);
            sent_home.retain(|card| !own.contains(card));
        }
        let turned = if turn.is_empty() { Vec::new() } else { cards_turned(before, after) };
        let [old, new] = [before, after].map(piles);
        let moved = after.pack().cards().filter(|card| old[card.index()] != new[card.index()]);
        let at_once = moved.filter(|card| !sent_home.contains(card) && !turned.contains(card));
        let mut departures: Vec<Departure> = at_once.map(|card| Departure { card, delay: 0 }).collect();
        departures.extend(one_by_one(turned, 0, TURNING));
        let wait = if departures.is_empty() { 0 } else { GLIDE_MILLIS * 2 / 3 };
        departures.extend(one_by_one(sent_home, wait, if are_played_home { GOING_HOME } else { SUIT_LEAVING }));
        Self { occasion: Occasion::Play, departures }
    }

    /// Notes that all cards have arrived, so that they don't wait again each time that the layout shifts.
    pub(crate) fn end(&mut self) {
        self.departures.clear();
        if self.is_deal() {
            self.occasion = Occasion::Play;
        }
    }

    pub(crate) fn is_deal(&self) -> bool {
        self.occasion == Occasion::Deal
    }

    pub(crate) fn is_celebrating(&self) -> bool {
        self.occasion == Occasion::Win || self.is_show()
    }

    pub(crate) fn is_show(&self) -> bool {
        matches!(self.occasion, Occasion::Show(..))
    }

    /// It is `None` unless a show has begun and its time isn't up.
    pub(crate) fn show_time(&self, now: i64) -> Option<ShowTime> {
        let Occasion::Show(show, since) = self.occasion else { return None };
        let millis = now.saturating_sub(since);
        (0..SHOW_MILLIS).contains(&millis).then_some(ShowTime { show, seconds: millis as f32 / 1000.0 })
    }

    pub(crate) fn motion(&self, pace: Pace) -> Motion {
        let usual = pace.motion();
        if self.is_show() { Motion { glide_millis: SHOW_GLIDE_MILLIS, ..usual } } else { usual }
    }

    /// For each card by its index, its delay if it travels.
    pub(crate) fn delays(&self, pace: Pace) -> [Option<i32>; Card::MOST] {
        let mut delays = [None; Card::MOST];
        for &Departure { card, delay } in &self.departures {
            delays[card.index()] = Some(pace.of(delay));
        }
        delays
    }

    pub(crate) fn settle_millis(&self, pace: Pace) -> i32 {
        pace.of(self.departures.iter().map(|departure| departure.delay).max().unwrap_or_default() + GLIDE_MILLIS)
    }
}

/// The cards that a turn takes out of play, in their order: onto the foundations, the discard pile, or a waste that
/// they are played on.
fn cards_sent_home(before: &Position, turn: &[Move]) -> Vec<Card> {
    let (mut position, mut sent_home) = (before.clone(), Vec::new());
    for &next in turn {
        let heights: Vec<usize> = home_piles(&position).map(Vec::len).collect();
        sent_home.extend(position.moved_card(next).filter(|_| next.target() == Some(Pile::Waste)));
        let _ = position.play(next);
        sent_home.extend(home_piles(&position).zip(heights).flat_map(|(pile, height)| pile.iter().skip(height)));
    }
    sent_home
}

fn home_piles(position: &Position) -> impl Iterator<Item = &Vec<Card>> {
    position.foundations.iter().chain([&position.removed])
}

/// The cards that the player's own move leads with.
fn own_cards(before: &Position, first: Move, sent_home: &[Card]) -> Vec<Card> {
    match first.0 {
        Play::Cards { .. } => Vec::from_iter(before.moved_card(first)),
        Play::Pair(piles) => piles.into_iter().filter_map(|pile| before.lead(pile, 1)).collect(),
        // A finish may begin by turning a card whose time to go home comes much later.
        Play::Stock => Vec::from_iter(before.moved_card(first).filter(|card| sent_home.first() == Some(card))),
    }
}

/// The cards that have gone between the stock and the waste, in the order in which they now lie there.
fn cards_turned(before: &Position, after: &Position) -> Vec<Card> {
    let drawn = after.waste.iter().filter(|card| before.stock.contains(card));
    drawn.chain(after.stock.iter().filter(|card| before.waste.contains(card))).copied().collect()
}

fn one_by_one(cards: Vec<Card>, wait: i32, Rhythm { step, longest }: Rhythm) -> Vec<Departure> {
    let step = step.min(longest / cards.len().max(1) as i32);
    cards.into_iter().zip(0..).map(|(card, order)| Departure { card, delay: wait + step * order }).collect()
}

fn piles(position: &Position) -> [Pile; Card::MOST] {
    let mut piles = [Pile::Foundation; Card::MOST];
    for pile in position.sources().chain([Pile::Stock]) {
        for card in position.pile(pile) {
            piles[card.index()] = pile;
        }
    }
    piles
}
