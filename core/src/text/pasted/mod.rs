//! Deals as people type them, or paste them with a message around. In doubt it refuses: no deal beats a wrong one.

use super::names::{shortened, split_name_at_end, split_name_at_start, words};
use crate::rules::{DealNumber, Variant, is_invisible};

/// Longer than any message that a deal is pasted from.
const LONGEST_TEXT: usize = 2000;
/// Shared deals begin with it.
const APP_NAME: &str = "kabale";
/// Words that may stand by a number without naming a game.
const FILLERS: [&str; 24] = [
    APP_NAME,
    "deal",
    "game",
    "no",
    "number",
    "try",
    "play",
    "this",
    "one",
    "the",
    "please",
    "udlaeg",
    "udlaegget",
    "spil",
    "spillet",
    "nr",
    "nummer",
    "proev",
    "lige",
    "den",
    "det",
    "her",
    "denne",
    "dette",
];
/// Words that lead from a number to its game.
const PREPOSITIONS: [&str; 6] = ["in", "of", "for", "i", "af", "paa"];

/// A deal's number, and its game if one is named.
pub(crate) type Deal = (Option<Variant>, DealNumber);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PasteError {
    NotANumber,
    UnknownGame(String),
    /// The number stands among words that may name some other game.
    NoGame,
    Ambiguous,
    TooLong,
}

/// How plainly a `#` marks a deal, least first. Only the plainest in a message count.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Form {
    Bare,
    Named,
    /// As the app writes it: `Kabale: Wasp #1`, or `#wasp/1` in a link.
    Shared,
}

pub(crate) fn pasted_deal(text: &str) -> Result<Deal, PasteError> {
    if text.len() > LONGEST_TEXT {
        return Err(PasteError::TooLong);
    }
    let text = text.replace(is_invisible, "");
    // A one-line field drops the line break between a shared deal and its link.
    let text = text.replace("https://", " https://").replace("http://", " http://");
    let marked: Vec<_> =
        text.match_indices('#').filter_map(|(index, _)| marked_deal(&text[..index], &text[index + 1..])).collect();
    match marked.iter().map(|(form, _)| *form).max() {
        Some(plainest) => the_one(marked.into_iter().filter(|(form, _)| *form == plainest).map(|(_, deal)| deal)),
        None => unmarked_deal(&text),
    }
}

fn the_one(mut readings: impl Iterator<Item = Result<Deal, PasteError>>) -> Result<Deal, PasteError> {
    let first = readings.next().ok_or(PasteError::NotANumber)?;
    if readings.all(|other| other == first) { first } else { first.and(Err(PasteError::Ambiguous)) }
}

/// The deal at a `#`. Nothing, if no number follows.
fn marked_deal(before: &str, after: &str) -> Option<(Form, Result<Deal, PasteError>)> {
    if let Some((id, number)) = after.split_whitespace().next().and_then(|fragment| fragment.split_once('/'))
        && after.starts_with(char::is_alphabetic)
    {
        return Some((Form::Shared, exact_game(id).and_then(|game| Ok((Some(game), leading_number(number, true)?.0)))));
    }
    let number = Some(after.trim_start()).filter(|number| number.starts_with(|c: char| c.is_ascii_digit()))?;
    if let Some(name) = shared_name(before) {
        return Some((
            Form::Shared,
            exact_game(name).and_then(|game| Ok((Some(game), leading_number(number, true)?.0))),
        ));
    }
    let game = game_beside(before, leading_number(number, false).map_or("", |(_, rest)| rest));
    let form = if matches!(game, Ok(Some(_)) | Err(PasteError::Ambiguous)) { Form::Named } else { Form::Bare };
    Some((form, leading_number(number, false).and_then(|(deal, _)| Ok((game?, deal)))))
}

/// What stands between the last `Kabale:` and the end, if it is meant as a name.
fn shared_name(before: &str) -> Option<&str> {
    let (lead, name) = before.rsplit_once(':')?;
    let is_name = !name.contains(['#', '!', '?', ',']) && !words(name).iter().all(is_filler);
    (is_name && words(lead).last().is_some_and(|word| word == APP_NAME)).then_some(name)
}

fn exact_game(name: &str) -> Result<Variant, PasteError> {
    match split_name_at_end(without_last_fillers(&words(name))) {
        Some((game, lead)) if lead.iter().all(is_filler) => Ok(game),
        _ => Err(PasteError::UnknownGame(shortened(name))),
    }
}

/// The game that is named right before a number or right after it. With none, no word may be a game's name.
fn game_beside(before: &str, after: &str) -> Result<Option<Variant>, PasteError> {
    let (words_before, words_after) = (words(before), words(after));
    let is_alone = |words: &[String]| words.iter().all(is_filler);
    let sentence = words(last_sentence(before));
    let earlier = split_name_at_end(without_last_fillers(&sentence))
        .or_else(|| split_name_at_end(without_last_fillers(&words_before)).filter(|(_, lead)| is_alone(lead)));
    let later = match words_after.split_first() {
        Some((first, rest)) if PREPOSITIONS.contains(&first.as_str()) && after.starts_with(' ') => {
            split_name_at_start(rest)
        }
        _ => split_name_at_start(&words_after).filter(|(_, rest)| is_alone(rest) && is_alone(&words_before)),
    };
    match (earlier, later) {
        (Some((one, _)), Some((other, _))) if one != other => Err(PasteError::Ambiguous),
        (Some((game, _)), _) | (_, Some((game, _))) => Ok(Some(game)),
        (None, None) => without_a_game(before, after),
    }
}

