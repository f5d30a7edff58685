//! The page for export and import.

use super::{group, link, paragraph, titled};
use crate::boundary::PageGroup;
use crate::interface::{Action, FileRequest};
use crate::view::commands::Commands;

pub(super) fn transfer(backups: u32, commands: Commands) -> Vec<PageGroup> {
    let words = commands.language;
    let row = |key: &str, request: FileRequest| {
        link(commands.named(key, Action::ChooseFile(request)), Some(words.say(&format!("{key}-detail"))))
    };
    let backup =
        |number: u32| link(commands.labelled(words.count("backup", number as usize), Action::Restore(number)), None);
    let help = (backups > 0).then(|| paragraph(words, None, "backups-help"));
    vec![
        group([paragraph(words, None, "transfer-help")]),
        group([row("export", FileRequest::Export), row("import", FileRequest::Import)]),
        titled(words, "backups", help.into_iter().chain((1..=backups).rev().map(backup))),
    ]
}
