//! The pages for export and import.

use super::{group, link, paragraph, titled};
use crate::boundary::{PageGroup, PageRow};
use crate::interface::{Action, FileRequest, PageId};
use crate::store::Backup;
use crate::text::Language;
use crate::view::commands::Commands;

pub(super) fn transfer(backups: &[Backup], commands: Commands) -> Vec<PageGroup> {
    let words = commands.language;
    let row = |key: &str, request: FileRequest| {
        link(commands.named(key, Action::ChooseFile(request)), Some(words.say(&format!("{key}-detail"))))
    };
    let backup_row = |(index, backup): (usize, &Backup)| {
        let command = commands.labelled(name(backup, words), Action::Open(PageId::Backup(index)));
        link(command, Some(detail(backup, words)))
    };
    let help = (!backups.is_empty()).then(|| paragraph(words, None, "backups-help"));
    vec![
        group([paragraph(words, None, "transfer-help")]),
        group([row("export", FileRequest::Export), row("import", FileRequest::Import)]),
        titled(words, "backups", help.into_iter().chain(backups.iter().enumerate().map(backup_row))),
    ]
}

pub(super) fn backup(index: usize, backup: &Backup, commands: Commands) -> Vec<PageGroup> {
    let words = commands.language;
    let add = commands.named("backup-add", Action::AddBackup(index));
    vec![
        group([PageRow::Paragraph { lead: Some(name(backup, words)), text: detail(backup, words) }]),
        group([link(add, Some(words.say("backup-add-detail")))]),
        group([PageRow::Danger { command: commands.named("backup-restore", Action::Restore(index)) }]),
    ]
}

fn name(backup: &Backup, words: Language) -> String {
    words.fill("backup", [("date", words.date(backup.day).into()), ("wins", backup.wins.into())])
}

fn detail(backup: &Backup, words: Language) -> String {
    let key = if backup.is_in_slot() { "backup-detail" } else { "backup-kept-detail" };
    words.fill(key, [("number", backup.number.into()), ("games", backup.games_under_way.into())])
}
