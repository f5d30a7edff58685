use super::commands::Commands;
use crate::boundary::Question;
use crate::interface::{Action, Confirmation, Interface, Start};
use crate::session::{Session, notice_text};

/// Notices come before anything that is to be confirmed.
pub(crate) fn question(session: &Session, interface: &Interface) -> Option<Question> {
    let commands = Commands::new(session, interface);
    let words = commands.language;
    if !interface.notices.is_empty() {
        let texts: Vec<String> = interface.notices.iter().map(|&notice| notice_text(notice, words)).collect();
        let (title, cancel) = (words.say("notice-title"), commands.named("ok", Action::Decline));
        return Some(Question { title, text: texts.join("\n\n"), confirm: None, cancel });
    }
    let confirmation = interface.confirmation?;
    let (variant, title, text, confirm) = match confirmation {
        Confirmation::GiveUp(variant, Start::Daily) => {
            (variant, "give-up-other-title", "give-up-daily-text", "give-up")
        }
        Confirmation::GiveUp(variant, _) if variant != session.variant() || session.settings().daily => {
            (variant, "give-up-other-title", "give-up-other-text", "give-up")
        }
        Confirmation::GiveUp(variant, _) => (variant, "give-up-title", "give-up-text", "give-up"),
        Confirmation::Reset(variant) => (variant, "reset-title", "reset-text", "reset"),
    };
    Some(Question {
        title: words.say(title),
        text: words.fill(text, [("game", words.game_name(variant).into())]),
        confirm: Some(commands.named(confirm, Action::Confirm(confirmation))),
        cancel: commands.named("cancel", Action::Decline),
    })
}
