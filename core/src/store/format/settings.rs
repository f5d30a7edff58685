//! The settings file, in which each value stands or falls alone.

use super::json::{self, Checksum};
use super::v1::{self, Lenient};
use super::{Contents, FileError};
use crate::play::archive::Ending;
use crate::play::{Cloth, Hints, Indices, Settings, Speed, Theme};
use crate::rules::Variant;
use crate::solver::Level;
use crate::text::Language;

/// A choice, by the names that the file has for it.
pub(super) trait Named: Copy + 'static {
    const ALL: &[Self];

    fn name(self) -> &'static str;

    fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|choice| choice.name() == name)
    }
}

macro_rules! named {
    ($choice:ty { $($value:ident = $name:literal),* }) => {
        impl Named for $choice {
            const ALL: &[Self] = &[$(Self::$value),*];

            fn name(self) -> &'static str {
                match self {
                    $(Self::$value => $name),*
                }
            }
        }
    };
}

named!(Level { Easy = "easy", Medium = "medium", Hard = "hard" });
named!(Language { Danish = "da", English = "en" });
named!(Theme { Light = "light", Dark = "dark" });
named!(Cloth { Green = "green", Blue = "blue", Wine = "wine" });
named!(Speed { Slow = "slow", Normal = "normal", Fast = "fast" });
named!(Ending { Won = "won", GivenUp = "given-up", Unfinished = "unfinished" });
named!(Hints { Winning = "winning", Coach = "coach" });
named!(Indices { Danish = "danish", English = "english" });

fn choice<T: Named>(saved: Lenient<String>) -> Option<T> {
    T::from_name(&saved.0?)
}

fn choice_or_null<T: Named>(saved: Lenient<Option<String>>) -> Option<Option<T>> {
    saved.0?.map_or(Some(None), |name| T::from_name(&name).map(Some))
}

/// Notes whether any value had to fall back.
struct Fallbacks {
    any: bool,
    checksum: Checksum,
}

impl Fallbacks {
    fn or<T>(&mut self, saved: Option<T>, default: T) -> T {
        self.any |= saved.is_none();
        saved.unwrap_or(default)
    }

    /// For a key that earlier releases don't write, so that its absence is no flaw unless the file has been altered.
    fn added<T>(&mut self, saved: Option<T>, default: T) -> T {
        if self.checksum == Checksum::Wrong { self.or(saved, default) } else { saved.unwrap_or(default) }
    }
}

pub(crate) fn read_settings(bytes: &[u8]) -> Result<Contents<Settings>, FileError> {
    let (v1::SettingsFile { settings: saved, .. }, checksum) = json::read(bytes)?;
    let (default, mut read) = (Settings::default(), Fallbacks { any: false, checksum });
    let game = read.or(saved.game.0.as_deref().and_then(Variant::from_id), default.game);
    let later_game =
        read.added(saved.later_game.0.and_then(|id| id.map_or(Some(None), |id| Variant::from_id(&id).map(Some))), None);
    let settings = Settings {
        game: later_game.unwrap_or(game),
        daily: read.or(saved.daily.0, default.daily),
        tip_seen: read.or(saved.tip_seen.0, default.tip_seen),
        only_winnable: read.or(saved.only_winnable.0, default.only_winnable),
        level: read.or(choice(saved.level), default.level),
        language: read.or(choice_or_null(saved.language), default.language),
        theme: read.or(choice_or_null(saved.theme), default.theme),
        cloth: read.or(choice(saved.cloth), default.cloth),
        indices: read.or(choice_or_null(saved.indices), default.indices),
        automatic_moves: read.or(saved.automatic_moves.0, default.automatic_moves),
        show_outlook: read.or(saved.show_outlook.0, default.show_outlook),
        mark_movable: read.or(saved.mark_movable.0, default.mark_movable),
        two_taps: read.or(saved.two_taps.0, default.two_taps),
        left_hand: read.or(saved.left_hand.0, default.left_hand),
        four_colors: read.or(saved.four_colors.0, default.four_colors),
        show_clock: read.or(saved.show_clock.0, default.show_clock),
        sound: read.or(saved.sound.0, default.sound),
        haptics: read.or(saved.haptics.0, default.haptics),
        home_screen_told: read.added(saved.home_screen_told.0, default.home_screen_told),
        one_row: read.added(saved.one_row.0, default.one_row),
        home_first: read.added(saved.home_first.0, default.home_first),
        speed: read.added(choice(saved.speed), default.speed),
        hints: read.added(choice(saved.hints), default.hints),
    };
    // People edit this file, and no flipped bit turns one valid setting into another. So its values speak for it.
    let checksum = if checksum == Checksum::Wrong { Checksum::None } else { checksum };
    Ok(Contents::new(settings, checksum, read.any))
}

pub(crate) fn write_settings(settings: &Settings) -> Vec<u8> {
    fn name(choice: impl Named) -> String {
        choice.name().to_owned()
    }
    let (id, is_first) = (settings.game.id(), |id: &&str| v1::FIRST_GAMES.contains(id));
    let first_game =
        [id].iter().chain(settings.game.rules().relatives).copied().find(is_first).unwrap_or(v1::FIRST_GAMES[0]);
    let settings = v1::Settings {
        game: first_game.to_owned().into(),
        later_game: (first_game != id).then(|| id.to_owned()).into(),
        daily: settings.daily.into(),
        tip_seen: settings.tip_seen.into(),
        only_winnable: settings.only_winnable.into(),
        level: name(settings.level).into(),
        language: settings.language.map(name).into(),
        theme: settings.theme.map(name).into(),
        cloth: name(settings.cloth).into(),
        indices: settings.indices.map(name).into(),
        automatic_moves: settings.automatic_moves.into(),
        show_outlook: settings.show_outlook.into(),
        mark_movable: settings.mark_movable.into(),
        two_taps: settings.two_taps.into(),
        left_hand: settings.left_hand.into(),
        four_colors: settings.four_colors.into(),
        show_clock: settings.show_clock.into(),
        sound: settings.sound.into(),
        haptics: settings.haptics.into(),
        home_screen_told: settings.home_screen_told.into(),
        one_row: settings.one_row.into(),
        home_first: settings.home_first.into(),
        speed: name(settings.speed).into(),
        hints: name(settings.hints).into(),
    };
    json::write(&v1::SettingsFile { version: v1::VERSION, settings })
}
