/// What goes with a screen, beyond what `Screen` holds. A shell that ignores it can still be played.
#[cfg_attr(uniffi_remote, uniffi::remote(Record))]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "browser", serde(rename_all = "camelCase"))]
#[derive(Clone, Debug, PartialEq)]
pub struct Details {
    /// The actions of the screen's controls that repeat while they are held: first after one time, and then at the other.
    pub repeating: Vec<String>,
    pub repeat_after_millis: i32,
    pub repeat_millis: i32,
    pub adornments: Vec<Adornment>,
    /// To draw in window coordinates, above the cards at rest.
    pub arrow: Vec<Layer>,
    /// Where a swipe from the window's edge should be the table's, if the system can be asked for that.
    pub guarded_edges: Vec<Frame>,
    /// A finger that went down here and has lifted sends `Input::Lift` again, with where it is, each time that it moves.
    pub slider: Option<Frame>,
    /// The indices of the page's groups whose rows, all facts, are best shown as tiles.
    pub tiled_groups: Vec<i32>,
    /// To offer at the foot of the page, where a store asks for it.
    pub outside_link: Option<OutsideLink>,
    /// Ways for a screen reader to skip through the stops: to each pile's top, and to each card that can move.
    pub piles: Rotor,
    pub movable_cards: Rotor,
    /// For a screen reader to offer from any stop.
    pub hint: Option<Command>,
}

/// A page on the web.
#[cfg_attr(uniffi_remote, uniffi::remote(Record))]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "browser", serde(rename_all = "camelCase"))]
#[derive(Clone, Debug, PartialEq)]
pub struct OutsideLink {
    pub label: String,
    pub address: String,
}

/// Some of the board's stops, by their ids.
#[cfg_attr(uniffi_remote, uniffi::remote(Record))]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "browser", serde(rename_all = "camelCase"))]
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rotor {
    pub label: String,
    pub stops: Vec<String>,
}

/// What goes with the menu item or the choice that has this action.
#[cfg_attr(uniffi_remote, uniffi::remote(Record))]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "browser", serde(rename_all = "camelCase"))]
#[derive(Clone, Debug, PartialEq)]
pub struct Adornment {
    pub action: String,
    /// An item's icon, or a sample of a choice.
    pub figure: Figure,
    /// An item that isn't enabled is dimmed. Its action does nothing.
    pub enabled: bool,
    /// A line goes above the item.
    pub starts_group: bool,
}
