//! The table for a screen reader: where it stops, and what it can do there.

use super::cards::card_ids;
use super::commands::Commands;
use super::table::{Place, PlacedCard, SPREAD_Z, Table};
use crate::boundary::{Command, Frame, Stop};
use crate::interface::{Action, Selection};
use crate::play::{Game, offered_moves};
use crate::rules::{Pile, Position};

pub(super) fn stops(table: &Table, game: &Game, selection: Selection, commands: Commands) -> Vec<Stop> {
    if game.position().is_won() {
        return Vec::new();
    }
    let (position, ids, words) = (game.position(), card_ids(game), commands.language);
    let card_stop = |placed: &PlacedCard| card_stop(position, placed, ids[placed.card.index()], selection, commands);
    if table.spread.is_some() {
        return table.cards.iter().filter(|placed| placed.z >= SPREAD_Z).map(card_stop).collect();
    }
    let mut stops = Vec::new();
    for (order, &Place { pile, frame: place, .. }) in table.places.iter().enumerate() {
        let name = || ("pile", words.pile_name(pile).into());
        let plain = |id: String, frame: Frame, label: String, action: Option<Action>| Stop {
            id,
            pile: pile.to_string(),
            frame,
            label,
            action: action.map(|action| commands.token(action)),
            commands: Vec::new(),
        };
        let is_here = |placed: &&PlacedCard| placed.pile == pile && (pile != Pile::Foundation || placed.frame == place);
        let (open, hidden): (Vec<&PlacedCard>, Vec<&PlacedCard>) =
            table.cards.iter().filter(is_here).partition(|placed| placed.is_open);
        match (pile, open.first()) {
            (Pile::Stock, _) => {
                let (key, count) =
                    position.rows_left().map_or(("stop-stock", hidden.len()), |rows| ("stop-rows", rows));
                stops.push(plain("pile-s".into(), place, words.count(key, count), Some(Action::Stock)));
            }
            (_, None) => {
                let landing = selection.move_to(pile, position).map(Action::Play);
                stops.push(plain(format!("pile-{pile}-{order}"), place, words.empty_pile(pile), landing));
            }
            (Pile::Column(_), Some(first)) => {
                if !hidden.is_empty() {
                    let label = words.fill("stop-hidden", [name(), ("count", hidden.len().into())]);
                    stops.push(plain(
                        format!("hidden-{pile}"),
                        Frame { height: (first.frame.y - place.y).max(hidden[0].strip), ..place },
                        label,
                        None,
                    ));
                }
                stops.extend(open.into_iter().map(card_stop));
            }
            _ => stops.extend(open.last().copied().map(card_stop)),
        }
    }
    stops
}

fn card_stop(position: &Position, placed: &PlacedCard, id: u8, selection: Selection, commands: Commands) -> Stop {
    let words = commands.language;
    let mut label = words.card_in_pile(placed.card, placed.pile, placed.count - 1);
    if selection == Selection::Chosen(placed.card) {
        label = words.fill("stop-chosen", [("stop", label.into())]);
    }
    let moves = offered_moves(position, placed.pile, placed.count);
    let mut offered: Vec<Command> =
        moves.map(|next| commands.labelled(words.instruction(position, next), Action::Play(next))).collect();
    if placed.pile == Pile::Waste && position.waste.len() > 1 && placed.z < SPREAD_Z {
        offered.push(commands.named("show-waste", Action::SpreadWaste));
    }
    let action = Some(commands.token(Action::TapById(id)));
    Stop {
        id: format!("card-{id}"),
        pile: placed.pile.to_string(),
        frame: placed.visible(),
        label,
        action,
        commands: offered,
    }
}
