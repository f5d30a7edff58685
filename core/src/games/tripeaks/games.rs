//! The one game of the family.

use super::TriPeaks;
use crate::games::definition::{Definition, Hardness, Offers};
use crate::games::places::WithPlaces;
use crate::games::principle::Principle;

pub(in crate::games) static TRIPEAKS: Definition = Definition {
    id: "tripeaks",
    family: &WithPlaces(TriPeaks),
    offers: Offers {
        is_classic: true,
        tips: &[
            Principle::GoForHiddenCards,
            Principle::FindTheLongestChain,
            Principle::LookBeforeYouTurn,
            Principle::RememberTheCorner,
            Principle::KeepPeaksLevel,
        ],
        has_guide: true,
        has_chances: true,
        ..Offers::NOTHING_MORE
    },
    hardness: Hardness::Medium,
    relatives: &["pyramid"],
    emblem: ["9C", "TH", "JS"],
};
