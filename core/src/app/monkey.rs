//! Feeds the app arbitrary inputs, for the fuzzer and for a seeded test.

use super::{App, Solitaire};
use crate::boundary::{Command, Device, Frame, Input, Moment, PageRow, Screen};
use crate::cards::DealNumber;
use crate::games::{MistakeKind, Variant};
use crate::host::memory::Memory;
use crate::play::mistakes::FoundMistake;
use crate::play::{Game, Progress};
use crate::session::Session;
use crate::text::puzzle_link;

pub(crate) fn phone() -> Device {
    Device {
        width: 360.0,
        height: 780.0,
        inset_left: 0.0,
        inset_top: 24.0,
        inset_right: 0.0,
        inset_bottom: 16.0,
        text_scale: 1.0,
        language: "en".into(),
        dark: false,
        reduce_motion: false,
        assistive: true,
    }
}

/// What can be chosen in whatever is in front: a question, a page or the table.
pub(crate) fn commands(screen: &Screen) -> Vec<&Command> {
    if let Some(question) = &screen.question {
        return question.confirm.iter().chain([&question.cancel]).collect();
    }
    let Some(page) = &screen.page else {
        let controls = screen.board.controls.iter().filter(|control| control.enabled);
        return controls.flat_map(|control| control.menu.iter().chain([&control.command])).collect();
    };
    let rows = page.groups.iter().flat_map(|group| &group.rows).filter_map(|row| match row {
        PageRow::Link { command, .. }
        | PageRow::Flag { command, .. }
        | PageRow::Choice { command, .. }
        | PageRow::Danger { command } => Some(command),
        _ => None,
    });
    rows.chain(&page.back).chain([&page.close]).collect()
}

/// Saves a game of this deal, and a mistake in it to practise, since no monkey plays well enough to make one.
fn prepare_saves(memory: &Memory, variant: Variant, deal: DealNumber) {
    let mut session = Session::open(memory.host());
    session.deal_number(variant, deal);
    let game = Game::new(variant, Progress::new(deal));
    session.change_learning(variant, |learning| {
        learning.mistakes.note(&game, 0, &[FoundMistake::losing(0, MistakeKind::Knot.id())])
    });
}

/// A try from a review isn't saved. Nor is an exercise that is only looked at while another is under way.
fn is_table_saved(session: &Session) -> bool {
    session
        .practice()
        .is_none_or(|practice| practice.exercise().is_some() && session.settings().exercise_game.is_some())
}

