/// The cards on the table, and what their motion needs.
#[cfg_attr(uniffi_remote, uniffi::remote(Record))]
#[cfg_attr(feature = "browser", derive(serde::Serialize, ts_rs::TS))]
#[cfg_attr(feature = "browser", serde(rename_all = "camelCase"))]
#[derive(Clone, Debug, PartialEq)]
pub struct CardLayer {
    /// Changes when other cards take over the ids. The shell then forgets its cards and makes new ones.
    pub deal: i64,
    /// Where a new card starts, showing `back`, before it travels to its place. Without it, it starts in place.
    pub origin: Option<Frame>,
    /// The drawing of a card's back.
    pub back: i32,
    /// In order of id.
    pub cards: Vec<BoardCard>,
    /// How long it is until every card is at rest.
    pub settle_millis: i32,
}

/// The light on the cloth: a round gradient from `lit` at the point (`x`, `y`) to `shaded` at `radius` from it, which is
/// at the window's furthest corner.
#[cfg_attr(uniffi_remote, uniffi::remote(Record))]
#[cfg_attr(feature = "browser", derive(serde::Serialize, ts_rs::TS))]
#[cfg_attr(feature = "browser", serde(rename_all = "camelCase"))]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lighting {
    pub x: f32,
    pub y: f32,
    pub radius: f32,
    pub lit: i32,
    pub shaded: i32,
}

/// A scene that stands in place of the cards, such as the home screen.
///
/// While there is one, no slot or card is drawn. The panels, captions and buttons lie on a surface of this height, which
/// scrolls over the cloth if it is higher than the window.
#[cfg_attr(uniffi_remote, uniffi::remote(Record))]
#[cfg_attr(feature = "browser", derive(serde::Serialize, ts_rs::TS))]
#[cfg_attr(feature = "browser", serde(rename_all = "camelCase"))]
#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    /// Changes when this is another sheet, which starts at its top.
    pub id: String,
    pub height: f32,
}

/// What shows under a mouse. It lies above all else on the table, and takes no clicks.
#[cfg_attr(uniffi_remote, uniffi::remote(Record))]
#[cfg_attr(feature = "browser", derive(serde::Serialize, ts_rs::TS))]
#[cfg_attr(feature = "browser", serde(rename_all = "camelCase"))]
#[derive(Clone, Debug, PartialEq)]
pub struct Hover {
    /// The pointer's shape outside the buttons: `arrow`, `hand`, `grab` or `grabbing`. Take any other as `arrow`.
    pub pointer: String,
    /// The light on the cards that a click would move, and what is behind a tooltip.
    pub panels: Vec<Panel>,
    pub captions: Vec<Caption>,
}

/// A button on the table. Its panel is its touch area, and the frames of its parts are in window coordinates too.
#[cfg_attr(uniffi_remote, uniffi::remote(Record))]
#[cfg_attr(feature = "browser", derive(serde::Serialize, ts_rs::TS))]
#[cfg_attr(feature = "browser", serde(rename_all = "camelCase"))]
#[derive(Clone, Debug, PartialEq)]
pub struct TableButton {
    /// The label is the spoken name. No two buttons of a snapshot have the same action.
    pub command: Command,
    pub enabled: bool,
    /// If there are any items, the button opens a system menu of them and sends nothing itself.
    pub menu: Vec<MenuItem>,
    pub panel: Panel,
    /// It is drawn wholly in the caption's colour.
    pub icon: Option<Sprite>,
    /// It is drawn in its own colours.
    pub picture: Option<Sprite>,
    pub caption: Caption,
    /// Further texts on the button.
    pub details: Vec<Caption>,
    /// The button repeats while it is held. Letting go of one that has repeated adds no press.
    pub repetition: Option<Repetition>,
}

/// The pace of a button that is held.
#[cfg_attr(uniffi_remote, uniffi::remote(Record))]
#[cfg_attr(feature = "browser", derive(serde::Serialize, ts_rs::TS))]
#[cfg_attr(feature = "browser", serde(rename_all = "camelCase"))]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Repetition {
    /// How long the button must be held before it first acts.
    pub delay_millis: i32,
    pub interval_millis: i32,
}

