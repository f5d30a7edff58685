//! A game's rules of moving, as short points with a picture each.

use super::diagrams::before_and_after;
use super::paragraph;
use crate::boundary::PageRow;
use crate::games::{RulePoint, Variant};
use crate::text::Language;

pub(super) fn points(variant: Variant, words: Language) -> Vec<PageRow> {
    let row = |point: RulePoint| match point {
        RulePoint::Told(key) => Some(paragraph(words, None, key)),
        RulePoint::Shown { key, before, next } => {
            Some(PageRow::Illustration { figure: before_and_after(&before, next)?, text: words.say(key) })
        }
    };
    variant.handling().rule_points(variant).into_iter().filter_map(row).collect()
}
