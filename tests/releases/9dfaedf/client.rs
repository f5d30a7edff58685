//! A program written against what release 9dfaedf added to the Rust API. It must build and pass, unedited, with every
//! later one.

#![cfg(test)]

use kabale_core::{
    Adornment, App, Coaching, Command, DealNumber, Details, Device, Figure, Frame, Input, Layer, Moment, Move,
    OutsideLink, Page, PathStep, Position, PositionError, Rotor, Screen, SeenPosition, Terminal, Variant, advise,
};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use std::error::Error;
use std::fmt::Debug;
use std::panic::UnwindSafe;
use std::path::Path;

const FRAME: Frame = Frame { x: 1.0, y: 2.0, width: 3.0, height: 4.0 };

/// These hold if this file compiles.
const _: () = {
    const fn data<T: Clone + Debug + PartialEq + Send + Sync + Unpin + UnwindSafe + 'static>() {}
    const fn exact<T: Eq>() {}
    const fn default<T: Default>() {}
    const fn json<T: Serialize + DeserializeOwned>() {}
    const fn error<T: Error + Clone + Eq + Send + Sync + 'static>() {}
    let _ = (data::<Details>(), data::<Adornment>(), data::<OutsideLink>(), data::<Rotor>(), default::<Rotor>());
    let _ = (data::<SeenPosition>(), exact::<SeenPosition>(), error::<PositionError>());
    let _ = (data::<Coaching>(), json::<Coaching>());
};

fn text() -> String {
    "text".to_owned()
}

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn dealt(game: &str, deal: u32) -> Position {
    Position::deal(game.parse().unwrap(), DealNumber::try_from(deal).unwrap())
}

/// A shell that offers files and a welcome, with a player who is never in a hurry.
struct Shell {
    app: App,
    now: Moment,
}

impl Shell {
    fn open(folder: &Path) -> Self {
        let device = Device {
            width: 360.0,
            height: 780.0,
            inset_left: 0.0,
            inset_top: 24.0,
            inset_right: 0.0,
            inset_bottom: 16.0,
            text_scale: 1.0,
            language: "en".to_owned(),
            dark: false,
            reduce_motion: false,
            assistive: true,
        };
        let mut shell = Self { app: App::open(folder, device).unwrap(), now: Moment { millis: 0, day: 20_812 } };
        let ((), ()) = (shell.app.offer_files(), shell.app.offer_welcome());
        shell.send(Input::Resume);
        shell
    }

    fn send(&mut self, input: Input) -> Screen {
        self.now.millis += 2000;
        self.app.send(input, self.now)
    }

    /// Says yes to whatever is asked, and puts away whatever is told.
    fn agree(&mut self, mut screen: Screen) -> Screen {
        for _ in 0..20 {
            let Some(question) = screen.question else { return screen };
            screen = self.send(Input::Act { action: question.confirm.unwrap_or(question.cancel).action });
        }
        panic!("the questions never end");
    }

    fn follow(&mut self, link: &str) -> Screen {
        let screen: Screen = self.app.open_link(link);
        self.agree(screen)
    }

    fn import(&mut self, file: Option<&[u8]>) {
        let screen: Screen = self.app.import(file);
        self.agree(screen);
    }
}

#[test]
fn every_new_record_is_built_in_full() {
    let rotor = Rotor { label: text(), stops: vec![text()] };
    let figure = Figure { width: 1.0, height: 1.0, sprites: Vec::new() };
    let details = Details {
        repeating: vec![text()],
        repeat_after_millis: 1_i32,
        repeat_millis: 2_i32,
        adornments: vec![Adornment { action: text(), figure, enabled: true, starts_group: false }],
        arrow: vec![Layer { steps: vec![PathStep::Close], color: -1, stroke: 0.0 }],
        guarded_edges: vec![FRAME],
        slider: Some(FRAME),
        tiled_groups: vec![0_i32],
        outside_link: Some(OutsideLink { label: text(), address: text() }),
        piles: rotor.clone(),
        movable_cards: Rotor::default(),
        hint: Some(Command { label: text(), action: text() }),
    };
    let Details { piles, movable_cards: Rotor { label, stops }, .. } = details;
    assert_eq!((piles, label, stops), (rotor, String::new(), Vec::new()));
}

