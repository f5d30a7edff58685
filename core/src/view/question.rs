//! Alerts, and questions that must be answered before something is given up.

use super::commands::Commands;
use crate::boundary::Question;
use crate::interface::{Action, Alert, Confirmation, Interface};
use crate::rules::Variant;
use crate::session::{Session, notice_text};
use crate::store::LARGEST_FILE;
use crate::store::format::{Export, FileError, ImportError};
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
    let (title, text, confirm) = match confirmation {
        Confirmation::GiveUp(variant, _)
            if session.state(variant).game(false).is_some_and(|game| game.progress.is_uncounted()) =>
        {
            ("give-up-title", about("give-up-replay-text", variant), "give-up")
        }
        Confirmation::GiveUp(variant, _)
            if variant != session.variant() || session.settings().daily || session.review().is_some() =>
        {
            ("give-up-other-title", about("give-up-other-text", variant), "give-up")
        }
        Confirmation::GiveUp(variant, _) => ("give-up-title", about("give-up-text", variant), "give-up"),
        Confirmation::Reset(variant) => ("reset-title", about("reset-text", variant), "reset"),
        Confirmation::Import => {
            ("import-title", import_text(session, interface.offered_import.as_ref()?, words), "import-confirm")
        }
    };
    Some(Question {
        title: words.say(title),
        text,
        confirm: Some(commands.named(confirm, Action::Confirm(confirmation))),
        cancel: commands.named("cancel", Action::Decline),
    })
}

fn import_text(session: &Session, export: &Export, words: Language) -> String {
    let states = &export.saved.variants;
    let under_way =
        states.iter().flat_map(|state| state.game.iter().chain(&state.daily)).filter(|game| game.is_under_way());
    let wins = states.iter().fold(0_u32, |wins, state| wins.saturating_add(state.record.won));
    let contents =
        [("date", words.date(export.day).into()), ("games", under_way.count().into()), ("wins", wins.into())];
    let replaced: Vec<String> = session.replaced_by(export).into_iter().map(|game| words.game_name(game)).collect();
    let effect = if replaced.is_empty() {
        words.say("import-adds")
    } else {
        words.fill("import-replaces", [("games", words.list(&replaced).into())])
    };
    words.fill("import-contents", contents) + "\n\n" + &effect
}

fn alert_title(alert: &Alert) -> &'static str {
    match alert {
        Alert::Saves(_) => "notice-title",
        Alert::HomeScreen => "home-screen-title",
        Alert::BadLink(_) => "link-title",
        Alert::Exported | Alert::NotExported => "export-title",
        Alert::Imported => "imported-title",
        Alert::NotImported(_) => "not-imported-title",
    }
}

fn alert_text(alert: &Alert, words: Language) -> String {
    let key = match alert {
        Alert::Saves(notice) => return notice_text(*notice, words),
        Alert::BadLink(error @ PasteError::UnknownGame(_)) => return words.paste_problem(error),
        Alert::BadLink(_) => "link-problem",
        Alert::HomeScreen => "home-screen-text",
        Alert::Exported => "exported",
        Alert::NotExported => "not-exported",
        Alert::Imported => "imported",
        Alert::NotImported(ImportError::Foreign) => "import-foreign",
        Alert::NotImported(ImportError::NoBackup) => "import-no-backup",
        Alert::NotImported(ImportError::File(FileError::Damaged)) => "import-damaged",
        Alert::NotImported(ImportError::File(FileError::Newer)) => "import-newer",
        Alert::NotImported(ImportError::File(FileError::TooLarge)) => "import-too-large",
        Alert::NotImported(ImportError::File(FileError::Unreadable)) => "import-unreadable",
    };
    words.fill(key, [("megabytes", (LARGEST_FILE >> 20).into())])
}
