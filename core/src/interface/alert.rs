use crate::store::Notice;
use crate::store::format::ImportError;
use crate::text::PasteError;

/// Something that the player is told, and only has to acknowledge.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Alert {
    Saves(Notice),
    HomeScreen,
    BadLink(PasteError),
    Exported,
    NotExported,
    Imported,
    NotImported(ImportError),
}
