//! Every word that the player reads, from the Fluent files in `locales`.

mod dates;
mod names;
mod pasted;
mod phrases;

pub(crate) use dates::{iso_date, month_of, weekday};
pub use names::UnknownGame;
pub(crate) use pasted::{PasteError, Pasted, PastedDeal, pasted, puzzle_link};
pub(crate) use phrases::deal_link;

use crate::games::Variant;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use once_cell::sync::OnceCell;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Language {
    Danish,
    English,
}

macro_rules! locale {
    ($tag:literal) => {
        [
            include_str!(concat!("../../locales/", $tag, "/app.ftl")),
            include_str!(concat!("../../locales/", $tag, "/classics.ftl")),
            include_str!(concat!("../../locales/", $tag, "/games.ftl")),
            include_str!(concat!("../../locales/", $tag, "/lessons.ftl")),
            include_str!(concat!("../../locales/", $tag, "/practice.ftl")),
            include_str!(concat!("../../locales/", $tag, "/reasons.ftl")),
            include_str!(concat!("../../locales/", $tag, "/review.ftl")),
        ]
    };
}

impl Language {
    pub(crate) const ALL: [Self; 2] = [Self::Danish, Self::English];

    /// Returns Danish for a Danish tag such as `da-DK`, and English for any other.
    pub(crate) fn from_tag(tag: &str) -> Self {
        let primary = tag.split(['-', '_', '.']).next().unwrap_or_default();
        if primary.eq_ignore_ascii_case(Self::Danish.tag()) { Self::Danish } else { Self::English }
    }

    pub(crate) fn tag(self) -> &'static str {
        match self {
            Self::Danish => "da",
            Self::English => "en",
        }
    }

    /// The text `key`, which has no variables.
    pub(crate) fn say(self, key: &str) -> String {
        self.fill(key, [])
    }

    /// The text `key`, with these values for its variables. A missing text fails every test that reaches it, and a player
    /// would see its key.
    pub(crate) fn fill<const N: usize>(self, key: &str, values: [(&str, FluentValue); N]) -> String {
        let bundle = self.bundle();
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        let values = FluentArgs::from_iter(values);
        let mut errors = Vec::new();
        let text = pattern.map(|pattern| bundle.format_pattern(pattern, Some(&values), &mut errors).into_owned());
        debug_assert!(text.is_some() && errors.is_empty(), "{key} in {self:?}: {errors:?}");
        text.unwrap_or_else(|| key.to_owned())
    }

    /// The other names that people type for a game. The text `ID-also-called` has them, if there are any.
    fn other_names(self, variant: Variant) -> Vec<String> {
        let key = format!("{}-also-called", variant.id());
        if self.bundle().has_message(&key) { self.say(&key).split(';').map(String::from).collect() } else { Vec::new() }
    }

    fn sources(self) -> [&'static str; 7] {
        match self {
            Self::Danish => locale!("da"),
            Self::English => locale!("en"),
        }
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceCell<FluentBundle<FluentResource>>; 2] = [const { OnceCell::new() }; 2];
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(vec![self.tag().parse().unwrap_or_default()]);
            // Fluent would put invisible direction marks around each value. Neither language runs right to left, and the
            // marks would end up in shared text.
            bundle.set_use_isolating(false);
            for source in self.sources() {
                let resource = FluentResource::try_new(source.to_owned()).unwrap_or_else(|(partial, _)| partial);
                bundle.add_resource_overriding(resource);
            }
            bundle
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::{BTreeMap, BTreeSet};

    /// Each message's key, and the variables in it.
    fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let (mut messages, mut key) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
        for source in language.sources() {
            assert!(FluentResource::try_new(source.to_owned()).is_ok());
            for line in source.lines().filter(|line| !line.starts_with(['#', '-']) && !line.is_empty()) {
                if !line.starts_with(' ') {
                    key = line.split(" =").next().unwrap();
                    assert!(!messages.contains_key(key), "{key} is there twice");
                }
                let variables = line.split('$').skip(1).map(|rest| rest.split(' ').next().unwrap());
                messages.entry(key).or_default().extend(variables);
            }
        }
        messages
    }

    #[test]
    fn both_languages_have_every_text_with_the_same_variables() {
        let [danish, english] = Language::ALL.map(messages);
        for key in danish.keys().chain(english.keys()) {
            assert_eq!(danish.get(key), english.get(key), "{key}");
        }
    }

    #[test]
    fn only_a_danish_phone_gets_danish() {
        let tags = ["da", "da-DK", "DA_dk", "en-GB", "dak", "sv", ""];
        assert_eq!(tags.map(|tag| Language::from_tag(tag).tag()), ["da", "da", "da", "en", "en", "en", "en"]);
    }
}
