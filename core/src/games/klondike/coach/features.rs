//! What the coach notices in a state. The parts are the pairs of mates that aren't both home.
//!
//! Of a hidden card, it knows only that it is hidden.

use crate::cards::{Card, RANKS};
use crate::games::klondike::layout::Layout;
use crate::games::klondike::sets::{
    ALL, CardSet, FIRST_MATES, RANK, count, each, index, lower_in_suit, lowest, next_home, pairs, predecessors,
    successors, with_mates,
};
use crate::games::klondike::state::{COLUMNS, State};
use crate::games::learning::{Feature, Features};

/// Where a card is, roughly.
#[derive(Clone, Copy)]
enum Whereabouts {
    /// There is no such card: it would be above a king or below an ace.
    Nowhere,
    Home,
    Built,
    Hidden,
    /// In the talon, where taps can bring it up.
    AtHand,
    /// In the talon, and it comes up once one card before it is gone.
    OneOff,
    TwoOff,
    Base,
}

const ROUGH: usize = Whereabouts::Base as usize + 1;
/// More closely, a base has a value for each number of cards beneath it.
const CLOSE: usize = ROUGH + COLUMNS - 1;

/// How many values `Survey::nearness` has.
const NEARNESSES: usize = 5;

// Of each card of the pair.
/// Where it is, and how many cards must go home before it.
const DISTANCE: Feature = Feature::first([CLOSE, 7, 1]);
/// Where it is, how many of those cards are hidden, and how many are in the talon and not at hand.
const OBSTACLES: Feature = Feature::after(DISTANCE, [ROUGH, 4, 3]);
/// Where it is, and the card before it in its suit.
const PREDECESSOR: Feature = Feature::after(OBSTACLES, [ROUGH, ROUGH, 1]);
const SUCCESSOR: Feature = Feature::after(PREDECESSOR, [ROUGH, CLOSE, 1]);
/// Which three of the talon it is among, and where among them.
const PLACE: Feature = Feature::after(SUCCESSOR, [8, 3, 1]);
/// Where it is among its three, how many cards before it can be played now, and how near it is to being played itself.
const SHIFTS: Feature = Feature::after(PLACE, [3, 3, NEARNESSES]);
/// Where it is among its three, and how near the next two cards of the talon are to being played.
const COVERS: Feature = Feature::after(SHIFTS, [3, NEARNESSES + 1, NEARNESSES + 1]);

// Of the pair.
/// Its rank, whether it has room, and whether it fits anywhere.
const ROOM: Feature = Feature::after(COVERS, [RANKS, 2, 2]);
/// Where its two cards are, and then the same for the pairs that it is built with.
const OWN: Feature = Feature::after(ROOM, [ROUGH, ROUGH, 1]);
const PARENTS: Feature = Feature::after(OWN, [ROUGH, ROUGH, 1]);
const CHILDREN: Feature = Feature::after(PARENTS, [ROUGH, ROUGH, 1]);
const GRANDPARENTS: Feature = Feature::after(CHILDREN, [ROUGH, ROUGH, 1]);
const GRANDCHILDREN: Feature = Feature::after(GRANDPARENTS, [ROUGH, ROUGH, 1]);
/// Where a child is, and how many cards must go home before it.
const CHILD: Feature = Feature::after(GRANDCHILDREN, [CLOSE, 4, 1]);

// Of the table.
const HIDDEN: Feature = Feature::after(CHILD, [22, 1, 1]);
const TALON: Feature = Feature::after(HIDDEN, [25, 1, 1]);
/// How many columns are empty, and how many have a base or hidden cards.
const GAPS: Feature = Feature::after(TALON, [3, COLUMNS + 1, 1]);
/// How many cards lie beneath one that is about to be turned up.
const UNCOVERED: Feature = Feature::after(GAPS, [COLUMNS - 1, 1, 1]);
/// How many cards of the talon can be played now.
const PLAYABLE: Feature = Feature::after(UNCOVERED, [7, 1, 1]);

pub(super) const FEATURE_ROWS: usize = PLAYABLE.end();

/// The first guess at the value is this much for each hidden card fewer than `EVEN_HIDDEN`.
const PER_HIDDEN: f32 = 0.2;
const EVEN_HIDDEN: f32 = 14.0;

/// Where each card is.
struct Survey {
    /// A `Whereabouts`, plus a base's depth. There are two ranks of nothing at either end.
    close: [u8; Card::FACES + 2 * Self::MARGIN],
    at_hand: CardSet,
    /// The cards that a foundation takes, and those that it or a column takes.
    next_home: CardSet,
    playable: CardSet,
    /// The cards that would be playable after one more card of the talon.
    nearly_playable: CardSet,
    /// The cards that have a parent outside the hidden cards.
    with_known_parent: CardSet,
}

impl Survey {
    const MARGIN: usize = 2 * RANK;

