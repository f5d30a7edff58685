//! The cards and slots of the scene, with their marks.

use super::art::{Art, BACK, Face, Mark, Slot};
use super::pointer::Pointer;
use super::table::{Place, PlacedCard, Table};
use crate::boundary::{BoardCard, Frame, Sprite};
use crate::cards::{Card, KING, Move, Pile, Play, Suit};
use crate::games::Position;
use crate::interface::{Finger, Interface, Selection};
use crate::play::{DeckStyle, Game, Settings};

/// How far the backdrop of a column in several fans reaches beyond its cards, in card widths.
const BACKDROP_REACH: f32 = 0.055;

/// What is pointed out on the table.
#[derive(Default)]
pub(super) struct Marks {
    chosen: Option<Card>,
    mistake: Option<Card>,
    /// Where the chosen card may go.
    targets: Vec<Place>,
    /// The card whose neighbours and twin are pointed out.
    touched: Option<Card>,
    /// The cards that a review names as the cause of a mistake.
    named: Vec<Card>,
    shades_stuck_cards: bool,
}

impl Marks {
    /// The card that the player is handling is marked in place of a hint's.
    pub(super) fn new(
        table: &Table,
        position: &Position,
        selection: Selection,
        pointers: &[Pointer],
        settings: &Settings,
    ) -> Self {
        let mut marks = Self { shades_stuck_cards: settings.mark_movable, ..Self::default() };
        for &pointer in pointers {
            match pointer {
                Pointer::Hint(next) if selection == Selection::None => {
                    marks.chosen = position.moved_card(next);
                    marks.targets.extend(first_pile(next).and_then(|held| target(table, position, held, next)));
                }
                Pointer::Mistake(next) => marks.mistake = position.moved_card(next),
                Pointer::Hint(_) | Pointer::Played(_) => {}
            }
        }
        if let Selection::Touched(card) | Selection::Chosen(card) | Selection::Dragging(card) = selection {
            marks.chosen = Some(card);
            marks.touched = Some(card);
        }
        if let Selection::Chosen(card) | Selection::Dragging(card) = selection
            && let Some((from, count)) = position.find_to_play(card)
        {
            marks.targets.extend(
                position.offered_moves(from, count).into_iter().filter_map(|next| target(table, position, from, next)),
            );
        }
        marks
    }

    pub(super) fn naming(self, named: Vec<Card>) -> Self {
        Self { named, ..self }
    }

    /// The one mark that is drawn over a card, if any.
    fn over(&self, placed: &PlacedCard, position: &Position, table: &Table) -> Option<Mark> {
        let plan = table.layout.plan;
        let is_beneath_waste =
            placed.pile == Pile::Waste && placed.count > plan.shown_waste_cards() && !placed.is_spread();
        let is_discarded = placed.pile == Pile::Foundation && plan.has_discard_pile;
        if placed.is_revealed && self.chosen != Some(placed.card) {
            Some(Mark::FaceDown)
        } else if self.mistake == Some(placed.card) {
            Some(Mark::Mistake)
        } else if self.chosen == Some(placed.card) {
            Some(Mark::Chosen)
        } else if placed.count == 1 && self.targets.iter().any(|place| place.holds(placed)) {
            Some(Mark::Target)
        } else if table.places.is_empty() {
            // A won game shows its cards as cards.
            None
        } else if is_discarded {
            Some(Mark::Shade)
        } else if !placed.is_open || placed.pile == Pile::Foundation || placed.is_out_of_sight || is_beneath_waste {
            None
        } else if self.named.contains(&placed.card) {
            Some(Mark::Neighbor)
        } else {
            let kin = self.touched.and_then(|card| kinship(card, placed.card, position));
            kin.or_else(|| self.is_shaded(placed, position).then_some(Mark::Shade))
        }
    }

    /// Cards that are buried in the waste or covered in a shape are always shaded, and other cards that can't move if the player has asked for that.
    fn is_shaded(&self, placed: &PlacedCard, position: &Position) -> bool {
        let is_buried = placed.is_covered || (placed.pile == Pile::Waste && placed.count > 1);
        // The top of a waste that never plays is the card to build on.
        let is_to_build_on = placed.pile == Pile::Waste && position.reach(Pile::Waste) == 0;
        let is_stuck = || !is_to_build_on && position.places_for_tap(placed.pile, placed.count).is_empty();
        is_buried || (self.shades_stuck_cards && !placed.is_spread() && is_stuck())
    }
}