/// A single strange word by a number is taken for a game that Kabale lacks.
fn without_a_game(before: &str, after: &str) -> Result<Option<Variant>, PasteError> {
    let is_strange =
        |typed: &&str| words(typed).iter().any(|word| !is_filler(word) && !PREPOSITIONS.contains(&&**word));
    let strange: Vec<&str> = before.split_whitespace().chain(after.split_whitespace()).filter(is_strange).collect();
    match strange[..] {
        [] => Ok(None),
        [name] if name.chars().all(char::is_alphabetic) && name.parse::<Variant>().is_err() => {
            Err(PasteError::UnknownGame(shortened(name)))
        }
        _ => Err(PasteError::NoGame),
    }
}

/// With no `#`, the text may hold nothing but a number, a game and fillers. A name may have digits of its own.
fn unmarked_deal(text: &str) -> Result<Deal, PasteError> {
    let is_digit = |c: char| c.is_ascii_digit();
    let starts = text.match_indices(is_digit).map(|(index, _)| text.split_at(index));
    let readings = starts.filter(|(before, _)| !before.ends_with(is_digit)).map(|(before, rest)| {
        let (number, after) = rest.split_at(rest.find(char::is_alphabetic).unwrap_or(rest.len()));
        let is_signed = before.ends_with(['-', '−', '+', '.', ',']) && !ends_in_abbreviation(before);
        let is_cut = is_signed || !after.is_empty() && !number.ends_with(' ');
        let deal = number.parse().ok().filter(|_| !is_cut).ok_or(PasteError::NotANumber)?;
        let beside = format!("{before} {after}");
        let mut named = words(&beside);
        named.retain(|word| !is_filler(word) && !PREPOSITIONS.contains(&word.as_str()));
        match split_name_at_start(&named) {
            Some((game, [])) => Ok((Some(game), deal)),
            _ => without_a_game(before, after).map(|game| (game, deal)),
        }
    });
    let (deals, errors): (Vec<_>, Vec<_>) = readings.partition(Result::is_ok);
    if deals.is_empty() { the_one(errors.into_iter()) } else { the_one(deals.into_iter()) }
}

/// The number that `text` begins with, and what follows. The app writes no spaces in one that it shares.
fn leading_number(text: &str, is_shared: bool) -> Result<(DealNumber, &str), PasteError> {
    let end = |is_separator: fn(char) -> bool| {
        let mut pairs = text.char_indices().zip(text.chars().skip(1).chain(['\0']));
        let stop = pairs.find(|&((_, c), next)| !(c.is_ascii_digit() || is_separator(c) && next.is_ascii_digit()));
        stop.map_or(text.len(), |((index, _), _)| index)
    };
    // Any sign between digits belongs to the number, so that `1.5` and `12-3` are refused rather than cut short.
    let (number, rest) = text.split_at(end(|c| !matches!(c, ' ' | '\t' | '\r' | '\n') && !c.is_alphanumeric()));
    if rest.starts_with(|c: char| c.is_alphanumeric() || c == '%') {
        return Err(PasteError::NotANumber);
    }
    let deal = number.parse().map_err(|_| PasteError::NotANumber)?;
    let (spaced, after_spaced) = text.split_at(end(|c| c == ' '));
    let is_quantity = after_spaced.trim_start().starts_with('%') || after_spaced.starts_with(char::is_alphabetic);
    match spaced.parse::<DealNumber>() {
        Ok(longer) if spaced.len() > number.len() && !is_quantity => {
            let line_goes_on = after_spaced.lines().next().is_some_and(|line| line.contains(char::is_alphanumeric));
            match (is_shared, line_goes_on) {
                (true, true) => Ok((deal, rest)),
                (false, false) => Ok((longer, after_spaced)),
                _ => Err(PasteError::Ambiguous),
            }
        }
        _ => Ok((deal, rest)),
    }
}

fn last_sentence(text: &str) -> &str {
    let mut stops = text.rmatch_indices(['.', '!', '?']).map(|(index, _)| text.split_at(index + 1));
    stops.find(|(before, _)| !ends_in_abbreviation(before)).map_or(text, |(_, sentence)| sentence)
}

fn ends_in_abbreviation(text: &str) -> bool {
    text.strip_suffix('.').is_some_and(|text| words(text).last().is_some_and(|word| word == "no" || word == "nr"))
}

fn is_filler(word: &impl AsRef<str>) -> bool {
    FILLERS.contains(&word.as_ref())
}

fn without_last_fillers(words: &[String]) -> &[String] {
    &words[..words.iter().rposition(|word| !is_filler(word)).map_or(0, |last| last + 1)]
}

#[cfg(test)]
mod tests;