/// One item of a button's menu.
#[cfg_attr(uniffi_remote, uniffi::remote(Record))]
#[cfg_attr(feature = "browser", derive(serde::Serialize, ts_rs::TS))]
#[cfg_attr(feature = "browser", serde(rename_all = "camelCase"))]
#[derive(Clone, Debug, PartialEq)]
pub struct MenuItem {
    pub command: Command,
    pub icon: Figure,
    /// An item that isn't enabled is dimmed, and its action does nothing.
    pub enabled: bool,
    /// A line goes above the item.
    pub starts_group: bool,
}

/// A card, a group of hidden cards or a pile, for a screen reader or a keyboard.
#[cfg_attr(uniffi_remote, uniffi::remote(Record))]
#[cfg_attr(feature = "browser", derive(serde::Serialize, ts_rs::TS))]
#[cfg_attr(feature = "browser", serde(rename_all = "camelCase"))]
#[derive(Clone, Debug, PartialEq)]
pub struct TableStop {
    /// It follows a card from pile to pile, so that the focus does too. A card's id begins with `card`.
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
    /// A screen reader that skips from pile to pile stops here.
    pub is_pile_top: bool,
    /// A screen reader that skips among the cards that can move stops here.
    pub can_move: bool,
}

/// The names of the two ways in which a screen reader can skip through the stops.
#[cfg_attr(uniffi_remote, uniffi::remote(Record))]
#[cfg_attr(feature = "browser", derive(serde::Serialize, ts_rs::TS))]
#[cfg_attr(feature = "browser", serde(rename_all = "camelCase"))]
#[derive(Clone, Debug, PartialEq)]
pub struct RotorNames {
    pub piles: String,
    pub movable_cards: String,
}

/// A scrolling page in front of the table, made of the system's own lists and switches.
#[cfg_attr(uniffi_remote, uniffi::remote(Record))]
#[cfg_attr(feature = "browser", derive(serde::Serialize, ts_rs::TS))]
#[cfg_attr(feature = "browser", serde(rename_all = "camelCase"))]
#[derive(Clone, Debug, PartialEq)]
pub struct OpenPage {
    /// Changes when this is another page, which starts at its top.
    pub id: String,
    pub title: String,
    /// Leads to the page that opened this one.
    pub back: Option<Command>,
    /// Leads to the table. Swiping the page away does the same.
    pub close: Command,
    pub groups: Vec<ItemGroup>,
    /// A link for the foot of the page, where an app store asks for it.
    pub outside_link: Option<OutsideLink>,
}

/// Items of a page that belong together.
#[cfg_attr(uniffi_remote, uniffi::remote(Record))]
#[cfg_attr(feature = "browser", derive(serde::Serialize, ts_rs::TS))]
#[cfg_attr(feature = "browser", serde(rename_all = "camelCase"))]
#[derive(Clone, Debug, PartialEq)]
pub struct ItemGroup {
    pub title: Option<String>,
    pub items: Vec<PageItem>,
    /// The items are all facts, and are best shown as tiles.
    pub is_tiled: bool,
}

/// A row of a page, with what goes with it.
#[cfg_attr(uniffi_remote, uniffi::remote(Record))]
#[cfg_attr(feature = "browser", derive(serde::Serialize, ts_rs::TS))]
#[cfg_attr(feature = "browser", serde(rename_all = "camelCase"))]
#[derive(Clone, Debug, PartialEq)]
pub struct PageItem {
    pub row: PageRow,
    /// For a `Choice`, a picture of what it gives.
    pub sample: Option<Figure>,
}

/// Something that a shell is to do once. A shell ignores a kind that it doesn't know, so more kinds can be added.
///
/// | `kind` | `value` | The shell |
/// |---|---|---|
/// | `speak` | A text | Has a screen reader say it |
/// | `sound` | The name of a sound | Plays what `sound` gives for that name |
/// | `haptic` | `place`, `refuse`, `suit` or `win` | Makes the phone tap the hand. It takes any other name as `place`. |
/// | `export` | A file name to suggest | Has `export_file` saved where the player chooses, and calls `export_ended` if it can tell how that went |
/// | `import` | Empty | Gives the file that the player chooses to `import_chosen_file` |
#[cfg_attr(uniffi_remote, uniffi::remote(Record))]
#[cfg_attr(feature = "browser", derive(serde::Serialize, ts_rs::TS))]
#[derive(Clone, Debug, PartialEq)]
pub struct Effect {
    pub kind: String,
    pub value: String,
}