/// What `other` is to a card that is touched.
pub(super) fn kinship(card: Card, other: Card, position: &Position) -> Option<Mark> {
    if other != card && other.face() == card.face() {
        Some(Mark::Twin)
    } else {
        (position.variant.handling().are_neighbors(card, other)).then_some(Mark::Neighbor)
    }
}

/// The pile that a move takes its cards from, or the first of a pair. It is `None` for a tap on the stock.
pub(super) fn first_pile(next: Move) -> Option<Pile> {
    match next.0 {
        Play::Cards { from, .. } | Play::Pair([from, _]) => Some(from),
        Play::Stock => None,
    }
}

/// The place that the cards of `held` are taken to for a move.
pub(super) fn target(table: &Table, position: &Position, held: Pile, next: Move) -> Option<Place> {
    let to = next.drop_pile(held)?;
    let is_one_of_several = to == Pile::Foundation && !table.layout.plan.has_discard_pile;
    let index = if is_one_of_several { position.foundation_for(position.lead(held, 1)?)? } else { 0 };
    table.places.iter().filter(|place| place.pile == to).nth(index).copied()
}

/// The ids that the shells know the cards by, listed by `Card::index`. An id is the card's place in the order of
/// dealing, so it gives nothing away about a hidden card.
pub(super) fn card_ids(game: &Game) -> [u8; Card::MOST] {
    let mut ids = [0; Card::MOST];
    for (id, card) in (0..).zip(game.dealt_cards()) {
        ids[card.index()] = id;
    }
    ids
}

/// All the game's cards, in the order of their ids.
pub(super) fn cards(table: &Table, game: &Game, marks: &Marks, interface: &Interface) -> Vec<BoardCard> {
    let ids = card_ids(game);
    let delays = interface.animation.delays(interface.pace);
    let dragged = if let Selection::Dragging(card) = interface.selection { table.placed(card) } else { None };
    let shaken = interface.shaken.and_then(|card| table.placed(card));
    // A card that is pulled out of a spread pile stays under the finger while the pile closes up.
    let (dx, dy) = match (interface.finger, dragged) {
        (Finger::Pulling { x, y, .. }, Some(lead)) => table.way_to_finger(lead.card, x, y),
        _ => (0.0, 0.0),
    };
    let board_card = |placed: &PlacedCard| {
        let lifted = dragged.is_some_and(|lead| goes_with(placed, &lead));
        let shakes = shaken.is_some_and(|lead| goes_with(placed, &lead));
        let delay = delays[placed.card.index()].filter(|_| table.spread.is_none());
        BoardCard {
            id: ids[placed.card.index()].into(),
            sprite: Sprite {
                frame: if lifted { placed.frame.moved(dx, dy) } else { placed.frame },
                drawing: drawing(placed, table),
                overlay: Art::overlay(
                    marks.over(placed, game.position(), table),
                    hides_picture(placed, dragged, table),
                ),
            },
            z: placed.z,
            delay_millis: delay.unwrap_or_default(),
            travels: delay.is_some(),
            covered: placed.is_out_of_sight,
            lifted,
            shake: if shakes { interface.shakes } else { 0 },
        }
    };
    let mut cards: Vec<BoardCard> = table.cards.iter().map(board_card).collect();
    cards.sort_unstable_by_key(|card| card.id);
    cards
}

fn drawing(placed: &PlacedCard, table: &Table) -> i32 {
    // A won game has no places, and shows its cards as cards.
    let is_on_foundation = placed.pile == Pile::Foundation && !table.layout.plan.has_discard_pile;
    let is_finished = is_on_foundation && placed.card.rank == KING && !table.places.is_empty();
    if is_finished {
        Art::FinishedSuit(placed.card.suit).index()
    } else if placed.shows_face() {
        Art::Face(placed.face, placed.card).index()
    } else {
        BACK
    }
}

/// Whether a card is `lead` itself, or lies on it in a column and so moves with it.
fn goes_with(placed: &PlacedCard, lead: &PlacedCard) -> bool {
    let lies_on_lead = placed.pile == lead.pile && placed.count < lead.count;
    placed.card == lead.card || (lead.is_open && matches!(lead.pile, Pile::Column(_)) && lies_on_lead)
}