/// Reads `bytes` as inputs, three bytes each. Panics if a screen loses a card, or if the save isn't the game.
/// Gives how many of the inputs changed the position.
pub fn monkey(bytes: &[u8]) -> usize {
    const ODD: [f32; 6] = [0.0, -40.0, 1e30, f32::NAN, f32::INFINITY, 1.0];
    let byte = |index: usize| bytes.get(index).copied().unwrap_or_default();
    let variant = Variant::all().nth(usize::from(byte(0)) % Variant::all().count()).unwrap_or_default();
    let (memory, mut device, mut now, mut changes) = (Memory::default(), phone(), Moment::default(), 0);
    prepare_saves(&memory, variant, DealNumber::wrapping(byte(1).into()));
    let mut app = App::on(memory.host(), phone(), Default::default());
    let mut screen = app.send(Input::Resume, now);
    let (mut earlier, mut export) = (screen.clone(), Vec::new());
    for &[kind, a, b] in bytes.as_chunks().0 {
        let scaled =
            |byte: u8, side: f32| ODD.get(usize::from(255 - byte)).copied().unwrap_or(f32::from(byte) / 250.0 * side);
        let (x, y) = (scaled(a, device.width), scaled(b, device.height));
        let pick = |commands: Vec<&Command>| {
            let command = commands.get(usize::from(a) % commands.len().max(1));
            Input::Act { action: command.map(|command| command.action.clone()).unwrap_or_default() }
        };
        now.millis = if b == 255 { i64::from(a.cast_signed()) << 56 } else { now.millis.saturating_add(b.into()) };
        let input = match kind % 32 {
            // Or most of the time would be spent in pages.
            0..=2 if screen.catches_back => Input::Back,
            0..=5 => Input::Tap { x, y },
            6 => Input::Hold { x, y },
            7..=8 => Input::Lift { x, y },
            9..=10 => Input::Release { dx: x - device.width / 2.0, dy: y - device.height / 2.0 },
            11 => Input::Cancel,
            12..=16 => pick(commands(&screen)),
            17..=21 => pick(screen.board.stops.iter().flat_map(|stop| &stop.commands).collect()),
            22 => pick(commands(&std::mem::replace(&mut earlier, screen.clone()))),
            23 => Input::Key { key: char::from(a).into(), shift: b % 2 == 0 },
            24 => Input::Submit { text: format!("{}{b}", char::from(a)) },
            25 => Input::Back,
            26 => [Input::Pause, Input::Resume, Input::Resume, Input::Tick][usize::from(a % 4)].clone(),
            27 => {
                (device.width, device.height, device.text_scale) =
                    (scaled(a, 1400.0), scaled(b, 1400.0), scaled(kind, 3.0));
                Input::Configure { device: device.clone() }
            }
            28 => {
                now.day = if b > 250 { i32::from(a.cast_signed()) << 24 } else { a.into() };
                Input::Tick
            }
            29 if a < 32 => {
                memory.set_full(false);
                app.send(Input::Pause, now);
                let is_saved = is_table_saved(&app.solitaire.lock().model.session);
                let position = app.position().filter(|_| is_saved);
                app = App::on(memory.host(), device.clone(), Default::default());
                assert!(position.is_none() || position == app.position(), "the save is not the game");
                Input::Resume
            }
            29 if a < 48 => {
                memory.set_full(b % 2 == 0);
                Input::Tick
            }
            29 if a < 64 => {
                let file = std::mem::replace(&mut export, app.export());
                let import = if b % 2 == 0 { Solitaire::offer_import } else { Solitaire::import_chosen };
                import(&app.solitaire, Some(&file));
                Input::Tick
            }
            29 if a < 72 => {
                app.open_link(&format!("#wasp/{b}"));
                Input::Tick
            }
            29 if a < 96 => {
                let game = if a % 2 == 0 { Variant::default() } else { variant };
                app.open_link(&puzzle_link("", game, now.day.saturating_add(i32::from(b % 3))));
                Input::Tick
            }
            29 if a < 144 => {
                app.solitaire.press((b > 0).then_some(Frame { x, y, width: 0.0, height: 0.0 }), i32::from(a % 3), now);
                app.solitaire.slide(x, y);
                Input::Tap { x, y }
            }
            // Only Wasp is thought through quickly enough.
            30 if app.solitaire.lock().model.session.variant() == Variant::default() => {
                app.work();
                Input::Tick
            }
            // Or it would wait for ever for a deal of some other game.
            _ if app.position().is_none() => {
                app.open_link(&format!("#{}/{}", variant.id(), u32::from(b) + 1));
                Input::Tick
            }
            _ => Input::Key { key: "d".into(), shift: false },
        };
        let before = app.position();
        screen = app.send(input, now);
        changes += usize::from(app.position() != before);
        assert!(app.details().guarded_edges.iter().all(|frame| frame.bottom().is_finite()));
        let cards = &screen.board.cards;
        // A review of a past game may show another pack than the one that is being played with.
        let pack = app.solitaire.lock().model.session.shown_game().map(|game| game.position().pack());
        assert_eq!(cards.len(), pack.map_or(0, |pack| pack.size()));
        assert!(cards.iter().zip(0..).all(|(card, id)| card.id == id && card.sprite.frame.bottom().is_finite()));
    }
    changes
}
