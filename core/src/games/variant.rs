//! The list of games.

use super::definition::{Definition, Hardness, Offers};
use super::family::Family;
use super::handling::Handling;
use super::rules::{Redeals, Rules};
use super::shape::Shape;
use super::table_plan::TablePlan;
use super::{forty_thieves, freecell, klondike, pyramid, scorpion, spider, tripeaks};
use crate::cards::{Card, Pack};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::fmt;

/// The first is the game that a new player gets. Programs see this order, so add new games at the end.
static GAMES: &[&Definition] = &[
    &scorpion::WASP,
    &forty_thieves::JOSEPHINE,
    &scorpion::SCORPION,
    &scorpion::SCORPION_II,
    &scorpion::THREE_BLIND_MICE,
    &spider::SPIDER,
    &spider::SPIDERETTE,
    &scorpion::YUKON,
    &forty_thieves::FORTY_THIEVES,
    &forty_thieves::NAPOLEONS_SQUARE,
    &forty_thieves::MARIA,
    &spider::SPIDER_ONE_SUIT,
    &spider::SPIDER_TWO_SUITS,
    &klondike::KLONDIKE,
    &klondike::KLONDIKE_THREE,
    &freecell::FREECELL,
    &pyramid::PYRAMID,
    &tripeaks::TRIPEAKS,
];

/// One of the games. The default is Wasp.
///
/// ```
/// let game: kabale_core::Variant = "Hvepsen".parse()?;
/// assert_eq!(game.id(), "wasp");
/// # Ok::<(), kabale_core::UnknownGame>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Variant(u8);

impl Variant {
    /// Every game, starting with Wasp and Josephine.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..GAMES.len() as u8).map(Self)
    }

    /// The name that files and the command line use.
    pub fn id(self) -> &'static str {
        self.definition().id
    }

    pub(crate) fn from_id(id: &str) -> Option<Self> {
        Self::all().find(|variant| variant.id() == id)
    }

    /// Its place in [`Variant::all`]. It is never stored.
    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }

    /// Whether it stands at the top of the list of games, and is offered first to a new player.
    pub(crate) fn leads_list(self) -> bool {
        self.offers().leads_list
    }

    /// Whether it is one of the games that most people know. They come next in the list.
    pub(crate) fn is_classic(self) -> bool {
        self.offers().is_classic
    }

    pub(crate) fn has_levels(self) -> bool {
        self.offers().levels.is_some()
    }

    pub(crate) fn has_daily_deals(self) -> bool {
        self.offers().daily_deals.is_some()
    }

    pub(crate) fn has_puzzles(self) -> bool {
        self.offers().puzzles.is_some()
    }

    /// Whether its rules page has tips, and questions with answers.
    pub(crate) fn has_guide(self) -> bool {
        self.offers().has_guide
    }

    /// Whether its coach tells the chance of winning.
    pub(crate) fn has_chances(self) -> bool {
        self.offers().has_chances
    }

    pub(crate) fn has_stock(self) -> bool {
        self.rules().has_stock()
    }

    pub(crate) fn redeals(self) -> Redeals {
        self.rules().redeals()
    }

    /// Whether its waste can be turned over.
    pub(crate) fn has_redeals(self) -> bool {
        self.redeals() != Redeals::Never
    }

    /// Whether the lines that its solver gives are fit for hints as they are.
    pub(crate) fn has_tidy_wins(self) -> bool {
        self.family().has_tidy_wins()
    }

    /// Whether the stock's top card lies face up, and plays.
    pub(crate) fn has_open_stock(self) -> bool {
        self.rules().has_open_stock()
    }

    /// Whether its reserve is made of free cells, which take any card.
    pub(crate) fn has_cells(self) -> bool {
        self.rules().has_cells()
    }

    /// How its places lie, if it has any.
    pub(crate) fn shape(self) -> Option<&'static Shape> {
        self.rules().shape()
    }

    pub(crate) fn hardness(self) -> Hardness {
        self.definition().hardness
    }

    /// The games that its rules page links to, the nearest first.
    pub(crate) fn relatives(self) -> impl Iterator<Item = Self> {
        self.definition().relatives.iter().filter_map(|id| Self::from_id(id))
    }

    /// The cards that stand for it on the home screen. `None` is a card that lies face down.
    pub(crate) fn emblem(self) -> [Option<Card>; 3] {
        self.definition().emblem.map(Card::parse)
    }

    /// The key of its family's heading in the list of games.
    pub(crate) fn heading_key(self) -> &'static str {
        self.family().heading_key()
    }

    pub(crate) fn pack(self) -> Pack {
        self.rules().pack()
    }

    pub(crate) fn table_plan(self) -> TablePlan {
        self.family().table_plan()
    }

    pub(crate) fn handling(self) -> &'static dyn Handling {
        self.family().handling()
    }

    /// The new text of its file of weights, after tuning on so many deals, or else on as many as the file says.
    #[cfg(feature = "lab")]
    pub(crate) fn tuned_weights(self, deals: Option<u32>) -> serde_json::Result<String> {
        self.family().tuned_weights(self, deals)
    }

    /// The contents of a newly trained file for its learned value, if it has one.
    #[cfg(feature = "lab")]
    pub(crate) fn trained_network(self) -> Option<Vec<u8>> {
        self.family().trained_network(self)
    }

    pub(super) fn definition(self) -> &'static Definition {
        GAMES[self.index()]
    }

    pub(super) fn offers(self) -> &'static Offers {
        &self.definition().offers
    }

    pub(super) fn family(self) -> &'static dyn Family {
        self.definition().family
    }

    pub(super) fn rules(self) -> &'static dyn Rules {
        self.family().rules()
    }
}

impl fmt::Debug for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl Serialize for Variant {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl<'de> Deserialize<'de> for Variant {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_id(&String::deserialize(deserializer)?).ok_or_else(|| de::Error::custom("unknown game"))
    }
}
