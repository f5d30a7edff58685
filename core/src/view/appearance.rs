//! How the cloth and the cards look.

use super::art::{Art, Deck};
use super::table::Table;
use super::theme::Colors;
use crate::boundary::{Drawing, Lighting, Palette};
use crate::interface::Interface;
use crate::play::{Indices, Theme};
use crate::session::Session;
use crate::text::Language;

/// The colours and the cards, as the settings and the device have them.
#[derive(Clone, Copy)]
pub(crate) struct Appearance {
    pub(super) deck: Deck,
    follows_system: bool,
}

/// The letters on the cards: those that the player chose, or else those of the language.
pub(super) fn indices(session: &Session, interface: &Interface) -> Indices {
    let settings = session.settings();
    let native = if interface.language(settings) == Language::Danish { Indices::Danish } else { Indices::English };
    settings.indices.unwrap_or(native)
}

impl Appearance {
    pub(crate) fn new(session: &Session, interface: &Interface, table: &Table) -> Self {
        let (settings, variant) = (session.settings(), session.shown_variant());
        let dark = settings.theme.map_or(interface.device.dark, |theme| theme == Theme::Dark);
        let deck = Deck {
            style: table.layout.deck,
            back: settings.back,
            indices: indices(session, interface),
            // Four colours would hide which cards are red.
            four_colors: settings.four_colors && !variant.handling().goes_by_color(),
            bands_red: settings.band_red,
            colors: Colors { cloth: settings.cloth, dark },
            rank: table.layout.rank,
        };
        Self { deck, follows_system: settings.theme.is_none() }
    }

    pub(crate) fn palette(self) -> Palette {
        self.deck.colors.palette(self.follows_system)
    }

    pub(crate) fn art_key(self) -> i32 {
        self.deck.key()
    }

    pub(crate) fn lighting(self, table: &Table) -> Lighting {
        self.deck.colors.lighting(table.layout.window)
    }

    pub(crate) fn drawing(self, index: usize) -> Option<Drawing> {
        Art::all().nth(index).map(|art| art.drawing(self.deck))
    }

    pub(crate) fn drawings(self) -> Vec<Drawing> {
        Art::all().map(|art| art.drawing(self.deck)).collect()
    }

    pub(super) fn colors(self) -> Colors {
        self.deck.colors
    }
}