/// Whether blank paper is drawn over a card's picture. Only the last card of a column shows its picture, so that the
/// player can tell which that is, also where the column goes on in another fan. In a shape, only a free card does.
fn hides_picture(placed: &PlacedCard, dragged: Option<PlacedCard>, table: &Table) -> bool {
    /// A strip must be this much higher than the rank needs, in card widths, before any of the picture shows.
    const ABOVE_PICTURE: f32 = 0.01;

    let may_be_covered = matches!(placed.pile, Pile::Column(_) | Pile::Place(_));
    let has_picture = placed.shows_face() && placed.face == Face::Pictured && may_be_covered;
    let would_show = match table.layout.deck {
        // A classic card may peep out as a real one does.
        DeckStyle::Classic => placed.strip >= placed.frame.height,
        DeckStyle::LargePrint => placed.strip > (table.layout.rank.strip() + ABOVE_PICTURE) * placed.frame.width,
    };
    let is_last = placed.count == 1 && !placed.is_covered;
    let ends_spread_fan = placed.is_spread() && placed.strip >= placed.frame.height;
    let is_uncovered_by_drag = dragged.is_some_and(|lead| lead.pile == placed.pile && lead.count + 1 == placed.count);
    has_picture && would_show && !(is_last || ends_spread_fan || is_uncovered_by_drag)
}

/// What is drawn on the cloth below each pile.
pub(super) fn slots(table: &Table, position: &Position, marks: &Marks) -> Vec<Sprite> {
    let plan = table.layout.plan;
    // Each foundation's suit, in the order of `Position::foundations`.
    let mut suits = Suit::ALL.into_iter().flat_map(|suit| position.pack().foundations_of(suit).map(move |_| suit));
    let mut previous = Frame::default();
    let sprite = |&Place { pile, frame, zone }: &Place| {
        let has_several_fans = matches!(pile, Pile::Column(_)) && zone.width > 2.0 * frame.width;
        if has_several_fans {
            // The backdrop reaches a little beyond the cards, or they would hide its sides.
            let reach = BACKDROP_REACH * frame.width;
            let cards = table.cards.iter().filter(|placed| placed.pile == pile && !placed.is_spread());
            let around_cards = cards.fold(frame, |around, placed| around.union(placed.frame));
            return Sprite { frame: around_cards.inset(-reach, -reach), drawing: Art::Backdrop.index(), overlay: None };
        }
        if pile == Pile::Stock && table.layout.is_stock_laid_out_in_place() && !position.stock.is_empty() {
            // Its cards are smaller than its place, so the slot lies beneath the first of them.
            let first = position.stock.last().and_then(|&top| table.placed(top)).filter(|top| !top.is_spread());
            return Sprite { frame: first.map_or(frame, |top| top.frame), drawing: BACK, overlay: None };
        }
        if pile == Pile::Stock && table.layout.stock_row.is_some() && !position.stock.is_empty() {
            // Its top cards lie in a row of their own, and this is what is tapped in their place.
            return Sprite { frame, drawing: BACK, overlay: None };
        }
        let slot = match (pile, (pile == Pile::Foundation).then(|| suits.next()).flatten()) {
            (Pile::Foundation, _) if plan.has_discard_pile => Slot::Discard,
            (_, Some(_)) if previous.overlap(frame) > 0.0 => Slot::Beside,
            (_, Some(suit)) if plan.foundations.takes_whole_suits => Slot::WholeSuit(suit),
            (_, Some(suit)) => Slot::Ace(suit),
            (Pile::Column(_), None) if plan.columns.only_kings => Slot::King,
            (Pile::Stock, None) if may_be_redealt(position) => Slot::Redeal,
            (Pile::Stock, None) => Slot::Spent,
            (Pile::Reserve(_), None) if position.variant.has_cells() => Slot::Cell,
            (_, None) => Slot::Plain,
        };
        previous = frame;
        let is_target = marks.targets.iter().any(|place| place.frame == frame) && position.pile(pile).is_empty();
        Sprite { frame, drawing: Art::Slot(slot).index(), overlay: is_target.then(|| Art::Mark(Mark::Target).index()) }
    };
    table.places.iter().filter(|place| !matches!(place.pile, Pile::Place(_))).map(sprite).collect()
}

/// The slot also shows while the stock's last card is being dragged.
fn may_be_redealt(position: &Position) -> bool {
    position.can_redeal() || (!position.stock.is_empty() && position.redeals_left().is_some_and(|left| left > 0))
}
