//! What goes with a screen, for a shell that knows of it.

use super::art::Art;
use super::commands::Commands;
use super::geometry::frame;
use super::menus::{self, Item};
use super::{arrow, edges, pages};
use crate::boundary::{Adornment, Details, Figure, Sprite};
use crate::interface::{Action, Interface, PageId};
use crate::session::Session;

const ICON_SIZE: f32 = 24.0;

pub(crate) fn details(session: &Session, interface: &Interface) -> Details {
    let commands = Commands::new(session, interface);
    let mut details = Details {
        repeating: [Action::Undo, Action::Redo].map(|action| commands.token(action)).to_vec(),
        repeat_after_millis: 450,
        repeat_millis: 220,
        adornments: Vec::new(),
        arrow: Vec::new(),
        guarded_edges: Vec::new(),
    };
    if interface.pages.last() == Some(&PageId::Settings) {
        details.adornments.extend(pages::samples().map(|(change, figure)| Adornment {
            action: commands.token(Action::Change(change)),
            figure,
            enabled: true,
            starts_group: false,
        }));
    }
    let items = menus::main_menu(session).into_iter().chain(menus::new_menu(session, interface.today));
    details.adornments.extend(items.filter(|_| interface.pages.is_empty()).map(|item| adornment(&item, commands)));
    if let Some(position) = session.position().filter(|_| interface.pages.is_empty() && interface.spread.is_none()) {
        let table = super::table(session, interface);
        details.arrow = session.hinted_move().and_then(|next| arrow::arrow(&table, position, next)).unwrap_or_default();
        details.guarded_edges = edges::guarded_edges(&table, position, interface.device.width);
    }
    details
}

fn adornment(item: &Item, commands: Commands) -> Adornment {
    let icon =
        Sprite { frame: frame(0.0, 0.0, ICON_SIZE, ICON_SIZE), drawing: Art::Icon(item.icon).index(), overlay: None };
    Adornment {
        action: commands.token(item.action),
        figure: Figure { width: ICON_SIZE, height: ICON_SIZE, sprites: vec![icon] },
        enabled: item.is_enabled,
        starts_group: item.starts_group,
    }
}
