//! What is drawn on the table.

use super::art::layer;
use crate::boundary::{Caption, CardLayer, Frame, Layer, Panel, Sheet, Sprite, TableButton, TableStop, Veil};
use kurbo::{Rect, Shape};

/// The parts of the view add to it, one after another. A `Snapshot` has the same fields, and says what they mean.
pub(crate) struct Scene {
    pub(crate) slots: Vec<Sprite>,
    pub(crate) cards: CardLayer,
    pub(crate) veil: Option<Veil>,
    pub(crate) sheet: Option<Sheet>,
    /// Paths in window coordinates, which lie beneath the arrows. A sheet that has any must not be moved down.
    pub(crate) layers: Vec<Layer>,
    pub(crate) panels: Vec<Panel>,
    pub(crate) captions: Vec<Caption>,
    pub(crate) buttons: Vec<TableButton>,
    pub(crate) stops: Vec<TableStop>,
}

impl Scene {
    /// Adds a panel as a path, so that the layers that follow lie on top of it.
    pub(super) fn add_beneath_layers(&mut self, Panel { frame, color, radius }: Panel) {
        const TOLERANCE: f64 = 0.1;
        let rect = Rect::new(frame.x.into(), frame.y.into(), frame.right().into(), frame.bottom().into());
        self.layers.push(layer(&rect.to_rounded_rect(f64::from(radius)).to_path(TOLERANCE), color, 0.0));
    }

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
