//! What goes with a screen, for a shell that knows of it.

use super::art::Art;
use super::commands::Commands;
use super::geometry::frame;
use super::menus::{self, Item};
use super::pointer::pointers;
use super::{Graph, arrow, edges, pages, stops};
use crate::boundary::{Adornment, Details, Figure, OutsideLink, Rotor, Sprite, Stop};
use crate::interface::{Action, Interface, PageId, ReviewAction};
use crate::session::Session;

const ICON_SIZE: f32 = 24.0;

pub(crate) fn details(session: &Session, interface: &Interface) -> Details {
    let commands = Commands::new(session, interface);
    let repeating = match session.review() {
        Some(_) => [ReviewAction::Previous, ReviewAction::Next].map(Action::Review),
        None => [Action::Undo, Action::Redo],
    };
    let slider = session.review().map(|review| Graph::new(review, session, interface).touch_area());
    let statistics = matches!(interface.pages.last(), Some(PageId::Statistics(_)))
        .then(|| pages::page(session, interface))
        .flatten();
    let mut details = Details {
        slider,
        outside_link: outside_link(interface, commands),
        piles: Rotor::default(),
        movable_cards: Rotor::default(),
        hint: session
            .played_position()
            .filter(|position| !position.is_won())
            .map(|_| commands.named("hint", Action::Hint)),
        tiled_groups: statistics.map(|page| pages::tiled_groups(&page)).unwrap_or_default(),
        repeating: repeating.map(|action| commands.token(action)).to_vec(),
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
    if let Some(game) = session.shown_game().filter(|_| interface.pages.is_empty() && interface.spread.is_none()) {
        let (table, position) = (super::table(session, interface), game.position());
        let arrows = pointers(session).into_iter().filter_map(|pointer| arrow::arrow(&table, position, pointer));
        if interface.device.assistive && session.review().is_none() {
            [details.piles, details.movable_cards] =
                rotors(stops::stops(&table, game, interface.selection, commands), commands);
        }
        details.arrow = arrows.flatten().collect();
        details.guarded_edges = slider
            .map_or_else(|| edges::guarded_edges(&table, position, interface.device.width), |slider| vec![slider]);
    }
    details
}

/// A browser is on the site already.
fn outside_link(interface: &Interface, commands: Commands) -> Option<OutsideLink> {
    let site = interface
        .platform
        .site()
        .filter(|_| interface.pages.last() == Some(&PageId::Privacy) && interface.platform.browser.is_none())?;
    Some(OutsideLink {
        label: commands.language.say("privacy-link"),
        address: format!("{}/privacy.html", site.trim_end_matches('/')),
    })
}

fn rotors(stops: Vec<Stop>, commands: Commands) -> [Rotor; 2] {
    let tops = stops.chunk_by(|a, b| a.pile == b.pile).filter_map(<[Stop]>::last);
    // The waste also offers to show its cards, which is no move.
    let spread = commands.token(Action::SpreadWaste);
    let movable = stops.iter().filter(|stop| stop.commands.iter().any(|command| command.action != spread));
    let rotor = |key: &str, stops: Vec<&Stop>| Rotor {
        label: commands.language.say(key),
        stops: stops.into_iter().map(|stop| stop.id.clone()).collect(),
    };
    [rotor("rotor-piles", tops.collect()), rotor("rotor-movable", movable.collect())]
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
