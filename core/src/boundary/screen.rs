/// All that a shell shows after one input.
#[cfg_attr(uniffi_remote, uniffi::remote(Record))]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "browser", serde(rename_all = "camelCase"))]
#[derive(Clone, Debug, PartialEq)]
pub struct Screen {
    /// Grows with every screen. Never replace a screen by one with a lower serial.
    pub serial: i64,
    /// There is thinking to do: call `work` off the UI thread, unless such a call is under way.
    pub pending: bool,
    /// Send `Input::Tick` after this long, unless another screen comes first.
    pub tick_millis: Option<i32>,
    /// When this changes, fetch `drawings` again.
    pub art: i32,
    /// `da` or `en`: the language of every text here.
    pub language: String,
    pub palette: Palette,
    pub motion: Motion,
    pub board: Board,
    pub page: Option<Page>,
    pub question: Option<Question>,
    /// Whether `Input::Back` has something to close. Otherwise the system's back leaves the app.
    pub catches_back: bool,
    /// The characters that mean something as `Input::Key`, for systems that must be told in advance.
    pub keys: String,
    /// For a screen reader to say, once.
    pub speech: Option<String>,
    /// To play once.
    pub sound: Option<Cue>,
    pub haptic: Option<Cue>,
}

/// The colours that a shell needs beyond those on the board.
#[cfg_attr(uniffi_remote, uniffi::remote(Record))]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "browser", serde(rename_all = "camelCase"))]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Palette {
    /// Whether pages, menus and alerts are dark. The table always needs light status bar icons.
    pub dark: bool,
    /// Whether `dark` merely repeats the system's setting.
    pub follows_system: bool,
    /// The table is a gradient from top to bottom.
    pub table_top: i32,
    pub table_bottom: i32,
    pub page: i32,
    /// Behind a group of rows, a menu or an alert.
    pub surface: i32,
    pub text: i32,
    pub quiet_text: i32,
    pub accent: i32,
    pub on_accent: i32,
    pub danger: i32,
}

/// How cards move and how touches are told apart. A duration of 0 means no animation.
#[cfg_attr(uniffi_remote, uniffi::remote(Record))]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "browser", serde(rename_all = "camelCase"))]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Motion {
    pub glide_millis: i32,
    pub turn_millis: i32,
    pub shake_millis: i32,
    /// How far a card swings to each side as it shakes, three times.
    pub shake_distance: f32,
    /// How far a finger may stray and still tap.
    pub slop: f32,
    pub hold_millis: i32,
}

/// An occasion for a sound or a haptic.
#[cfg_attr(uniffi_remote, uniffi::remote(Enum))]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "browser", serde(rename_all = "camelCase"))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Place,
    Refuse,
    Suit,
    Win,
}
