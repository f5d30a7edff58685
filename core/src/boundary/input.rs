/// The window and the system's settings. All lengths are in dp, which iOS calls points.
#[cfg_attr(uniffi_remote, uniffi::remote(Record))]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "browser", serde(rename_all = "camelCase"))]
#[derive(Clone, Debug, PartialEq)]
pub struct Device {
    /// The whole window, insets included.
    pub width: f32,
    pub height: f32,
    /// What system bars and cut-outs cover on each side.
    pub inset_left: f32,
    pub inset_top: f32,
    pub inset_right: f32,
    pub inset_bottom: f32,
    /// The system's text size, 1 being normal.
    pub text_scale: f32,
    /// A language tag such as `da-DK`.
    pub language: String,
    pub dark: bool,
    pub reduce_motion: bool,
    /// Whether the board should list its stops, for a screen reader or switch control.
    pub assistive: bool,
}

/// When an input happened.
#[cfg_attr(uniffi_remote, uniffi::remote(Record))]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "browser", serde(rename_all = "camelCase"))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Moment {
    /// A steady clock with any starting point.
    pub millis: i64,
    /// The local date, as days since 1970-01-01.
    pub day: i32,
}

/// What the player or the system did. Points are measured from the window's top left corner.
#[cfg_attr(uniffi_remote, uniffi::remote(Enum))]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "browser", serde(rename_all = "camelCase", tag = "kind"))]
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// The window or a system setting changed. A new size cancels a drag.
    Configure { device: Device },
    /// The app came to the foreground.
    Resume,
    /// The app is leaving the foreground. Thinking stops, and the call returns once all is saved.
    Pause,
    /// The time that `Screen::tick_millis` asked for has passed.
    Tick,
    /// A finger went down here and up again without leaving the slop.
    Tap { x: f32, y: f32 },
    /// A finger has rested here for `Motion::hold_millis`. It may still go on to lift.
    Hold { x: f32, y: f32 },
    /// A finger that went down here has left the slop. The answer marks the cards that follow it as `lifted`.
    Lift { x: f32, y: f32 },
    /// The finger let go, this far from where it went down.
    Release { dx: f32, dy: f32 },
    /// The system took the touch away, or a finger that held has left.
    Cancel,
    /// The player chose a command. `action` is an opaque token from the screen.
    Act { action: String },
    /// The player sent the text of a page's entry field.
    Submit { text: String },
    /// A hardware key: the character on it, and whether Shift was down. Control and Command make no difference.
    Key { key: String, shift: bool },
    /// The system's back gesture, or Escape.
    Back,
}
