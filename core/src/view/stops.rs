//! The table for a screen reader: where it stops, and what the player can do there.

use super::cards::card_ids;
use super::commands::Commands;
use super::table::{Place, PlacedCard, Table};
use crate::boundary::{Command, Frame, TableStop};
use crate::cards::{Card, Move, Pile, keep_first_cell};
use crate::games::{Position, WastePlan};
use crate::interface::{Action, Selection};
use crate::play::Game;

/// The stops in reading order. While a pile is spread, only its cards have any.
pub(super) fn stops(table: &Table, game: &Game, selection: Selection, commands: Commands) -> Vec<TableStop> {
    let position = game.position();
    if position.is_won() {
        return Vec::new();
    }
    let maker = StopMaker { table, position, ids: card_ids(game), selection, commands };
    if table.spread.is_some() {
        let mut spread: Vec<&PlacedCard> = table.cards.iter().filter(|placed| placed.is_spread()).collect();
        spread.sort_by_key(|placed| placed.z);
        return spread.into_iter().map(|placed| maker.card(placed)).collect();
    }
    let mut stops = Vec::new();
    for (index, place) in table.places.iter().enumerate() {
        let (open, hidden): (Vec<&PlacedCard>, Vec<&PlacedCard>) =
            table.cards.iter().filter(|placed| place.holds(placed)).partition(|placed| placed.is_open);
        match (place.pile, open.as_slice()) {
            (Pile::Stock, []) => stops.push(maker.stock(place, hidden.len())),
            (Pile::Foundation, _) if table.layout.plan.has_discard_pile => stops.push(maker.discard_pile(place)),
            (Pile::Place(index), []) => stops.extend(maker.hidden_row(place, index.into())),
            (_, []) => stops.push(maker.empty_pile(place, index)),
            (Pile::Column(_), [first_open, ..]) => {
                stops.extend(maker.hidden_cards(place, &hidden, first_open));
                stops.extend(open.iter().map(|placed| maker.card(placed)));
            }
            (_, [.., top]) => stops.push(maker.card(top)),
        }
    }
    for pile in stops.chunk_by_mut(|one, other| one.pile == other.pile) {
        if let Some(top) = pile.last_mut() {
            top.is_pile_top = true;
        }
    }
    stops
}

/// Makes each kind of stop for one screen.
struct StopMaker<'a> {
    table: &'a Table,
    position: &'a Position,
    ids: [u8; Card::MOST],
    selection: Selection,
    commands: Commands,
}

