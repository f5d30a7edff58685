//! A snapshot as an object, which unlike a record can gain more.

use kabale_core::shell::{self, CardLayer, Effect, Lighting, OpenPage, RotorNames, Sheet, TableButton, TableStop};
use kabale_core::{Caption, Command, Frame, Layer, Motion, Palette, Panel, Question, Sprite, Veil};

/// All that a shell shows and does at one instant. It may gain getters, so don't implement its interface or protocol.
///
/// The table is drawn from the bottom: slots; cards and the veil by their `z`; arrows; panels; captions; buttons; and then
/// the cards that are lifted or travelling.
#[derive(uniffi::Object)]
pub struct Snapshot(pub(crate) shell::Snapshot);

#[uniffi::export]
impl Snapshot {
    /// It grows with every snapshot. Never show one in place of another that has a higher serial.
    pub fn serial(&self) -> i64 {
        self.0.serial
    }

    /// Do these once, even if the snapshot is too old to show.
    pub fn effects(&self) -> Vec<Effect> {
        self.0.effects.clone()
    }

    /// There is thinking to do: call `work` off the UI thread, unless such a call is under way.
    pub fn pending(&self) -> bool {
        self.0.pending
    }

    /// Send `Input::Tick` after this long, unless another snapshot comes first.
    pub fn tick_millis(&self) -> Option<i32> {
        self.0.tick_millis
    }

    /// When this changes, forget the drawings that have been fetched.
    pub fn art(&self) -> i32 {
        self.0.art
    }

    /// The language of every text here: `da` or `en`.
    pub fn language(&self) -> String {
        self.0.language.clone()
    }

    pub fn palette(&self) -> Palette {
        self.0.palette
    }

    /// The cloth is painted with this, and not with the palette's two colours.
    pub fn lighting(&self) -> Lighting {
        self.0.lighting
    }

    /// The text of pages, menus and questions is to be this many times as large as the system would make it.
    pub fn text_zoom(&self) -> f32 {
        self.0.text_zoom
    }

    pub fn motion(&self) -> Motion {
        self.0.motion
    }

    /// The places of the piles.
    pub fn slots(&self) -> Vec<Sprite> {
        self.0.slots.clone()
    }

    pub fn cards(&self) -> CardLayer {
        self.0.cards.clone()
    }

    /// It covers the window, and the cards below its `z`, while a pile is spread.
    pub fn veil(&self) -> Option<Veil> {
        self.0.veil
    }

    pub fn sheet(&self) -> Option<Sheet> {
        self.0.sheet.clone()
    }

    /// The arrows that point moves out, in window coordinates.
    pub fn arrows(&self) -> Vec<Layer> {
        self.0.arrows.clone()
    }

    pub fn panels(&self) -> Vec<Panel> {
        self.0.panels.clone()
    }

    pub fn captions(&self) -> Vec<Caption> {
        self.0.captions.clone()
    }

    pub fn buttons(&self) -> Vec<TableButton> {
        self.0.buttons.clone()
    }

    /// What a screen reader visits after the captions and before the buttons, in order.
    pub fn stops(&self) -> Vec<TableStop> {
        self.0.stops.clone()
    }

    /// It is there while a screen reader can skip through the stops.
    pub fn rotor_names(&self) -> Option<RotorNames> {
        self.0.rotor_names.clone()
    }

    /// A screen reader offers this from any stop.
    pub fn hint(&self) -> Option<Command> {
        self.0.hint.clone()
    }

    /// Where a swipe from the window's edge should be the table's, if the system can be asked for that.
    pub fn guarded_edges(&self) -> Vec<Frame> {
        self.0.guarded_edges.clone()
    }

    /// A finger that went down here and has lifted sends `Input::Lift` again, with where it is, each time that it moves.
    pub fn slider(&self) -> Option<Frame> {
        self.0.slider
    }

    /// The pages that are open, with the one in front last.
    pub fn pages(&self) -> Vec<OpenPage> {
        self.0.pages.clone()
    }

    pub fn question(&self) -> Option<Question> {
        self.0.question.clone()
    }

    /// Whether `Input::Back` has something to close. Otherwise the system's back leaves the app.
    pub fn catches_back(&self) -> bool {
        self.0.catches_back
    }

    /// The characters that mean something as keys, for systems that must be told in advance.
    pub fn keys(&self) -> String {
        self.0.keys.clone()
    }
}
