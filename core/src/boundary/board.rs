/// Everything on the table. From the bottom: slots; cards and the veil by `z`; panels; captions; controls;
/// then cards that are lifted or travelling.
#[cfg_attr(uniffi_remote, uniffi::remote(Record))]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "browser", serde(rename_all = "camelCase"))]
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    /// Changes when other cards take over the ids. The shell then forgets its cards and makes new ones.
    pub deal: i64,
    /// Where a new card starts, showing `back`, before it travels to its place. Without it, it starts in place.
    pub origin: Option<Frame>,
    pub back: i32,
    /// The places of the piles.
    pub slots: Vec<Sprite>,
    /// In order of id.
    pub cards: Vec<BoardCard>,
    /// How long until every card is at rest.
    pub settle_millis: i32,
    /// Covers the window, and the cards below its `z`, while a pile is spread.
    pub veil: Option<Veil>,
    pub panels: Vec<Panel>,
    pub captions: Vec<Caption>,
    pub controls: Vec<Control>,
    /// What a screen reader visits after the captions and before the controls, in order.
    pub stops: Vec<Stop>,
}

/// Where a card belongs now. When that changes, it keeps its old look and `z` for `delay_millis` and then glides there.
/// When `sprite.drawing` changes to or from `Board::back` it turns over.
#[cfg_attr(uniffi_remote, uniffi::remote(Record))]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "browser", serde(rename_all = "camelCase"))]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardCard {
    /// The card's place in the order of dealing, which says nothing about its face.
    pub id: i32,
    pub sprite: Sprite,
    /// Below 1000. Higher is on top.
    pub z: i32,
    pub delay_millis: i32,
    /// It changed piles, so it glides above all cards at rest.
    pub travels: bool,
    /// It lies deep in a stack: stop drawing it after `Board::settle_millis`.
    pub covered: bool,
    /// It follows the finger: add the drag's offset. Afterwards it glides on from where it was let go.
    pub lifted: bool,
    /// When this changes to anything but 0, the card shakes.
    pub shake: i32,
}

/// A translucent cover over the window.
#[cfg_attr(uniffi_remote, uniffi::remote(Record))]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "browser", serde(rename_all = "camelCase"))]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Veil {
    pub z: i32,
    pub color: i32,
}

/// A rounded rectangle behind text.
#[cfg_attr(uniffi_remote, uniffi::remote(Record))]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "browser", serde(rename_all = "camelCase"))]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Panel {
    pub frame: Frame,
    pub color: i32,
    pub radius: f32,
}

/// Where text sits between the sides of its frame.
#[cfg_attr(uniffi_remote, uniffi::remote(Enum))]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "browser", serde(rename_all = "camelCase"))]
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Justify {
    Left,
    Center,
    Right,
}

/// Text, centred vertically in its frame, with digits of equal width. It shrinks rather than clips, but not below 12 dp.
#[cfg_attr(uniffi_remote, uniffi::remote(Record))]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "browser", serde(rename_all = "camelCase"))]
#[derive(Clone, Debug, PartialEq)]
pub struct Caption {
    pub text: String,
    pub frame: Frame,
    /// In dp: the system's text size is already in it.
    pub size: f32,
    pub lines: i32,
    pub bold: bool,
    pub color: i32,
    pub justify: Justify,
    /// Whether a screen reader stops here. It doesn't where a control or a stop says the same.
    pub spoken: bool,
}

/// Something that the player can choose. Choosing it sends `Input::Act` with `action`.
#[cfg_attr(uniffi_remote, uniffi::remote(Record))]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "browser", serde(rename_all = "camelCase"))]
#[derive(Clone, Debug, PartialEq)]
pub struct Command {
    pub label: String,
    pub action: String,
}

/// A button. Its panel is its touch area; the frames of its parts are in window coordinates too.
#[cfg_attr(uniffi_remote, uniffi::remote(Record))]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "browser", serde(rename_all = "camelCase"))]
#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    /// The label is the spoken name. No two controls of a board have the same action.
    pub command: Command,
    pub enabled: bool,
    /// If there are any, the button opens a system menu of these and sends nothing itself.
    pub menu: Vec<Command>,
    pub panel: Panel,
    /// Drawn wholly in the caption's colour.
    pub icon: Option<Sprite>,
    pub caption: Caption,
}

/// A card, a group of hidden cards or a pile, for a screen reader.
#[cfg_attr(uniffi_remote, uniffi::remote(Record))]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "browser", serde(rename_all = "camelCase"))]
#[derive(Clone, Debug, PartialEq)]
pub struct Stop {
    /// Follows a card from pile to pile, so that focus does too. A card's begins with `card`.
    pub id: String,
    /// Its pile in move notation: `1`, `2`, …, `s`, `w`, `r1`, …, `p1`, … or `f`. A review's graph has `graph`.
    pub pile: String,
    /// The part that can be seen and touched.
    pub frame: Frame,
    pub label: String,
    /// What activating it does.
    pub action: Option<String>,
    /// One named action for each legal destination.
    pub commands: Vec<Command>,
}
