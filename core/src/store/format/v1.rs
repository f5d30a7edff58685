//! Format 1, key by key. It is released: a key may be added if it may also be missing, and nothing else may change.
//!
//! These structs name no type of the game, so that no change there can reach the files.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;
use std::collections::BTreeMap;

pub(super) const VERSION: u64 = 1;
/// The first release takes a file that names any other game, where it looks for one, to be damaged.
pub(super) const FIRST_GAMES: [&str; 11] = [
    "wasp",
    "josephine",
    "scorpion",
    "scorpion-ii",
    "three-blind-mice",
    "spider",
    "spiderette",
    "yukon",
    "forty-thieves",
    "napoleons-square",
    "maria",
];

/// A value that may be missing or unreadable without costing the rest of its file.
#[derive(Serialize)]
pub(super) struct Lenient<T>(pub(super) Option<T>);

impl<T> Lenient<T> {
    fn is_missing(&self) -> bool {
        self.0.is_none()
    }
}

impl<T> Default for Lenient<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> From<T> for Lenient<T> {
    fn from(value: T) -> Self {
        Self(Some(value))
    }
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for Lenient<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(serde_json::from_str(<&RawValue>::deserialize(deserializer)?.get()).ok()))
    }
}

/// What the files of every version have.
#[derive(Deserialize)]
pub(super) struct AnyFile {
    pub(super) version: u64,
}

#[derive(Serialize, Deserialize)]
pub(super) struct VariantFile {
    pub(super) version: u64,
    pub(super) variant: String,
    // Written as null when there is none, so that a missing key is damage rather than a lost game.
    #[serde(deserialize_with = "Option::deserialize")]
    pub(super) game: Option<Game>,
    #[serde(deserialize_with = "Option::deserialize")]
    pub(super) daily: Option<Game>,
    pub(super) record: Record,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Game {
    /// Each turn's moves, parted by spaces.
    pub(super) turns: Vec<String>,
    pub(super) cursor: u32,
    pub(super) deal: u32,
    pub(super) day: Option<i32>,
    pub(super) millis: u64,
    pub(super) helped: bool,
    pub(super) played: bool,
    pub(super) won: bool,
    pub(super) set_record: bool,
    #[serde(default)]
    pub(super) plan: Lenient<Option<Plan>>,
    // The first release lacks the keys from here on.
    #[serde(default)]
    pub(super) level: Lenient<String>,
    #[serde(default, skip_serializing_if = "Lenient::is_missing")]
    pub(super) jump: Lenient<Jump>,
    #[serde(default, skip_serializing_if = "Lenient::is_missing")]
    pub(super) replay: Lenient<Replay>,
    #[serde(default, skip_serializing_if = "Lenient::is_missing")]
    pub(super) lost_from: Lenient<u32>,
    #[serde(default, skip_serializing_if = "Lenient::is_missing")]
    pub(super) reviewed: Lenient<bool>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Replay {
    /// Of the earlier try.
    pub(super) was_won: bool,
    pub(super) millis: u64,
    pub(super) turns: u32,
    /// Of this one.
    pub(super) is_begun: bool,
    pub(super) is_won: bool,
}

/// A key is left out while it is null or false.
#[derive(Serialize, Deserialize)]
pub(super) struct PastGame {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) date: Option<i32>,
    pub(super) result: String,
    pub(super) deal: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) day: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) level: Option<String>,
    pub(super) millis: u64,
    pub(super) turns: u32,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) helped: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) set_record: bool,
    /// The statistics have been reset since it was begun.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) uncounted: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) replay: Option<Replay>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) moves: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct HistoryFile {
    pub(super) version: u64,
    pub(super) days_won: Vec<i32>,
    pub(super) days_won_with_help: Vec<i32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) helped_deals: Vec<u32>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) has_lost_games: bool,
    pub(super) games: Vec<PastGame>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Jump {
    pub(super) to: u32,
    pub(super) turns: Vec<String>,
    pub(super) cursor: u32,
    pub(super) ended: Option<PastGame>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Plan {
    pub(super) turn: u32,
    pub(super) moves: Vec<String>,
    pub(super) tidy: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Record {
    pub(super) played: u32,
    pub(super) won: u32,
    pub(super) won_unhelped: u32,
    pub(super) streak: u32,
    pub(super) best_streak: u32,
    pub(super) best_millis: Option<u64>,
    pub(super) fewest_moves: Option<u32>,
    pub(super) daily_streak: u32,
    pub(super) last_daily_win: Option<i32>,
    // The first release lacks it.
    #[serde(default)]
    pub(super) won_by_level: Lenient<[u32; 3]>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StatisticsFile {
    pub(super) version: u64,
    pub(super) records: BTreeMap<String, Record>,
    /// Of the games that the first release lacks.
    #[serde(default)]
    pub(super) later_records: BTreeMap<String, Record>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SettingsFile {
    pub(super) version: u64,
    pub(super) settings: Settings,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Settings {
    pub(super) game: Lenient<String>,
    pub(super) daily: Lenient<bool>,
    pub(super) tip_seen: Lenient<bool>,
    pub(super) only_winnable: Lenient<bool>,
    pub(super) level: Lenient<String>,
    pub(super) language: Lenient<Option<String>>,
    pub(super) theme: Lenient<Option<String>>,
    pub(super) cloth: Lenient<String>,
    pub(super) indices: Lenient<Option<String>>,
    pub(super) automatic_moves: Lenient<bool>,
    pub(super) show_outlook: Lenient<bool>,
    pub(super) mark_movable: Lenient<bool>,
    pub(super) two_taps: Lenient<bool>,
    pub(super) left_hand: Lenient<bool>,
    pub(super) four_colors: Lenient<bool>,
    pub(super) show_clock: Lenient<bool>,
    pub(super) sound: Lenient<bool>,
    pub(super) haptics: Lenient<bool>,
    // The first release lacks the keys from here on.
    pub(super) home_screen_told: Lenient<bool>,
    pub(super) one_row: Lenient<bool>,
    pub(super) home_first: Lenient<bool>,
    pub(super) speed: Lenient<String>,
    pub(super) hints: Lenient<String>,
    /// The game on the table, if the first release lacks it. `game` is then a relative.
    pub(super) later_game: Lenient<Option<String>>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct ExportFile<'a> {
    pub(super) version: u64,
    pub(super) contents: &'a str,
    pub(super) day: i32,
    /// In a backup, which import it was made before.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) backup: Option<u32>,
    /// The settings file and the variants' files, by their names without `.json`.
    #[serde(borrow)]
    pub(super) files: BTreeMap<&'a str, &'a RawValue>,
}
