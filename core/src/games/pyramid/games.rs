//! The one game of the family.

use super::Pyramid;
use crate::games::definition::{Definition, Hardness, Offers};
use crate::games::places::WithPlaces;
use crate::games::principle::Principle;

pub(in crate::games) static PYRAMID: Definition = Definition {
    id: "pyramid",
    family: &WithPlaces(Pyramid),
    offers: Offers {
        is_classic: true,
        tips: &[
            Principle::TakeKingsAtOnce,
            Principle::PairWithinThePyramid,
            Principle::CountThePartners,
            Principle::FreeTheMostCards,
            Principle::LookBeforeYouTurn,
        ],
        has_guide: true,

        ..Offers::NOTHING_MORE
    },
    hardness: Hardness::Medium,
    relatives: &["tripeaks"],
    emblem: ["KH", "6S", "7D"],
};
