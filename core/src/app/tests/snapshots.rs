//! What the shells get that the released screens don't show.

use super::*;
use crate::app::monkey::phone;
use crate::app::{Snapshot, Solitaire};
use crate::host::memory::Memory;
use crate::interface::Platform;
use crate::view::LAYOUTS_MADE;

fn josephine() -> (Solitaire, Snapshot) {
    let solitaire =
        Solitaire::for_shell(Memory::default().host(), phone(), Platform { has_files: true, browser: None });
    solitaire.send(Input::Resume, Moment::default());
    let snapshot = solitaire.open_link("#josephine/2");
    (solitaire, snapshot)
}

fn choose(solitaire: &Solitaire, snapshot: Snapshot, labels: &[&str]) -> Snapshot {
    labels.iter().fold(snapshot, |snapshot, label| {
        let screen = snapshot.to_screen();
        let action = commands(&screen).into_iter().find(|command| command.label == *label).unwrap().action.clone();
        solitaire.send(Input::Act { action }, Moment::default())
    })
}

fn effects(snapshot: &Snapshot) -> Vec<(&str, &str)> {
    snapshot.effects.iter().map(|effect| (effect.kind.as_str(), effect.value.as_str())).collect()
}

#[test]
fn a_touch_lays_the_table_out_once() {
    let (solitaire, snapshot) = josephine();
    let (x, y) = snapshot.stops[0].frame.center();
    let before = LAYOUTS_MADE.get();
    solitaire.press(Some(Frame { x, y, width: 0.0, height: 0.0 }), 1, Moment::default());
    assert!(solitaire.is_on_card(x, y));
    solitaire.send(Input::Tap { x, y }, Moment::default());
    assert_eq!(solitaire.position(), Some(dealt("josephine", 2).after("s")));
    assert_eq!(LAYOUTS_MADE.get() - before, 1);
}

#[test]
fn a_move_is_spoken_felt_and_heard_once() {
    let (solitaire, snapshot) = josephine();
    choose(&solitaire, snapshot, &["Settings", "Sound", "Close"]);
    let moved = solitaire.key("d", false, false, None, Moment::default());
    assert!(matches!(effects(&moved)[..], [("speak", _), ("haptic", "place"), ("sound", "place")]));
    assert!(Solitaire::sound("place").unwrap().starts_with(b"RIFF") && Solitaire::sound("no such sound").is_none());
    assert_eq!(solitaire.send(Input::Tick, Moment::default()).effects, []);
}

#[test]
fn a_file_is_asked_for_by_an_effect() {
    let (solitaire, snapshot) = josephine();
    let exporting = choose(&solitaire, snapshot, &["Settings", "Export and import", "Export all games"]);
    assert_eq!(effects(&exporting), [("export", "kabale-1970-01-01.json")]);
    assert_eq!(exporting.pages.len(), 2);
    assert_eq!(effects(&choose(&solitaire, exporting, &["Import games"])), [("import", "")]);
}
