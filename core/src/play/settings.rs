use crate::cards::{ACE, KING};
use crate::games::{Level, Variant};
use crate::text::Language;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Theme {
    Light,
    Dark,
}

/// The colour of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Cloth {
    Green,
    Blue,
    Wine,
}

/// How the faces of the cards are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum DeckStyle {
    Classic,
    LargePrint,
}

/// The pattern on the backs of the cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Back {
    Lattice,
    Hearts,
    Wasp,
    Marguerite,
}

/// The size of the text and the cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Size {
    Normal,
    Large,
    Largest,
}

impl Size {
    /// How much it enlarges text, on top of the system's own text size.
    pub(crate) fn factor(self) -> f32 {
        match self {
            Self::Normal => 1.0,
            Self::Large => 1.3,
            Self::Largest => 1.6,
        }
    }
}

/// The letters that stand for the ace and the court cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Indices {
    Danish,
    English,
}

impl Indices {
    /// A rank as it stands on a card.
    pub(crate) fn rank(self, rank: u8) -> String {
        const JACK: u8 = 11;
        const QUEEN: u8 = 12;
        let [ace, jack, queen, king] = match self {
            Self::Danish => ["E", "B", "D", "K"],
            Self::English => ["A", "J", "Q", "K"],
        };
        match rank {
            ACE => ace.to_owned(),
            JACK => jack.to_owned(),
            QUEEN => queen.to_owned(),
            KING => king.to_owned(),
            number => number.to_string(),
        }
    }
}

/// How fast cards move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Speed {
    Slow,
    Normal,
    Fast,
}

/// Who gives hints.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Hints {
    /// The solver, which knows every card.
    Winning,
    /// The coach, which sees only what the player does.
    Coach,
}

/// The settings that are on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Flag {
    AutomaticMoves,
    ShowOutlook,
    MarkMovable,
    TwoTaps,
    LeftHand,
    FourColors,
    ShowClock,
    Sound,
    Haptics,
    OneRow,
    HomeFirst,
    BandRed,
}

/// The player's choices, and a little of the app's state.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    /// The variant on the table.
    pub(crate) game: Variant,
    /// Whether the table has that variant's daily game, and not its ordinary one.
    pub(crate) daily: bool,
    /// The variant whose exercise under way is on the table, in front of the game.
    pub(crate) exercise_game: Option<Variant>,
    /// The tip for a new player has been put away, as the first move does.
    pub(crate) tip_seen: bool,
    /// A player in an iPhone's browser has been told to add the page to the Home Screen.
    pub(crate) home_screen_told: bool,
    /// New deals are ones that the app has won. Otherwise they are any deal.
    pub(crate) only_winnable: bool,
    pub(crate) level: Level,
    /// `None` follows the phone.
    pub(crate) language: Option<Language>,
    /// `None` follows the phone.
    pub(crate) theme: Option<Theme>,
    pub(crate) cloth: Cloth,
    /// `None` follows the language.
    pub(crate) indices: Option<Indices>,
    /// Safe moves are made for the player.
    pub(crate) automatic_moves: bool,
    /// The heading always says whether the game can still come out.
    pub(crate) show_outlook: bool,
    /// Cards that have nowhere to go are shaded.
    pub(crate) mark_movable: bool,
    /// A card is moved by a tap on it and then a tap on its place.
    pub(crate) two_taps: bool,
    /// The stock and Undo are on the left.
    pub(crate) left_hand: bool,
    pub(crate) four_colors: bool,
    pub(crate) show_clock: bool,
    pub(crate) sound: bool,
    pub(crate) haptics: bool,
    /// The columns never lie in two rows.
    pub(crate) one_row: bool,
    /// A tap sends a card to its foundation even if it could be built on another card.
    pub(crate) home_first: bool,
    pub(crate) speed: Speed,
    pub(crate) hints: Hints,
    /// `None` is the classic deck where the cards are large, and large print elsewhere.
    pub(crate) deck: Option<DeckStyle>,
    pub(crate) back: Back,
    pub(crate) size: Size,
    /// Red cards have their rank on a dark band, for players who can't tell red from black.
    pub(crate) band_red: bool,
    /// The latest day whose daily deals the player has been told of.
    pub(crate) day_told: Option<i32>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            game: Variant::default(),
            daily: false,
            exercise_game: None,
            tip_seen: false,
            home_screen_told: false,
            only_winnable: true,
            level: Level::Easy,
            language: None,
            theme: None,
            cloth: Cloth::Green,
            indices: None,
            automatic_moves: true,
            show_outlook: false,
            mark_movable: false,
            two_taps: false,
            left_hand: false,
            four_colors: false,
            show_clock: true,
            sound: false,
            haptics: true,
            one_row: false,
            home_first: false,
            speed: Speed::Normal,
            hints: Hints::Winning,
            deck: None,
            back: Back::Lattice,
            size: Size::Normal,
            band_red: false,
            day_told: None,
        }
    }
}

impl Settings {
    pub(crate) fn flag(&mut self, flag: Flag) -> &mut bool {
        match flag {
            Flag::AutomaticMoves => &mut self.automatic_moves,
            Flag::ShowOutlook => &mut self.show_outlook,
            Flag::MarkMovable => &mut self.mark_movable,
            Flag::TwoTaps => &mut self.two_taps,
            Flag::LeftHand => &mut self.left_hand,
            Flag::FourColors => &mut self.four_colors,
            Flag::ShowClock => &mut self.show_clock,
            Flag::Sound => &mut self.sound,
            Flag::Haptics => &mut self.haptics,
            Flag::OneRow => &mut self.one_row,
            Flag::HomeFirst => &mut self.home_first,
            Flag::BandRed => &mut self.band_red,
        }
    }
}
