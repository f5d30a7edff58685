//! Alerts, and questions that must be answered before something is given up.

use super::commands::Commands;
use crate::boundary::Question;
use crate::games::Variant;
use crate::interface::{Action, Alert, Confirmation, Interface};
use crate::play::Game;
use crate::session::{Session, notice_text};
use crate::store::format::{Export, FileError, ImportError, LARGEST_EXPORT};
use crate::text::{Language, PasteError};

/// Alerts come before anything that is to be confirmed.
pub(crate) fn question(session: &Session, interface: &Interface) -> Option<Question> {
    let commands = Commands::new(session, interface);
    let words = commands.language;
    if let Some(first) = interface.alerts.first() {
        let texts: Vec<String> = interface.alerts.iter().map(|alert| alert_text(alert, words)).collect();
        let (title, cancel) = (words.say(alert_title(first)), commands.named("ok", Action::Decline));
        return Some(Question { title, text: texts.join("\n\n"), confirm: None, cancel });
    }
    let confirmation = interface.confirmation?;
    let about = |key: &str, variant: Variant| words.fill(key, [("game", words.game_name(variant).into())]);
    let (title_key, text, confirm_key) = match confirmation {
        Confirmation::GiveUp(variant, _)
            if session.state(variant).game.as_ref().is_some_and(|game| game.progress.is_replay_of_win()) =>
        {
            ("give-up-title", about("give-up-replay-text", variant), "give-up")
        }
        Confirmation::GiveUp(variant, _)
            if variant != session.variant()
                || session.settings().daily
                || session.review().is_some()
                || session.practice().is_some() =>
        {
            ("give-up-other-title", about("give-up-other-text", variant), "give-up")
        }
        Confirmation::GiveUp(variant, _) => ("give-up-title", about("give-up-text", variant), "give-up"),
        Confirmation::Reset(variant) => ("reset-title", about("reset-text", variant), "reset"),
        Confirmation::Import => {
            ("import-title", import_text(session, interface.offered_import.as_ref()?, words), "import-confirm")
        }
        Confirmation::Rivals => {
            ("rivals-title", rivals_text(session, interface.offered_import.as_ref()?, words), "rivals-take")
        }
        Confirmation::Restore(index) => {
            let wins = [("now", session.wins().into()), ("then", session.backups().get(index)?.wins.into())];
            ("restore-title", words.fill("restore-text", wins), "restore-confirm")
        }
    };
    Some(Question {
        title: words.say(title_key),
        text,
        confirm: Some(commands.named(confirm_key, Action::Confirm(confirmation))),
        cancel: match confirmation {
            Confirmation::Rivals => commands.named("rivals-keep", Action::KeepOwnGames),
            _ => commands.named("cancel", Action::Decline),
        },
    })
}

fn import_text(session: &Session, export: &Export, words: Language) -> String {
    let contents = [
        ("date", words.date(export.day).into()),
        ("games", export.saved.games_under_way().into()),
        ("wins", export.saved.wins().into()),
    ];
    let mut paragraphs = vec![words.fill("import-contents", contents), words.say("import-adds")];
    if !session.rivals(export).is_empty() {
        paragraphs.extend([rivals_text(session, export, words), words.say("import-takes-rivals")]);
    }
    paragraphs.join("\n\n")
}

/// A paragraph for each pair of games that want the same place, with what becomes of the one that isn't chosen.
fn rivals_text(session: &Session, export: &Export, words: Language) -> String {
    let paragraph = |[own, other]: [&Game; 2]| {
        let key = match own.progress.day {
            Some(_) => "rivals-daily",
            None if own.progress.deal == other.progress.deal => "rivals-same-deal",
            None => "rivals-two-deals",
        };
        let values = [
            ("game", words.game_name(own.position().variant).into()),
            ("own", words.count("moves", own.turns()).into()),
            ("other", words.count("moves", other.turns()).into()),
        ];
        words.fill(key, values)
    };
    session.rivals(export).into_iter().map(paragraph).collect::<Vec<_>>().join("\n\n")
}

fn alert_title(alert: &Alert) -> &'static str {
    match alert {
        Alert::Saves(_) => "notice-title",
        Alert::HomeScreen => "home-screen-title",
        Alert::BadLink(_) => "link-title",
        Alert::EarlyPuzzle(_) => "puzzle-early-title",
        Alert::Exported | Alert::NotExported => "export-title",
        Alert::Imported(_) => "imported-title",
        Alert::NothingNew => "nothing-new-title",
        Alert::Restored => "restored-title",
        Alert::NotImported(_) => "not-imported-title",
    }
}

fn alert_text(alert: &Alert, words: Language) -> String {
    let key = match alert {
        Alert::Saves(notice) => return notice_text(*notice, words),
        Alert::BadLink(error @ (PasteError::UnknownGame(_) | PasteError::NoPuzzle)) => {
            return words.paste_problem(error);
        }
        Alert::BadLink(_) => "link-problem",
        Alert::EarlyPuzzle(day) => return words.about_day("puzzle-early", *day),
        Alert::HomeScreen => "home-screen-text",
        Alert::Exported => "exported",
        Alert::NotExported => "not-exported",
        Alert::Imported(wins) => return words.count("imported", *wins as usize),
        Alert::NothingNew => "nothing-new",
        Alert::Restored => "restored",
        Alert::NotImported(ImportError::Foreign) => "import-foreign",
        Alert::NotImported(ImportError::ReadOnly) => "import-read-only",
        Alert::NotImported(ImportError::NoBackup) => "import-no-backup",
        Alert::NotImported(ImportError::File(FileError::Damaged)) => "import-damaged",
        Alert::NotImported(ImportError::File(FileError::Newer)) => "import-newer",
        Alert::NotImported(ImportError::File(FileError::TooLarge)) => "import-too-large",
        Alert::NotImported(ImportError::File(FileError::Unreadable)) => "import-unreadable",
    };
    words.fill(key, [("megabytes", (LARGEST_EXPORT >> 20).into())])
}
