//! Setting the model up, and shutting it off from the saves.

use crate::app::model::Model;
use crate::boundary::Device;
use crate::games::Variant;
use crate::host::Host;
use crate::interface::{Animation, Interface, Platform};
use crate::session::Session;

pub(in crate::app) fn open(host: Host, device: Device, platform: Platform) -> Model {
    let (mut session, mut interface) = (Session::open(host), Interface::new(device, platform));
    session.reopen_exercise();
    match session.position() {
        None => {
            session.deal_anew(session.variant());
        }
        Some(position) if position.is_won() => interface.animation = Animation::win(position),
        Some(_) => {}
    }
    interface.keep_pace(session.settings());
    Model { session, interface }
}

pub(in crate::app) fn offer_welcome(Model { session, interface }: &mut Model) {
    let is_new = |variant: Variant| session.state(variant).game.is_none() && !session.state(variant).is_played();
    interface.is_welcoming = Variant::all().all(is_new) && !session.settings().tip_seen && session.practice().is_none();
}

pub(in crate::app) fn offer_files(model: &mut Model) {
    model.interface.platform.has_files = true;
}

/// After a panic the model may be half changed, so it must not reach the saves.
pub(in crate::app) fn stop_saving(model: &mut Model) {
    model.session.stop_saving();
}