impl StopMaker<'_> {
    fn stock(&self, place: &Place, cards: usize) -> TableStop {
        let words = self.commands.language;
        let label = match self.table.layout.plan.rows_in_stock(cards) {
            Some(rows) => words.count("stop-rows", rows),
            None if self.position.can_redeal() => words.say("stop-redeal"),
            None => words.count("stop-stock", cards),
        };
        let coming = self.table.cards.iter().rev().filter(|placed| placed.pile == Pile::Stock);
        self.pile(place, "pile-s".into(), self.with_faces(label, coming), Some(Action::Stock))
    }

    fn discard_pile(&self, place: &Place) -> TableStop {
        let label = self.commands.language.count("stop-discarded", self.position.removed.len());
        self.pile(place, "pile-f".into(), label, None)
    }

    /// All hidden cards in a row of a shape share one stop. It is `None` unless the place with this `index` has the first.
    fn hidden_row(&self, place: &Place, index: usize) -> Option<TableStop> {
        let shape = self.table.layout.plan.shape?;
        let row = shape.spots[index].row;
        let in_row = shape.places_in_row(row).filter_map(|other| self.table.placed(self.position.places[other]?));
        let hidden: Vec<PlacedCard> = in_row.filter(|placed| !placed.is_open).collect();
        let first = hidden.first().filter(|first| first.pile == place.pile)?;
        let words = self.commands.language;
        let values =
            [("pile", words.fill("pile-row", [("row", (row + 1).into())]).into()), ("count", hidden.len().into())];
        let label = self.with_faces(words.fill("stop-hidden", values), hidden.iter());
        let frame = hidden.iter().fold(first.visible(), |frame, placed| frame.union(placed.visible()));
        Some(TableStop { frame, ..self.pile(place, format!("hidden-row-{row}"), label, None) })
    }

    /// `index` is that of the place, and keeps the ids of the foundations apart.
    fn empty_pile(&self, place: &Place, index: usize) -> TableStop {
        let pile = place.pile;
        let landing = self.selection.move_to(pile, self.position).map(Action::Play);
        self.pile(
            place,
            format!("pile-{pile}-{index}"),
            self.commands.language.empty_pile(self.position.variant, pile),
            landing,
        )
    }

    /// All hidden cards of a column share one stop. It is `None` if there are none.
    fn hidden_cards(&self, place: &Place, hidden: &[&PlacedCard], first_open: &PlacedCard) -> Option<TableStop> {
        let height = (first_open.frame.y - place.frame.y).max(hidden.first()?.strip);
        let words = self.commands.language;
        let values =
            [("pile", words.pile_name(self.position.variant, place.pile).into()), ("count", hidden.len().into())];
        let label = self.with_faces(words.fill("stop-hidden", values), hidden.iter().copied());
        let stop = self.pile(place, format!("hidden-{}", place.pile), label, None);
        Some(TableStop { frame: Frame { height, ..place.frame }, ..stop })
    }

    /// Adds the names of those of the face-down cards whose faces are shown.
    fn with_faces<'a>(&self, label: String, cards: impl Iterator<Item = &'a PlacedCard>) -> String {
        let revealed = cards.filter(|placed| placed.is_revealed);
        let names: Vec<String> = revealed.map(|placed| self.commands.language.card_name(placed.card)).collect();
        if names.is_empty() { label } else { format!("{label}: {}", names.join(", ")) }
    }

    fn pile(&self, place: &Place, id: String, label: String, action: Option<Action>) -> TableStop {
        let action = action.map(|action| self.commands.token(action));
        TableStop {
            id,
            pile: place.pile.to_string(),
            frame: place.frame,
            label,
            action,
            commands: Vec::new(),
            is_pile_top: false,
            can_move: false,
        }
    }

    fn card(&self, placed: &PlacedCard) -> TableStop {
        let words = self.commands.language;
        let mut label = self.whereabouts(placed);
        if self.selection == Selection::Chosen(placed.card) {
            label = words.fill("stop-chosen", [("stop", label.into())]);
        }
        if placed.is_revealed {
            label = words.fill("stop-face-down", [("stop", label.into())]);
        }
        let mut moves =
            if placed.is_open { self.position.offered_moves(placed.source(), placed.count) } else { Vec::new() };
        keep_first_cell(&mut moves);
        let id = self.ids[placed.card.index()];
        TableStop {
            id: format!("card-{id}"),
            pile: placed.pile.to_string(),
            frame: placed.visible(),
            label,
            action: Some(self.commands.token(Action::TapById(id))),
            can_move: !moves.is_empty(),
            commands: self.card_commands(placed, moves),
            is_pile_top: false,
        }
    }

    /// Names a card and its place, and says what the eye would see around it.
    fn whereabouts(&self, placed: &PlacedCard) -> String {
        let (position, words) = (self.position, self.commands.language);
        let label = words.card_in_pile(position.variant, placed.card, placed.pile, placed.count - 1);
        let adding = |key: &str, cards: Vec<Card>| {
            let values = [("stop", label.as_str().into()), ("cards", words.card_list(&cards).into())];
            if cards.is_empty() { label.clone() } else { words.fill(key, values) }
        };
        let plan = self.table.layout.plan;
        match (placed.pile, plan.shape, plan.waste) {
            _ if placed.is_spread() => label,
            (Pile::Place(place), Some(shape), _) if placed.is_covered => {
                adding("stop-covered", shape.cards_on(place.into(), &position.places).collect())
            }
            (Pile::Place(_), ..) => words.fill("stop-free", [("stop", label.into())]),
            (Pile::Waste, _, Some(WastePlan::Stacked { shown })) => {
                adding("stop-on-top-of", position.waste.iter().rev().take(shown).skip(1).copied().collect())
            }
            (Pile::Stock, ..) => {
                let values = [("card", words.card_name(placed.card).into()), ("count", position.stock.len().into())];
                let coming = self.table.cards.iter().rev().filter(|placed| placed.pile == Pile::Stock);
                self.with_faces(words.fill("stop-open-stock", values), coming)
            }
            _ => label,
        }
    }

    /// One command for each of the card's moves, and on the waste one that shows its buried cards.
    fn card_commands(&self, placed: &PlacedCard, moves: Vec<Move>) -> Vec<Command> {
        let Self { position, commands, .. } = *self;
        let mut offered: Vec<Command> = moves
            .into_iter()
            .map(|next| commands.labelled(commands.language.instruction(position, next), Action::Play(next)))
            .collect();
        if placed.pile == Pile::Waste && position.pile(Pile::Waste).len() > 1 && !placed.is_spread() {
            offered.push(commands.named("show-waste", Action::SpreadWaste));
        }
        offered
    }
}
