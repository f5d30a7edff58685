//! Pages about the deal on the table, and about getting another.

use super::{group, link, paragraph};
use crate::boundary::{PageGroup, PageRow};
use crate::interface::Action;
use crate::play::{Game, Progress, is_pointless};
use crate::rules::{Move, Position, Variant};
use crate::text::{Language, PasteError, deal_link};
use crate::view::commands::Commands;

pub(super) fn by_number(variant: Variant, error: Option<&PasteError>, words: Language) -> Vec<PageGroup> {
    let problem = error.map(|error| words.paste_problem(error));
    let entry = PageRow::Entry { label: words.say("number-label"), button: words.say("number-play"), problem };
    vec![PageGroup { title: Some(words.game_name(variant)), rows: vec![entry, paragraph(words, None, "number-help")] }]
}

/// A deal in words that a friend can paste or open, after its result if it has been won in so many turns.
pub(super) fn shared_text(
    variant: Variant,
    progress: &Progress,
    won_in: Option<usize>,
    site: Option<&str>,
    words: Language,
) -> String {
    let result = won_in.map(|turns| {
        let values = [
            ("game", words.game_name(variant).into()),
            ("time", words.duration(progress.millis).into()),
            ("count", turns.into()),
        ];
        words.fill(if progress.helped { "share-won-helped" } else { "share-won" }, values) + " "
    });
    let link = site.map(|site| format!("\n{}", deal_link(site, variant, progress.deal)));
    [result, Some(words.shared_deal(variant, progress.deal)), link].into_iter().flatten().collect()
}

pub(super) fn share(game: &Game, site: Option<&str>, words: Language) -> Vec<PageGroup> {
    let won_in = game.position().is_won().then_some(game.turns());
    let text = shared_text(game.position().variant, &game.progress, won_in, site, words);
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
