//! The games of the family.

use super::Klondike;
use super::stock::RoundAndRound;
use crate::cards::Pack;
use crate::games::columns::{Build, ColumnRules, Gap, Goal, Grip};
use crate::games::definition::{Definition, Hardness, Offers};

const RULES: ColumnRules = ColumnRules {
    pack: Pack::ONE_DECK,
    rows: &[".######", "..#####", "...####", "....###", ".....##", "......#", "ooooooo"],
    deals_from_right: true,
    stock: &RoundAndRound { draw: 1 },
    build: Build::OtherColor,
    grip: Grip::InOrder,
    gap: Gap::King,
    goal: Goal::AceUpAndBack,
    cells: 0,
};

pub(super) static DRAW_ONE: Klondike = Klondike { rules: RULES, draw: 1 };
pub(super) static DRAW_THREE: Klondike =
    Klondike { rules: ColumnRules { stock: &RoundAndRound { draw: 3 }, ..RULES }, draw: 3 };

pub(in crate::games) static KLONDIKE: Definition = Definition {
    id: "klondike",
    family: &DRAW_ONE,
    offers: Offers { has_guide: true, ..Offers::NOTHING_MORE },
    hardness: Hardness::Medium,
    relatives: &["klondike-three", "yukon", "freecell"],
    emblem: ["#", "8H", "7S"],
};

pub(in crate::games) static KLONDIKE_THREE: Definition = Definition {
    id: "klondike-three",
    family: &DRAW_THREE,
    offers: Offers { has_guide: true, ..Offers::NOTHING_MORE },
    hardness: Hardness::Medium,
    relatives: &["klondike", "yukon", "freecell"],
    emblem: ["4C", "JD", "7H"],
};