    fn new(layout: &Layout, state: &State) -> Self {
        let (next_home, fitting) = (next_home(state.home), state.fitting());
        let mut survey = Self {
            close: [Whereabouts::Nowhere as u8; _],
            at_hand: 0,
            next_home,
            playable: next_home | fitting,
            nearly_playable: successors(next_home & state.talon) | (with_mates(fitting & state.talon) >> RANK),
            with_known_parent: with_mates(ALL & !state.hidden) >> RANK,
        };
        let mut note = |cards: CardSet, value: u8| {
            each(cards).for_each(|card| survey.close[Self::MARGIN + index(card)] = value);
        };
        note(state.home, Whereabouts::Home as u8);
        note(state.built, Whereabouts::Built as u8);
        note(state.hidden, Whereabouts::Hidden as u8);
        for base in each(state.bases) {
            note(base, Whereabouts::Base as u8 + layout.depth(base) as u8);
        }
        for card in each(state.talon) {
            if layout.draw == 1 || layout.taps_to(state, card).is_some() {
                survey.at_hand |= card;
                note(card, Whereabouts::AtHand as u8);
            } else if layout.place_in_talon(state, card) % layout.draw == 1 {
                note(card, Whereabouts::OneOff as u8);
            } else {
                note(card, Whereabouts::TwoOff as u8);
            }
        }
        survey
    }

    /// A value below `CLOSE`. A feature with only `ROUGH` values takes every base for the same.
    fn of(&self, card: CardSet) -> usize {
        if card == 0 { Whereabouts::Nowhere as usize } else { self.close[Self::MARGIN + index(card)].into() }
    }

    /// How near a card is to being played, if taps could bring it up. The nearest is 0.
    fn nearness(&self, card: CardSet) -> usize {
        let grades = [self.next_home, self.playable, self.nearly_playable, self.with_known_parent];
        grades.iter().position(|grade| grade & card != 0).unwrap_or(grades.len())
    }

    /// The answer for the pair that is so many ranks above the one that `first` is the first card of.
    fn of_pair(&self, first: CardSet, ranks_above: isize) -> [usize; 3] {
        let start = (Self::MARGIN + index(first)).saturating_add_signed(ranks_above * RANK as isize);
        let [one, other] = [self.close[start], self.close[start + 1]];
        [one.min(other).into(), one.max(other).into(), 0]
    }
}

pub(super) fn read(layout: &Layout, state: &State, features: &mut Features) {
    let survey = Survey::new(layout, state);
    let firsts = first_cards_of_parts(state);
    let (room, fitting) = (state.room(), state.fitting());
    features.clear(count(firsts));
    for (first, rows) in each(firsts).zip(&mut features.of_part) {
        let pair = first | (first << 1);
        rows.extend([
            ROOM.row([index(first) / RANK, usize::from(first & room != 0), usize::from(first & fitting != 0)]),
            OWN.row(survey.of_pair(first, 0)),
            PARENTS.row(survey.of_pair(first, 1)),
            CHILDREN.row(survey.of_pair(first, -1)),
            GRANDPARENTS.row(survey.of_pair(first, 2)),
            GRANDCHILDREN.row(survey.of_pair(first, -2)),
        ]);
        for card in each(pair & !state.home) {
            read_card(state, &survey, card, rows);
        }
        for child in each((pair >> RANK) & (state.open() | state.hidden)) {
            rows.push(CHILD.row([survey.of(child), count(lower_in_suit(child) & !state.home), 0]));
        }
    }
    if layout.draw > 1 {
        read_order(layout, state, &survey, features);
    }

    features.of_table.extend([
        HIDDEN.row([count(state.hidden), 0, 0]),
        TALON.row([count(state.talon), 0, 0]),
        GAPS.row([state.gaps(), state.piles.into(), 0]),
        PLAYABLE.row([count(survey.at_hand & survey.playable), 0, 0]),
    ]);
    features.of_table.extend(each(layout.uncovered(state)).map(|card| UNCOVERED.row([layout.depth(card), 0, 0])));
    features.rough_value = PER_HIDDEN * (EVEN_HIDDEN - count(state.hidden) as f32);
}

fn read_card(state: &State, survey: &Survey, card: CardSet, rows: &mut Vec<u16>) {
    let own = survey.of(card);
    let before = lower_in_suit(card) & !state.home;
    rows.extend([
        DISTANCE.row([own, count(before), 0]),
        OBSTACLES.row([own, count(before & state.hidden), count(before & state.talon & !survey.at_hand)]),
        PREDECESSOR.row([own, survey.of(predecessors(card)), 0]),
        SUCCESSOR.row([own, survey.of(successors(card)), 0]),
    ]);
}

/// Adds what there is to say of the order of the talon to the parts of its cards.
fn read_order(layout: &Layout, state: &State, survey: &Survey, features: &mut Features) {
    let mut in_order = [0; Card::FACES + 2];
    each(state.talon).for_each(|card| in_order[layout.place_in_talon(state, card) - 1] = card);
    let nearness = |card: CardSet| if card == 0 { NEARNESSES } else { survey.nearness(card) };
    let mut playable_before = 0;
    for (place, cards) in in_order.windows(3).take(count(state.talon)).enumerate() {
        let (card, among_three) = (cards[0], place % layout.draw);
        let part = count(first_cards_of_parts(state) & (lowest(with_mates(card)) - 1));
        features.of_part[part].extend([
            PLACE.row([place / layout.draw, among_three, 0]),
            SHIFTS.row([among_three, playable_before, nearness(card)]),
            COVERS.row([among_three, nearness(cards[1]), nearness(cards[2])]),
        ]);
        playable_before += usize::from(card & survey.at_hand & survey.playable != 0);
    }
}

fn first_cards_of_parts(state: &State) -> CardSet {
    FIRST_MATES & !pairs(state.home)
}
