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

#[derive(Clone, Copy)]
pub(super) struct Colors {
    pub(super) cloth: Cloth,
    pub(super) dark: bool,
}

impl Colors {
    /// The table's top and bottom, and the accent on pages.
    fn tones(self) -> [u32; 3] {
        match (self.cloth, self.dark) {
            (Cloth::Green, false) => [0x256553, 0x194C3F, 0x1F5A4A],
            (Cloth::Green, true) => [0x15352D, 0x0C211C, 0x8FD3BC],
            (Cloth::Blue, false) => [0x2F5A80, 0x21425F, 0x27507A],
            (Cloth::Blue, true) => [0x192E42, 0x0F1C29, 0x9CC5EE],
            (Cloth::Wine, false) => [0x753643, 0x582732, 0x7A2F3F],
            (Cloth::Wine, true) => [0x3D1D24, 0x261216, 0xF0ADB9],
        }
    }

    pub(super) fn veil(self) -> i32 {
        with_alpha(Self { dark: true, ..self }.tones()[1], 0xF2)
    }

    pub(super) fn palette(self, follows_system: bool) -> Palette {
        let [table_top, table_bottom, accent] = self.tones().map(opaque);
        let [page, surface, text, quiet_text, on_accent, danger] = match self.dark {
            false => [0xF1EEE5, 0xFFFDF7, 0x1B1F24, 0x555B60, 0xFFFFFF, 0xB01E28],
            true => [0x121516, 0x24292B, 0xF1EEE5, 0xB4BAB8, 0x101615, 0xFF9C9C],
        }
        .map(opaque);
        let dark = self.dark;
        Palette {
            dark,
            follows_system,
            table_top,
            table_bottom,
            page,
            surface,
            text,
            quiet_text,
            accent,
            on_accent,
            danger,
        }
    }
}
