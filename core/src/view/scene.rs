//! What is drawn on the table.

use crate::boundary::{Caption, CardLayer, Frame, Panel, Sheet, Sprite, TableButton, TableStop, Veil};

/// The parts of the view add to it, one after another. A `Snapshot` has the same fields, and says what they mean.
pub(crate) struct Scene {
    pub(crate) slots: Vec<Sprite>,
    pub(crate) cards: CardLayer,
    pub(crate) veil: Option<Veil>,
    pub(crate) sheet: Option<Sheet>,
    pub(crate) panels: Vec<Panel>,
    pub(crate) captions: Vec<Caption>,
    pub(crate) buttons: Vec<TableButton>,
    pub(crate) stops: Vec<TableStop>,
}

impl Scene {
    pub(super) fn shrink_texts_to_fit(&mut self) {
        let on_buttons =
            self.buttons.iter_mut().flat_map(|button| [&mut button.caption].into_iter().chain(&mut button.details));
        self.captions.iter_mut().chain(on_buttons).for_each(Caption::shrink_to_fit);
    }

    /// Makes the panels, captions and buttons a sheet. They start at the top of `safe`, and end at `bottom`. If that
    /// leaves room below them, they are moved down by a share of it.
    pub(super) fn make_sheet(&mut self, id: &str, bottom: f32, safe: Frame, window: Frame) {
        /// What stands a little above the middle looks centred.
        const SHARE_ABOVE: f32 = 0.4;

        let shift = SHARE_ABOVE * (safe.bottom() - bottom).max(0.0);
        self.frames_above_cards().for_each(|frame| frame.y += shift);
        let height = window.height + (bottom - safe.bottom()).max(0.0);
        self.sheet = Some(Sheet { id: id.to_owned(), height });
    }

    fn frames_above_cards(&mut self) -> impl Iterator<Item = &mut Frame> {
        let of_buttons = self.buttons.iter_mut().flat_map(|button| {
            let sprites = button.icon.iter_mut().chain(&mut button.picture).map(|sprite| &mut sprite.frame);
            let details = button.details.iter_mut().map(|detail| &mut detail.frame);
            [&mut button.panel.frame, &mut button.caption.frame].into_iter().chain(sprites).chain(details)
        });
        let panels = self.panels.iter_mut().map(|panel| &mut panel.frame);
        panels.chain(self.captions.iter_mut().map(|caption| &mut caption.frame)).chain(of_buttons)
    }
}
