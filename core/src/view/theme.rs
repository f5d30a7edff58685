//! Every colour outside the card art.

use crate::boundary::{Frame, Lighting, Palette};
use crate::play::Cloth;

pub(super) const fn opaque(rgb: u32) -> i32 {
    with_alpha(rgb, 255)
}

pub(super) const fn with_alpha(rgb: u32, alpha: u32) -> i32 {
    (alpha << 24 | rgb).cast_signed()
}

pub(super) const CLEAR: i32 = with_alpha(0, 0);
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
/// Behind the heading and the buttons of a large window.
pub(super) const TOP_BAND: i32 = with_alpha(0, 0x38);
/// Over the cards that the mouse points at.
pub(super) const HOVER: i32 = with_alpha(0xFFC94D, 0x38);
/// Yellow would turn a blue back grey.
pub(super) const HOVER_ON_BACK: i32 = with_alpha(0xBFDCFF, 0x30);
/// Behind the number on the stock, and a tooltip.
pub(super) const BADGE: i32 = opaque(0x14202C);

/// The colours that follow the cloth, as 0xRRGGBB.
struct Tones {
    table_top: u32,
    table_bottom: u32,
    /// The cloth in the middle of the table, and in its corners.
    lit: u32,
    shaded: u32,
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
            (Cloth::Green, false) => {
                Tones { table_top: 0x256553, table_bottom: 0x194C3F, lit: 0x256755, shaded: 0x133C30, accent: 0x1F5A4A }
            }
            (Cloth::Green, true) => {
                Tones { table_top: 0x15352D, table_bottom: 0x0C211C, lit: 0x183D33, shaded: 0x091915, accent: 0x8FD3BC }
            }
            (Cloth::Blue, false) => {
                Tones { table_top: 0x2F5A80, table_bottom: 0x21425F, lit: 0x305D84, shaded: 0x19334B, accent: 0x27507A }
            }
            (Cloth::Blue, true) => {
                Tones { table_top: 0x192E42, table_bottom: 0x0F1C29, lit: 0x1C344B, shaded: 0x0B151F, accent: 0x9CC5EE }
            }
            (Cloth::Wine, false) => {
                Tones { table_top: 0x753643, table_bottom: 0x582732, lit: 0x7D3A48, shaded: 0x451D27, accent: 0x7A2F3F }
            }
            (Cloth::Wine, true) => {
                Tones { table_top: 0x3D1D24, table_bottom: 0x261216, lit: 0x45212A, shaded: 0x1C0D10, accent: 0xF0ADB9 }
            }
        }
    }

    pub(super) fn veil(self) -> i32 {
        with_alpha(Self { dark: true, ..self }.tones().table_bottom, 0xF2)
    }

    /// Behind a panel that lies in front of the cards.
    pub(super) fn panel(self) -> i32 {
        let tones = Self { dark: true, ..self }.tones();
        opaque(if self.dark { tones.shaded } else { tones.table_bottom })
    }

    /// The cloth is lit as by a lamp that hangs a little above the middle of the window.
    pub(super) fn lighting(self, window: Frame) -> Lighting {
        const LAMP_DOWN: f32 = 0.42;
        let Tones { lit, shaded, .. } = self.tones();
        let (x, y) = (window.center_x(), LAMP_DOWN * window.height);
        Lighting { x, y, radius: x.hypot(window.height - y), lit: opaque(lit), shaded: opaque(shaded) }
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
