//! Games by the names that people type.

use super::Language;
use crate::rules::{Variant, is_invisible};
use once_cell::sync::Lazy;
use std::str::FromStr;

/// No game has that name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no game called {0:?}; the games are {ids}", ids = Variant::all().map(Variant::id).collect::<Vec<_>>().join(", "))]
pub struct UnknownGame(String);

/// Numbers in names, and how they are also written.
const NUMERALS: [(&str, &str); 8] = [
    ("one", "1"),
    ("en", "1"),
    ("two", "2"),
    ("to", "2"),
    ("ii", "2"),
    ("three", "3"),
    ("forty", "40"),
    ("fyrretyve", "40"),
];

/// Every name of every game, as `words` gives it, with the longest first.
static NAMES: Lazy<Vec<(Vec<String>, Variant)>> = Lazy::new(|| {
    let with_digits = |word: &String| NUMERALS.iter().find(|(spelled, _)| spelled == word).map(|(_, digits)| *digits);
    let mut names = Vec::new();
    for variant in Variant::all() {
        for name in Language::ALL.map(|language| language.game_name(variant)).iter().chain([&variant.id().into()]) {
            let spelled = words(name);
            for name in [spelled.iter().map(|word| with_digits(word).unwrap_or(word).to_owned()).collect(), spelled] {
                // People leave these out, and a pasted text is read without the first.
                let short = name.iter().filter(|word| !["one", "with", "med"].contains(&word.as_str()));
                names.extend([(short.cloned().collect(), variant), (name, variant)]);
            }
        }
    }
    names.sort_by_key(|(name, _)| std::cmp::Reverse(name.len()));
    names
});

/// In lower case, without apostrophes or Danish letters.
pub(super) fn words(text: &str) -> Vec<String> {
    let text = text.to_lowercase().replace(|c| matches!(c, '\'' | '’') || is_invisible(c), "");
    let text = text.replace('æ', "ae").replace('ø', "oe").replace('å', "aa").replace('é', "e");
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(String::from).collect()
}

/// The game that `words` end by naming, and the words before. "Lille edderkop" is not "Edderkop".
pub(super) fn split_name_at_end(words: &[String]) -> Option<(Variant, &[String])> {
    NAMES.iter().find_map(|(name, variant)| Some((*variant, words.strip_suffix(name.as_slice())?)))
}

/// The game that `words` begin by naming, and the words after. "Scorpion II" is not "Scorpion".
pub(super) fn split_name_at_start(words: &[String]) -> Option<(Variant, &[String])> {
    NAMES.iter().find_map(|(name, variant)| Some((*variant, words.strip_prefix(name.as_slice())?)))
}

/// As much of a wrong name as a message needs.
pub(super) fn shortened(name: &str) -> String {
    name.trim().chars().take(40).collect()
}

impl FromStr for Variant {
    type Err = UnknownGame;

    /// Takes a game's id, or its English or Danish name, in any letter case.
    fn from_str(text: &str) -> Result<Self, UnknownGame> {
        match split_name_at_start(&words(text)) {
            Some((variant, [])) => Ok(variant),
            _ => Err(UnknownGame(shortened(text))),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn games_are_known_by_id_or_either_name_in_any_case() {
        let names = ["WASP", " hvepsen ", "FYRRETYVE RØVERE", "napoleon’s  square", "Lille edderkop", "scorpion_ii"];
        let ids = ["wasp", "wasp", "forty-thieves", "napoleons-square", "spiderette", "scorpion-ii"];
        assert_eq!(names.map(|name| name.parse::<Variant>().unwrap().id()), ids);
        assert_eq!("40 Thieves".parse::<Variant>().map(Variant::id), Ok("forty-thieves"));
        for name in ["Edderkop med én kulør", "edderkop 1 kulør", "Spider, one suit", "spider-one-suit"] {
            assert_eq!(name.parse::<Variant>().map(Variant::id), Ok("spider-one-suit"));
        }
        assert!(["Napoleon", "Wasp 2", ""].iter().all(|name| name.parse::<Variant>().is_err()));
    }
}
