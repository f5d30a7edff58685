//! A program written against the Rust API of release 1b74e5b. It must build and pass, unedited, with every later one.

#![cfg(test)]

use kabale_core::{
    App, Board, BoardCard, Caption, Command, Control, Cue, DealNumber, DealNumberError, Device, Drawing, Figure, Frame,
    Input, Justify, Layer, MOST_MOVES, Moment, Motion, Move, MoveError, Notation, OpenError, Page, PageGroup, PageRow,
    Palette, Panel, PathStep, Position, Question, Reply, Screen, Sprite, Stats, Status, Stop, Terminal, UnknownGame,
    Variant, Veil, Verdict, solve,
};
use serde::{Serialize, de::DeserializeOwned};
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::Path;
use std::time::Duration;

const FRAME: Frame = Frame { x: 1.0, y: 2.0, width: 3.0, height: 4.0 };
const SPRITE: Sprite = Sprite { frame: FRAME, drawing: 1_i32, overlay: Some(2_i32) };
const PANEL: Panel = Panel { frame: FRAME, color: -1_i32, radius: 2.0_f32 };

fn text() -> String {
    "text".to_owned()
}

fn command() -> Command {
    Command { label: text(), action: text() }
}

fn caption(justify: Justify) -> Caption {
    Caption { text: text(), frame: FRAME, size: 12.0, lines: 1_i32, bold: true, color: -1, justify, spoken: true }
}

fn device() -> Device {
    Device {
        width: 360.0_f32,
        height: 780.0_f32,
        inset_left: 0.0_f32,
        inset_top: 24.0_f32,
        inset_right: 0.0_f32,
        inset_bottom: 16.0_f32,
        text_scale: 1.0_f32,
        language: "en".to_owned(),
        dark: false,
        reduce_motion: false,
        assistive: true,
    }
}

fn rows() -> Vec<PageRow> {
    let figure = Figure { width: 1.0, height: 1.0, sprites: vec![SPRITE] };
    vec![
        PageRow::Paragraph { lead: Some(text()), text: text() },
        PageRow::Illustration { figure: figure.clone(), text: text() },
        PageRow::Link { command: command(), detail: Some(text()), badge: Some(text()), figure: Some(figure) },
        PageRow::Flag { command: command(), detail: Some(text()), on: true },
        PageRow::Choice { command: command(), detail: Some(text()), chosen: true },
        PageRow::Fact { label: text(), value: text() },
        PageRow::Entry { label: text(), button: text(), problem: Some(text()) },
        PageRow::Share { label: text(), text: text() },
        PageRow::Danger { command: command() },
    ]
}

fn inputs() -> Vec<Input> {
    vec![
        Input::Configure { device: device() },
        Input::Resume,
        Input::Pause,
        Input::Tick,
        Input::Tap { x: 0.0_f32, y: 0.0_f32 },
        Input::Hold { x: 0.0_f32, y: 0.0_f32 },
        Input::Lift { x: 0.0_f32, y: 0.0_f32 },
        Input::Release { dx: 0.0_f32, dy: 0.0_f32 },
        Input::Cancel,
        Input::Act { action: text() },
        Input::Submit { text: text() },
        Input::Key { key: text(), shift: false },
        Input::Back,
    ]
}

fn board() -> Board {
    let card = BoardCard {
        id: 0_i32,
        sprite: SPRITE,
        z: 0_i32,
        delay_millis: 0_i32,
        travels: false,
        covered: false,
        lifted: false,
        shake: 0_i32,
    };
    let control = Control {
        command: command(),
        enabled: true,
        menu: vec![command()],
        panel: PANEL,
        icon: Some(SPRITE),
        caption: caption(Justify::Center),
    };
    let stop =
        Stop { id: text(), pile: text(), frame: FRAME, label: text(), action: Some(text()), commands: vec![command()] };
    Board {
        deal: 1_i64,
        origin: Some(FRAME),
        back: 52_i32,
        slots: vec![SPRITE],
        cards: vec![card],
        settle_millis: 0_i32,
        veil: Some(Veil { z: 1_i32, color: -1_i32 }),
        panels: vec![PANEL],
        captions: [Justify::Left, Justify::Center, Justify::Right].map(caption).to_vec(),
        controls: vec![control],
        stops: vec![stop],
    }
}

fn screen() -> Screen {
    let palette = Palette {
        dark: false,
        follows_system: true,
        table_top: 0_i32,
        table_bottom: 0_i32,
        page: 0_i32,
        surface: 0_i32,
        text: 0_i32,
        quiet_text: 0_i32,
        accent: 0_i32,
        on_accent: 0_i32,
        danger: 0_i32,
    };
    let motion = Motion {
        glide_millis: 1_i32,
        turn_millis: 1_i32,
        shake_millis: 1_i32,
        shake_distance: 1.0_f32,
        slop: 1.0_f32,
        hold_millis: 1_i32,
    };
    let groups = vec![PageGroup { title: Some(text()), rows: rows() }];
    Screen {
        serial: 1_i64,
        pending: false,
        tick_millis: Some(1_i32),
        art: 0_i32,
        language: text(),
        palette,
        motion,
        board: board(),
        page: Some(Page { id: text(), title: text(), back: Some(command()), close: command(), groups }),
        question: Some(Question { title: text(), text: text(), confirm: Some(command()), cancel: command() }),
        catches_back: true,
        keys: text(),
        speech: Some(text()),
        sound: Some(Cue::Place),
        haptic: Some(Cue::Win),
    }
}