#[test]
fn the_two_new_games_follow_the_first_eleven() {
    let ids: Vec<&'static str> = Variant::all().map(Variant::id).skip(11).take(2).collect();
    assert_eq!(ids, ["spider-one-suit", "spider-two-suits"]);
}

#[test]
fn every_link_opens_its_deal() {
    for line in json_lines(include_str!("links.jsonl")) {
        let folder = tempfile::tempdir().unwrap();
        let mut shell = Shell::open(folder.path());
        shell.follow(line["link"].as_str().unwrap());
        let deal = serde_json::from_value(line["deal"].clone()).unwrap();
        assert_eq!(shell.app.position(), Some(dealt(line["game"].as_str().unwrap(), deal)), "{line}");
    }
}

#[test]
fn the_details_and_the_pages_go_with_the_latest_screen() {
    let folder = tempfile::tempdir().unwrap();
    let mut shell = Shell::open(folder.path());
    shell.follow("#wasp/1");
    let screen = shell.send(Input::Tick);
    let (details, pages): (Details, Vec<Page>) = (shell.app.details(), shell.app.pages());
    for Rotor { label, stops } in [details.piles, details.movable_cards] {
        assert!(!label.is_empty() && !stops.is_empty());
        assert!(stops.iter().all(|id| screen.board.stops.iter().any(|stop| stop.id == *id)));
    }
    assert!(details.hint.is_some() && details.repeat_after_millis > 0 && details.repeat_millis > 0);
    assert_eq!(pages.last(), screen.page.as_ref());
    let failure: String = App::failure_text("da-DK");
    assert!(!failure.is_empty());
}

#[test]
fn a_game_is_exported_and_imported_elsewhere() {
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let [mut here, mut there] = [0, 1].map(|index| Shell::open(folders[index].path()));
    let stock = here.follow("#wasp/1").board.stops.iter().find(|stop| stop.pile == "s").unwrap().frame;
    let tapped = here.send(Input::Tap { x: stock.x + stock.width / 2.0, y: stock.y + stock.height / 2.0 });
    let position = here.app.position().unwrap();
    assert!(position.notation().stock.is_empty());
    assert_eq!((here.app.take_export_request(), here.app.take_import_request()), (None::<String>, false));
    let (file, limit): (Vec<u8>, usize) = (here.app.export(), App::LARGEST_IMPORT);
    assert!(file.len() <= limit && here.app.export_ended(true).serial > tapped.serial);
    there.import(Some(&file));
    there.follow("#wasp/1");
    assert_eq!(there.app.position().as_ref(), Some(&position));
    there.import(None);
    there.import(Some(b"no export"));
    assert_eq!(there.app.position(), Some(position));
}

#[test]
fn the_export_of_this_release_brings_its_games_and_their_statistics() {
    let folder = tempfile::tempdir().unwrap();
    let mut shell = Shell::open(folder.path());
    shell.import(Some(include_bytes!("export.json")));
    shell.send(Input::Pause);
    drop(shell);
    let positions = json_lines(include_str!("saved-positions.jsonl"));
    for history in json_lines(include_str!("saved-histories.jsonl")) {
        let game: Variant = history["game"].as_str().unwrap().parse().unwrap();
        let reply = Terminal::open(folder.path(), Some(game), None).unwrap().run("stats");
        let stats = reply.stats.unwrap();
        assert_eq!(json!([stats.played, stats.won]), json!([history["played"], history["won"]]), "{game:?}");
        assert!(positions.contains(&json!({"game": game, "daily": false, "position": reply.position})), "{game:?}");
    }
}

#[test]
fn the_coach_advises_from_what_is_seen() {
    let mut position = dealt("josephine", 2);
    let mut written: Value = serde_json::from_str(&position.to_json()).unwrap();
    written["stock"] = json!(vec!["??"; 64]);
    let seen: SeenPosition = written.to_string().parse().unwrap();
    assert_eq!(seen, SeenPosition::from(&position));
    let coaching: Coaching = advise(&seen);
    assert_eq!(advise(&seen), coaching);
    let Coaching { moves, chance, .. } = coaching;
    let (moves, chance): (Vec<Move>, Option<f32>) = (moves, chance);
    assert!(!moves.is_empty() && (0.0..=1.0).contains(&chance.unwrap()));
    moves.into_iter().for_each(|next| position.play(next).unwrap());
    let error: PositionError = "{}".parse::<SeenPosition>().unwrap_err();
    assert!(!error.to_string().is_empty());
}
