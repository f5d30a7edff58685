//! The one game of the family.

use super::Pyramid;
use crate::games::definition::{Definition, Hardness, Offers};

pub(in crate::games) static PYRAMID: Definition = Definition {
    id: "pyramid",
    family: &Pyramid,
    offers: Offers { has_guide: true, ..Offers::NOTHING_MORE },
    hardness: Hardness::Medium,
    relatives: &["tripeaks"],
    emblem: ["KH", "6S", "7D"],
};
