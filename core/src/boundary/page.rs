/// A scrolling page in front of the table, made of the system's own lists and switches.
#[cfg_attr(uniffi_remote, uniffi::remote(Record))]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "browser", serde(rename_all = "camelCase"))]
#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    /// Changes when this is another page, which starts at its top.
    pub id: String,
    pub title: String,
    /// Leads to the page that opened this one.
    pub back: Option<Command>,
    /// Leads to the table. Swiping the page away does the same.
    pub close: Command,
    pub groups: Vec<PageGroup>,
}

/// Rows that belong together.
#[cfg_attr(uniffi_remote, uniffi::remote(Record))]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "browser", serde(rename_all = "camelCase"))]
#[derive(Clone, Debug, PartialEq)]
pub struct PageGroup {
    pub title: Option<String>,
    pub rows: Vec<PageRow>,
}

/// One row of a page.
#[cfg_attr(uniffi_remote, uniffi::remote(Enum))]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "browser", serde(rename_all = "camelCase", tag = "kind"))]
#[derive(Clone, Debug, PartialEq)]
pub enum PageRow {
    /// Running text, under a bold lead if there is one.
    Paragraph { lead: Option<String>, text: String },
    /// A picture with a text below that says the same in words.
    Illustration { figure: Figure, text: String },
    /// A row that leads somewhere: a picture, then the label over the detail over a badge in the accent colour.
    Link { command: Command, detail: Option<String>, badge: Option<String>, figure: Option<Figure> },
    /// A switch. The command flips it.
    Flag { command: Command, detail: Option<String>, on: bool },
    /// One of a group's alternatives.
    Choice { command: Command, detail: Option<String>, chosen: bool },
    /// A name and its value.
    Fact { label: String, value: String },
    /// A one-line text field whose button, or return key, sends `Input::Submit`. The shell keeps what is typed.
    /// The field gets the focus, and its `problem` is hidden once the text is edited.
    Entry { label: String, button: String, problem: Option<String> },
    /// A button that hands `text` to the system's share sheet.
    Share { label: String, text: String },
    /// A button that removes something.
    Danger { command: Command },
}

/// A system alert, in front of the table or the page.
#[cfg_attr(uniffi_remote, uniffi::remote(Record))]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "browser", serde(rename_all = "camelCase"))]
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub title: String,
    pub text: String,
    /// The answer that gives something up. A mere notice has none.
    pub confirm: Option<Command>,
    pub cancel: Command,
}
