//! What has gone wrong, in the player's language: a folder that can't be opened, a refusal, or trouble with the saves.

use crate::cards::Violation;
use crate::host::StorageNotice;
use crate::host::files::FolderError;
use crate::play::{MOST_MOVES, Refusal};
use crate::store::{Document, LARGEST_FILE, MEBIBYTE, Notice, Recovery};
use crate::text::Language;
use std::path::Path;

/// The data folder can't be used. It reads as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct OpenError(String);

pub(crate) fn open_error(error: FolderError, folder: &Path, language: Language) -> OpenError {
    let key = match error {
        FolderError::NotAFolder => "open-not-a-folder",
        FolderError::InUse => "open-in-use",
        FolderError::NoThread => "open-no-thread",
    };
    OpenError(language.fill(key, [("folder", folder.display().to_string().into())]))
}

/// Returns `None` where there is nothing that the player could do about it.
pub(crate) fn refusal_text(refusal: Refusal, language: Language) -> Option<String> {
    Some(match refusal {
        Refusal::Illegal(_, Violation::ColumnEmpty) => language.say("stock-needs-columns"),
        Refusal::Illegal(_, Violation::StockEmpty) => language.say("stock-empty"),
        Refusal::Illegal(_, Violation::NoPassLeft) => language.say("stock-no-pass-left"),
        Refusal::NoPlace(card) => language.fill("said-no-move", [("card", language.card_name(card).into())]),
        Refusal::NotInLesson(_) => language.say("lesson-other-move"),
        Refusal::TooLong => language.count("notice-too-long", MOST_MOVES),
        Refusal::NothingToUndo => language.say("nothing-to-undo"),
        Refusal::NothingToRedo => language.say("nothing-to-redo"),
        Refusal::Illegal(..) | Refusal::WrongPlace(..) | Refusal::FaceDown(_) | Refusal::NoGame => return None,
    })
}

pub(crate) fn notice_text(notice: Notice, language: Language) -> String {
    let (document, recovery) = match notice {
        Notice::Loading(document, recovery) => (document, recovery),
        Notice::Storage(StorageNotice::PartlyUnread) => return language.say("notice-partly-unread"),
        Notice::Storage(StorageNotice::Forked) => return language.say("notice-forked"),
        Notice::CannotSave => return language.say("notice-cannot-save"),
    };
    let what = match document {
        Document::Variant(variant) => language.game_name(variant),
        Document::Archive(variant) => language.fill("what-history", [("game", language.game_name(variant).into())]),
        Document::Learning(variant) => language.fill("what-learning", [("game", language.game_name(variant).into())]),
        Document::Statistics => language.say("what-statistics"),
        Document::Settings => language.say("what-settings"),
    };
    let key = match recovery {
        Recovery::Mended => "notice-mended",
        Recovery::Salvaged => "notice-salvaged",
        Recovery::Ruined => "notice-ruined",
        Recovery::TooLarge => "notice-too-large",
        Recovery::Newer => "notice-newer",
        Recovery::Unreadable => "notice-unreadable",
    };
    let megabytes = LARGEST_FILE / MEBIBYTE;
    language.fill(key, [("what", what.into()), ("megabytes", megabytes.into()), ("moves", MOST_MOVES.into())])
}
