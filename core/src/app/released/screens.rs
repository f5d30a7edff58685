//! A snapshot as the released `Screen` and `Details`.

use crate::app::effects::{HAPTIC, SOUND, SPEAK, cue_named};
use crate::app::snapshot::Snapshot;
use crate::boundary::{
    Adornment, Board, CardLayer, Control, Details, OpenPage, Page, PageGroup, PageItem, PageRow, Rotor, Screen, Stop,
    TableButton, TableStop,
};
use crate::view::REPETITION;

pub(super) fn screen(mut snapshot: Snapshot) -> Screen {
    let effects = snapshot.effects;
    let value_of = |kind: &str| effects.iter().find(|effect| effect.kind == kind).map(|effect| effect.value.as_str());
    let CardLayer { deal, origin, back, mut cards, settle_millis } = snapshot.cards;
    if snapshot.sheet.is_some() {
        // A screen has no sheet, so the cards are put out of sight and the buttons' pictures take the place of the slots.
        cards.iter_mut().for_each(|card| card.covered = true);
        snapshot.slots = snapshot.buttons.iter().filter_map(|button| button.picture).collect();
    }
    snapshot.captions.extend(snapshot.buttons.iter().flat_map(|button| button.details.clone()));
    Screen {
        serial: snapshot.serial,
        pending: snapshot.pending,
        tick_millis: snapshot.tick_millis,
        art: snapshot.art,
        language: snapshot.language,
        palette: snapshot.palette,
        motion: snapshot.motion,
        board: Board {
            deal,
            origin,
            back,
            slots: snapshot.slots,
            cards,
            settle_millis,
            veil: snapshot.veil,
            panels: snapshot.panels,
            captions: snapshot.captions,
            controls: snapshot.buttons.into_iter().map(control).collect(),
            stops: snapshot.stops.into_iter().map(stop).collect(),
        },
        page: snapshot.pages.pop().map(page),
        question: snapshot.question,
        catches_back: snapshot.catches_back,
        keys: snapshot.keys,
        speech: value_of(SPEAK).map(str::to_owned),
        sound: value_of(SOUND).and_then(cue_named),
        haptic: value_of(HAPTIC).and_then(cue_named),
    }
}

fn control(TableButton { command, enabled, menu, panel, icon, caption, .. }: TableButton) -> Control {
    Control { command, enabled, menu: menu.into_iter().map(|item| item.command).collect(), panel, icon, caption }
}

fn stop(TableStop { id, pile, frame, label, action, commands, .. }: TableStop) -> Stop {
    Stop { id, pile, frame, label, action, commands }
}

pub(super) fn page(OpenPage { id, title, back, close, groups, .. }: OpenPage) -> Page {
    let groups = groups
        .into_iter()
        .map(|group| PageGroup { title: group.title, rows: group.items.into_iter().map(|item| item.row).collect() });
    Page { id, title, back, close, groups: groups.collect() }
}

pub(super) fn details(snapshot: Snapshot) -> Details {
    let front = snapshot.pages.last();
    // Undo has always come before Redo in this list.
    let repeating = snapshot.buttons.iter().rev().filter(|button| button.repetition.is_some());
    let groups = (0..).zip(front.iter().flat_map(|page| &page.groups));
    let rotor = |label: &str, is_among: fn(&TableStop) -> bool| Rotor {
        label: label.to_owned(),
        stops: snapshot.stops.iter().filter(|stop| is_among(stop)).map(|stop| stop.id.clone()).collect(),
    };
    let names = snapshot.rotor_names.as_ref();
    Details {
        repeating: repeating.map(|button| button.command.action.clone()).collect(),
        repeat_after_millis: REPETITION.delay_millis,
        repeat_millis: REPETITION.interval_millis,
        adornments: front.map_or_else(|| menu_adornments(&snapshot.buttons), sample_adornments),
        tiled_groups: groups.filter(|(_, group)| group.is_tiled).map(|(index, _)| index).collect(),
        outside_link: front.and_then(|page| page.outside_link.clone()),
        piles: names.map(|names| rotor(&names.piles, |stop| stop.is_pile_top)).unwrap_or_default(),
        movable_cards: names.map(|names| rotor(&names.movable_cards, |stop| stop.can_move)).unwrap_or_default(),
        arrow: snapshot.arrows,
        guarded_edges: snapshot.guarded_edges,
        slider: snapshot.slider,
        hint: snapshot.hint,
    }
}

fn menu_adornments(buttons: &[TableButton]) -> Vec<Adornment> {
    let items = buttons.iter().flat_map(|button| &button.menu);
    let adornments = items.map(|item| Adornment {
        action: item.command.action.clone(),
        figure: item.icon.clone(),
        enabled: item.enabled,
        starts_group: item.starts_group,
    });
    adornments.collect()
}

fn sample_adornments(page: &OpenPage) -> Vec<Adornment> {
    let adornment = |item: &PageItem| {
        let PageRow::Choice { command, .. } = &item.row else { return None };
        Some(Adornment {
            action: command.action.clone(),
            figure: item.sample.clone()?,
            enabled: true,
            starts_group: false,
        })
    };
    page.groups.iter().flat_map(|group| &group.items).filter_map(adornment).collect()
}