#[test]
fn every_record_is_built_and_every_enum_matched_in_full() {
    let screen = screen();
    let rows = screen.page.iter().flat_map(|page| &page.groups[0].rows).map(|row| match row {
        PageRow::Paragraph { lead: _, text: _ } => 0,
        PageRow::Illustration { figure: _, text: _ } => 1,
        PageRow::Link { command: _, detail: _, badge: _, figure: _ } => 2,
        PageRow::Flag { command: _, detail: _, on: _ } => 3,
        PageRow::Choice { command: _, detail: _, chosen: _ } => 4,
        PageRow::Fact { label: _, value: _ } => 5,
        PageRow::Entry { label: _, button: _, problem: _ } => 6,
        PageRow::Share { label: _, text: _ } => 7,
        PageRow::Danger { command: _ } => 8,
    });
    assert!(rows.eq(0..9));
    let inputs = inputs().into_iter().map(|input| match input {
        Input::Configure { device: _ } => 0,
        Input::Resume => 1,
        Input::Pause => 2,
        Input::Tick => 3,
        Input::Tap { x: _, y: _ } => 4,
        Input::Hold { x: _, y: _ } => 5,
        Input::Lift { x: _, y: _ } => 6,
        Input::Release { dx: _, dy: _ } => 7,
        Input::Cancel => 8,
        Input::Act { action: _ } => 9,
        Input::Submit { text: _ } => 10,
        Input::Key { key: _, shift: _ } => 11,
        Input::Back => 12,
    });
    assert!(inputs.eq(0..13));
    let sides = screen.board.captions.iter().map(|caption| match caption.justify {
        Justify::Left => 0,
        Justify::Center => 1,
        Justify::Right => 2,
    });
    assert!(sides.eq(0..3));
    let steps = vec![
        PathStep::Start { x: 0.0_f32, y: 0.0_f32 },
        PathStep::Line { x: 0.0_f32, y: 0.0_f32 },
        PathStep::Curve { x1: 0.0_f32, y1: 0.0_f32, x2: 0.0_f32, y2: 0.0_f32, x: 0.0_f32, y: 0.0_f32 },
        PathStep::Close,
    ];
    let drawing = Drawing { width: 1.0, height: 1.0, layers: vec![Layer { steps, color: -1_i32, stroke: 0.0_f32 }] };
    let steps = drawing.layers[0].steps.iter().map(|step| match step {
        PathStep::Start { x: _, y: _ } => 0,
        PathStep::Line { x: _, y: _ } => 1,
        PathStep::Curve { x1: _, y1: _, x2: _, y2: _, x: _, y: _ } => 2,
        PathStep::Close => 3,
    });
    assert!(steps.eq(0..4));
    for cue in [Cue::Place, Cue::Refuse, Cue::Suit, Cue::Win] {
        let wav: Vec<u8> = match cue {
            Cue::Place | Cue::Refuse | Cue::Suit | Cue::Win => App::sound(cue),
        };
        assert!(wav.starts_with(b"RIFF"));
    }
}

/// These hold if this file compiles.
const _: () = {
    const fn data<T: Clone + Debug + PartialEq + Send + Sync + Unpin + UnwindSafe + 'static>() {}
    const fn small<T: Copy + Debug + PartialEq>() {}
    const fn name<T: Copy + Debug + Eq + Hash + Serialize + DeserializeOwned + std::str::FromStr + Send + Sync>() {}
    const fn ordered<T: Ord>() {}
    const fn default<T: Default>() {}
    const fn shown<T: Display>() {}
    const fn exact<T: Clone + Eq>() {}
    const fn hashed<T: Hash>() {}
    const fn json<T: Clone + Debug + Serialize>() {}
    const fn error<T: Error + Clone + Eq + Send + Sync + 'static>() {}
    const fn shared<T: Send + Sync + UnwindSafe + RefUnwindSafe + 'static>() {}
    const fn threaded<T: Send + Sync + 'static>() {}
    let _ = (data::<Screen>(), data::<Input>(), data::<Drawing>(), data::<Position>(), data::<Verdict>());
    let _ = (small::<BoardCard>(), small::<Veil>(), small::<Panel>(), small::<Justify>(), small::<PathStep>());
    let _ = (small::<Moment>(), small::<Palette>(), small::<Motion>(), small::<Cue>(), small::<Status>());
    let _ = (name::<Variant>(), name::<DealNumber>(), name::<Move>(), ordered::<Variant>(), ordered::<DealNumber>());
    let _ = (default::<Variant>(), default::<Frame>(), default::<Moment>(), shown::<Move>(), shown::<DealNumber>());
    let _ = (exact::<Cue>(), exact::<Position>(), exact::<Notation>(), exact::<Verdict>(), exact::<Stats>());
    let _ = (hashed::<Position>(), json::<Notation>(), json::<Reply>(), json::<Stats>(), json::<Status>());
    let _ = (error::<OpenError>(), error::<MoveError>(), error::<DealNumberError>(), error::<UnknownGame>());
    let _ = (shared::<App>(), threaded::<Terminal>(), small::<Stats>());
};

