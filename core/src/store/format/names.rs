//! The names that the files have for the values of enums. They are released, so none may change.

use crate::games::Level;
use crate::play::archive::Ending;
use crate::play::{Back, Cloth, DeckStyle, Hints, Indices, Size, Speed, Theme};
use crate::text::Language;

/// An enum that is saved by the names of its values.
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

named!(DeckStyle { Classic = "classic", LargePrint = "large-print" });
named!(Back { Lattice = "lattice", Hearts = "hearts", Wasp = "wasp", Marguerite = "marguerite" });
named!(Size { Normal = "normal", Large = "large", Largest = "largest" });
