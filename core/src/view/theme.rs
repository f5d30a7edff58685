//! Every colour outside the card art.

use crate::boundary::Palette;
use crate::play::Cloth;

pub(super) const fn opaque(rgb: u32) -> i32 {
    with_alpha(rgb, 255)
}

pub(super) const fn with_alpha(rgb: u32, alpha: u32) -> i32 {
    (alpha << 24 | rgb).cast_signed()
}

pub(super) const ON_TABLE: i32 = opaque(0xFBF8EF);
pub(super) const QUIET_ON_TABLE: i32 = opaque(0xD9E0DC);
pub(super) const DISABLED_ON_TABLE: i32 = with_alpha(0xFBF8EF, 0x60);
pub(super) const BUTTON_ON_TABLE: i32 = with_alpha(0xFFFFFF, 0x1A);
pub(super) const DISABLED_BUTTON: i32 = with_alpha(0xFFFFFF, 0x0A);
pub(super) const WARNING: i32 = opaque(0xFFC94D);
pub(super) const ON_WARNING: i32 = opaque(0x1B1F24);
/// What is known of a position, and the move that lost a game.
pub(super) const WINNABLE: i32 = opaque(0x6FDCA6);
pub(super) const WON_WITH_HELP: i32 = opaque(0xA9D4F5);
pub(super) const LOST: i32 = opaque(0xFF8A7E);
pub(super) const UNDECIDED: i32 = opaque(0xAEB8B4);
pub(super) const MISTAKE_RGB: u32 = 0xE8333A;
pub(super) const MISTAKE: i32 = opaque(MISTAKE_RGB);
/// Behind a message or a tile.
pub(super) const MESSAGE: i32 = with_alpha(0, 0x48);
/// Behind the number on the stock.
pub(super) const BADGE: i32 = opaque(0x14202C);

/// The colours that follow the cloth, as 0xRRGGBB.
struct Tones {
    table_top: u32,
    table_bottom: u32,
    /// The accent on pages.
    accent: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Colors {
    pub(super) cloth: Cloth,
    pub(super) dark: bool,
}

impl Colors {
    fn tones(self) -> Tones {
        match (self.cloth, self.dark) {
            (Cloth::Green, false) => Tones { table_top: 0x256553, table_bottom: 0x194C3F, accent: 0x1F5A4A },
            (Cloth::Green, true) => Tones { table_top: 0x15352D, table_bottom: 0x0C211C, accent: 0x8FD3BC },
            (Cloth::Blue, false) => Tones { table_top: 0x2F5A80, table_bottom: 0x21425F, accent: 0x27507A },
            (Cloth::Blue, true) => Tones { table_top: 0x192E42, table_bottom: 0x0F1C29, accent: 0x9CC5EE },
            (Cloth::Wine, false) => Tones { table_top: 0x753643, table_bottom: 0x582732, accent: 0x7A2F3F },
            (Cloth::Wine, true) => Tones { table_top: 0x3D1D24, table_bottom: 0x261216, accent: 0xF0ADB9 },
        }
    }

    pub(super) fn veil(self) -> i32 {
        with_alpha(Self { dark: true, ..self }.tones().table_bottom, 0xF2)
    }

    pub(super) fn palette(self, follows_system: bool) -> Palette {
        let tones = self.tones();
        let light_or_dark = |light: u32, dark: u32| opaque(if self.dark { dark } else { light });
        Palette {
            dark: self.dark,
            follows_system,
            table_top: opaque(tones.table_top),
            table_bottom: opaque(tones.table_bottom),
            page: light_or_dark(0xF1EEE5, 0x121516),
            surface: light_or_dark(0xFFFDF7, 0x24292B),
            text: light_or_dark(0x1B1F24, 0xF1EEE5),
            quiet_text: light_or_dark(0x555B60, 0xB4BAB8),
            accent: opaque(tones.accent),
            on_accent: light_or_dark(0xFFFFFF, 0x101615),
            danger: light_or_dark(0xB01E28, 0xFF9C9C),
        }
    }
}