fn wasp_1() -> (Variant, DealNumber) {
    ("Hvepsen".parse().unwrap(), DealNumber::try_from(1_u32).unwrap())
}

#[test]
fn the_rules_deal_and_judge_and_the_solver_wins() {
    let ids: Vec<&'static str> = Variant::all().map(Variant::id).take(11).collect();
    assert_eq!(
        ids.join(" "),
        "wasp josephine scorpion scorpion-ii three-blind-mice spider spiderette yukon forty-thieves napoleons-square maria"
    );
    let (wasp, deal) = wasp_1();
    assert_eq!((wasp, u32::from(deal), MOST_MOVES), (Variant::default(), 1, 100_000_usize));
    let mut position = Position::deal(wasp, deal);
    let Notation { game, columns, stock, waste, reserve, foundations, .. } = position.notation();
    assert_eq!(
        (game, columns[0].join(" "), stock.join(" ")),
        (wasp, "#JD #5H #KH AS 4H TH 8D".into(), "9C 2H 6H".into())
    );
    assert_eq!((waste, reserve, foundations), (Vec::<String>::new(), Vec::<Option<String>>::new(), Vec::new()));
    assert!(position.to_json().contains(r#""stock":["9C","2H","6H"]"#));
    let [legal, illegal]: [Move; 2] = Move::parse_list("5-1/2, 1-2").unwrap().try_into().unwrap();
    assert!(position.legal_moves().contains(&legal));
    let Err(MoveError::Illegal(refused, reason)) = position.play(illegal) else { panic!("1-2 was made") };
    let reason: &'static str = reason;
    assert!(refused == illegal && !reason.is_empty());
    assert!(matches!("x".parse::<Move>(), Err(MoveError::Unreadable(text)) if text == "x"));
    let line: Vec<Move> = match solve(&position, Duration::MAX) {
        Verdict::Won(line) => line,
        Verdict::Lost | Verdict::Unknown => panic!("Wasp 1 can be won"),
    };
    line.into_iter().for_each(|next| position.play(next).unwrap());
    let is_won = match position.status() {
        Status::Won => true,
        Status::Playing | Status::Stuck => false,
    };
    assert!(is_won);
}

#[test]
fn a_move_is_typed_in_the_terminal_and_another_made_in_the_app() {
    let (folder, (wasp, number)) = (tempfile::tempdir().unwrap(), wasp_1());
    let path: &Path = folder.path();
    let mut terminal = Terminal::open(path, Some(wasp), Some(number)).unwrap();
    let Reply { game, deal, moves, position, status, error, hint, verdict, advice, stats, notices, is_last, .. } =
        terminal.run("7d");
    assert_eq!((game, deal, moves, status), (wasp, number, Move::parse_list("5-1/2").unwrap(), Status::Playing));
    assert_eq!((error, hint, verdict, advice), (None::<String>, None::<Move>, None::<&'static str>, None::<String>));
    assert_eq!((stats, notices, is_last), (None::<Stats>, Vec::<String>::new(), false));
    assert!(matches!(terminal.run("stats").stats, Some(Stats { played: 1_u32, won: 0_u32, .. })));
    drop(terminal);

    let app: App = App::open(path, device()).unwrap();
    let mut now = Moment { millis: 0_i64, day: 20_000_i32 };
    let mut send = |input: Input| -> Screen {
        now.millis += 1000;
        app.send(input, now)
    };
    inputs().into_iter().for_each(|input| _ = send(input));
    let screen = send(Input::Resume);
    assert_eq!(app.position().map(|table: Position| table.notation()), Some(position));
    let drawings: Vec<Drawing> = app.drawings();
    assert_eq!(screen.board.cards.len(), 52);
    assert!(screen.board.cards.iter().all(|card| (card.sprite.drawing as usize) < drawings.len()));
    let stock = screen.board.stops.iter().find(|stop| stop.pile == "s").unwrap().frame;
    let tapped = send(Input::Tap { x: stock.x + stock.width / 2.0, y: stock.y + stock.height / 2.0 });
    assert_eq!((tapped.haptic, app.position().unwrap().notation().stock.len()), (Some(Cue::Place), 0));
    assert!(app.work().serial > tapped.serial);
}
