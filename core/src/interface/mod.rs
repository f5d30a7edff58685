//! What is open, selected and moving, and the actions that change it. None of it is saved.

mod action;
mod alert;
mod animation;
mod device;
mod platform;

pub(crate) use action::{Action, Change, Confirmation, PageId, Start};
pub(crate) use alert::Alert;
pub(crate) use animation::{Animation, motion};
pub(crate) use device::sane;
#[cfg(any(test, feature = "shell"))]
pub use platform::Browser;
pub(crate) use platform::{FileRequest, Platform};

use crate::boundary::Device;
use crate::play::{Refusal, Settings};
use crate::rules::{Card, Move, Pile, Position};
use crate::store::format::Export;
use crate::text::{Language, PasteError};

/// The card that the player is concerned with.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Selection {
    #[default]
    None,
    Dragging(Card),
    /// The first of two taps.
    Chosen(Card),
    /// It was touched and stayed where it was.
    Touched(Card),
}

impl Selection {
    /// The legal move to `pile` of the card that a first tap chose.
    pub(crate) fn move_to(self, pile: Pile, position: &Position) -> Option<Move> {
        let Self::Chosen(card) = self else { return None };
        let (from, count) = position.find(card)?;
        position.moves_of(from, count).find(|next| next.target() == Some(pile))
    }
}

/// What a finger that holds no card has done, and where it went down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Finger {
    #[default]
    Idle,
    /// It has rested long enough to spread a pile.
    Spreading { x: f32, y: f32, card: Card },
    /// It has rested long enough to count as a tap, and must not count again.
    Spent { x: f32, y: f32 },
    /// It moves, and picked nothing up.
    Straying { x: f32, y: f32 },
}

pub(crate) struct Interface {
    pub(crate) device: Device,
    pub(crate) platform: Platform,
    pub(crate) is_resumed: bool,
    /// The steady clock and the date, as the last input gave them.
    pub(crate) now: i64,
    pub(crate) today: i32,
    /// The last is in front.
    pub(crate) pages: Vec<PageId>,
    pub(crate) entry_error: Option<PasteError>,
    pub(crate) confirmation: Option<Confirmation>,
    /// The file that `Confirmation::Import` asks about.
    pub(crate) offered_import: Option<Export>,
    pub(crate) file_request: Option<FileRequest>,
    pub(crate) alerts: Vec<Alert>,
    /// Why the last touch did nothing, where a shake wouldn't explain it.
    pub(crate) remark: Option<Refusal>,
    pub(crate) finger: Finger,
    pub(crate) selection: Selection,
    pub(crate) spread: Option<Pile>,
    /// How many games have come to the table.
    pub(crate) deals: i64,
    pub(crate) animation: Animation,
    /// When the travelling cards will all have arrived.
    pub(crate) settles_at: i64,
    /// The card that was last refused, if the position is still the same, and how many have been.
    pub(crate) shaken: Option<Card>,
    pub(crate) shakes: i32,
}

impl Interface {
    pub(crate) fn new(device: Device, platform: Platform) -> Self {
        Self {
            device: sane(device),
            platform,
            is_resumed: false,
            now: 0,
            today: 0,
            pages: Vec::new(),
            entry_error: None,
            confirmation: None,
            offered_import: None,
            file_request: None,
            alerts: Vec::new(),
            remark: None,
            finger: Finger::Idle,
            selection: Selection::None,
            spread: None,
            deals: 0,
            animation: Animation::default(),
            settles_at: i64::MIN,
            shaken: None,
            shakes: 0,
        }
    }

    pub(crate) fn language(&self, settings: &Settings) -> Language {
        settings.language.unwrap_or_else(|| Language::from_tag(&self.device.language))
    }

    pub(crate) fn alert(&mut self, alert: Alert) {
        if !self.alerts.contains(&alert) {
            self.alerts.push(alert);
        }
    }

    pub(crate) fn has_question(&self) -> bool {
        self.confirmation.is_some() || !self.alerts.is_empty()
    }

    pub(crate) fn is_table_in_front(&self) -> bool {
        self.pages.is_empty() && !self.has_question()
    }

    /// Whether time counts as played.
    pub(crate) fn is_attended(&self) -> bool {
        self.is_resumed && self.is_table_in_front()
    }

    pub(crate) fn awaits_celebration(&self, position: &Position) -> bool {
        position.is_won() && !self.animation.is_celebrating()
    }
}
