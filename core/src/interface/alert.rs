use crate::store::Notice;
use crate::store::format::ImportError;
use crate::text::PasteError;

/// Something that the player is told, and only has to acknowledge.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Alert {
    Saves(Notice),
    HomeScreen,
    BadLink(PasteError),
    /// A link has led to the puzzle of this day, which is still to come.
    EarlyPuzzle(i32),
    Exported,
    NotExported,
    /// The import has added this many wins.
    Imported(u32),
    /// The file had nothing that wasn't here.
    NothingNew,
    Restored,
    NotImported(ImportError),
}
