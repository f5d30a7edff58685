//! What is drawn on the table.

use crate::boundary::{Caption, CardLayer, Panel, Sprite, TableButton, TableStop, Veil};

/// The parts of the view add to it, one after another. A `Snapshot` has the same fields, and says what they mean.
pub(crate) struct Scene {
    pub(crate) slots: Vec<Sprite>,
    pub(crate) cards: CardLayer,
    pub(crate) veil: Option<Veil>,
    pub(crate) panels: Vec<Panel>,
    pub(crate) captions: Vec<Caption>,
    pub(crate) buttons: Vec<TableButton>,
    pub(crate) stops: Vec<TableStop>,
}
