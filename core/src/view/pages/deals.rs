//! Pages about the deal on the table, and about getting another.

use super::{group, link, paragraph};
use crate::boundary::{PageGroup, PageRow};
use crate::interface::Action;
use crate::play::{Game, is_pointless};
use crate::rules::{Move, Position, Variant};
use crate::text::{Language, PasteError, deal_link};
use crate::view::commands::Commands;

pub(super) fn by_number(variant: Variant, error: Option<&PasteError>, words: Language) -> Vec<PageGroup> {
    let problem = error.map(|error| words.paste_problem(error));
    let entry = PageRow::Entry { label: words.say("number-label"), button: words.say("number-play"), problem };
    vec![PageGroup { title: Some(words.game_name(variant)), rows: vec![entry, paragraph(words, None, "number-help")] }]
}

pub(super) fn share(game: &Game, site: Option<&str>, words: Language) -> Vec<PageGroup> {
    let (variant, deal) = (game.position().variant, game.progress.deal);
    let link = site.map(|site| format!("\n{}", deal_link(site, variant, deal))).unwrap_or_default();
    let text = words.shared_deal(variant, deal) + &link;
    let help = words.say(if site.is_some() { "share-link-help" } else { "share-help" });
    let explanation = PageRow::Paragraph { lead: Some(text.clone()), text: help };
    vec![group([explanation, PageRow::Share { label: words.say("share"), text }])]
}

/// Builds first. Of the moves to empty columns, only those to the first are listed.
pub(super) fn possible_moves(position: &Position, commands: Commands) -> Vec<PageGroup> {
    let gap = |next: &Move| next.target().filter(|&to| position.is_gap(to));
    let mut moves: Vec<Move> = position.moves().collect();
    if moves.iter().any(|&next| !is_pointless(position, next)) {
        moves.retain(|&next| !is_pointless(position, next));
    }
    let first_gap = moves.iter().find_map(gap);
    moves.retain(|next| gap(next).is_none() || gap(next) == first_gap);
    moves.sort_by_key(|next| (gap(next).is_some(), *next == Move::STOCK));
    let rows = moves
        .iter()
        .map(|&next| link(commands.labelled(commands.language.instruction(position, next), Action::Play(next)), None));
    vec![group(rows.chain(moves.is_empty().then(|| paragraph(commands.language, None, "stuck"))))]
}
