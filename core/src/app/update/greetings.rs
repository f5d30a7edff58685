//! What the table says once: the tip for a new player, and the news of a new day.

use crate::app::model::Model;
use crate::app::snapshot::Snapshot;
use crate::interface::{Action, Interface, Start};
use crate::session::Session;

/// Notes whether the player can see a button that leads to today's deal.
pub(super) fn note_offer_of_today(Model { session, interface }: &mut Model, snapshot: &Snapshot) {
    let Some(variant) = session.daily_to_tell_of(interface.today) else { return };
    let action = Action::Start(variant, Start::Today).token(session.revision());
    let is_in_view = interface.is_resumed && snapshot.pages.is_empty() && snapshot.question.is_none();
    if is_in_view && snapshot.buttons.iter().any(|button| button.command.action == action) {
        interface.day_offered = Some(interface.today);
    }
}

/// The news of the day is not repeated once it has been shown, and the player has moved on or left.
pub(super) fn put_away_news(session: &mut Session, interface: &Interface) {
    if session.settings().tip_seen && interface.day_offered == Some(interface.today) {
        session.change_settings(|settings| settings.day_told = Some(interface.today));
    }
}

/// A new player has enough to take in, and gets no news on the first day.
pub(super) fn put_away_greetings(session: &mut Session, interface: &Interface) {
    if !session.settings().tip_seen {
        session.change_settings(|settings| {
            settings.tip_seen = true;
            settings.day_told = Some(interface.today);
        });
    }
    put_away_news(session, interface);
}
