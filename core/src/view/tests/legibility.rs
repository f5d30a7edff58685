//! No text is too small, cut off or broken inside a word, in any game, language, window or text size.

use super::sizes::winning_line;
use super::*;
use crate::boundary::Caption;
use crate::cards::Move;
use crate::games::Variant;
use crate::games::testing::moves;
use crate::host::memory::Memory;
use crate::view::text::SMALLEST_TEXT;
use std::collections::BTreeSet;

const WINDOWS: [(f32, f32); 10] = [
    (320.0, 568.0),
    (360.0, 780.0),
    (412.0, 915.0),
    (568.0, 320.0),
    (780.0, 360.0),
    (620.0, 560.0),
    (768.0, 1024.0),
    (1024.0, 768.0),
    (1366.0, 650.0),
    (1920.0, 950.0),
];

fn captions(player: &Player) -> Vec<Caption> {
    let on_buttons = player.controls.iter().map(|control| &control.caption);
    player.captions.iter().chain(on_buttons).filter(|caption| !caption.text.is_empty()).cloned().collect()
}

/// What is wrong with the texts of the scene that the player has before them, in every window and text size.
#[derive(Default)]
struct Faults(BTreeSet<String>);

impl Faults {
    fn look_at(&mut self, player: &mut Player) {
        for language in ["da", "en"] {
            for (width, height) in WINDOWS {
                let [normal, large] = [1.0, 2.0].map(|text_scale| {
                    player.configure(|device| {
                        *device = Device { width, height, text_scale, language: language.into(), ..phone() }
                    });
                    captions(player)
                });
                for caption in
                    normal.iter().chain(&large).filter(|caption| caption.size < SMALLEST_TEXT || !caption.fits())
                {
                    self.0.insert(format!("“{}” doesn't fit at {width} by {height}", caption.text));
                }
                if player.captions.iter().any(|caption| caption.spoken && caption.text.is_empty()) {
                    self.0.insert(format!(
                        "A line is left out at {width} by {height} beside {:?}",
                        normal.first().map(|caption| &caption.text)
                    ));
                }
                // A phone has too little room for everything to grow.
                let pairs = normal
                    .iter()
                    .zip(&large)
                    .filter(|(normal, large)| height > 600.0 && width > 1000.0 && normal.text == large.text);
                for (normal, _) in pairs.filter(|(normal, large)| large.size < 1.15 * normal.size) {
                    self.0.insert(format!("“{}” doesn't grow at {width} by {height}", normal.text));
                }
            }
        }
        player.configure(|device| *device = phone());
    }

    fn assert_none(self) {
        assert!(self.0.is_empty(), "{}", self.0.into_iter().take(60).collect::<Vec<_>>().join("\n"));
    }
}

#[test]
fn every_game_can_be_read_as_it_is_opened_and_while_its_cards_are_refused() {
    let mut faults = Faults::default();
    for variant in Variant::all() {
        let mut player = Player::of(&format!("{} 2147483647", variant.id()));
        faults.look_at(&mut player);
        player.app.solitaire.set_pointer(true);
        faults.look_at(player.think());
        let (position, mut said) = (player.position(), BTreeSet::new());
        for pile in position.column_piles().chain(position.place_piles()) {
            for count in 1..=position.pile(pile).iter().filter(|&&card| position.is_face_up(card)).count() {
                let (x, y) = player.wait(1000).stop(pile, count).frame.center();
                player.send(Input::Lift { x, y }).wait(1000).send(Input::Release { dx: 0.0, dy: -3000.0 });
                let longest = captions(&player).iter().map(|caption| caption.text.len()).max();
                if longest > said.last().copied() && said.insert(longest.unwrap()) {
                    faults.look_at(&mut player);
                }
            }
        }
        faults.look_at(player.send(Input::Key { key: "s".into(), shift: false }));
    }
    faults.assert_none();
}

#[test]
fn every_kind_of_hint_and_the_win_can_be_read() {
    let mut faults = Faults::default();
    for id in ["wasp", "josephine", "spider-two-suits", "klondike-three", "freecell", "pyramid", "tripeaks"] {
        let deal = (1..).find(|&deal| winning_line(id, deal).is_some()).unwrap();
        let (mut player, mut kinds) = (Player::of(&format!("{id} {deal}")), BTreeSet::new());
        while player.offers("Hint") && player.choose("Hint").await_answer().offers("Play it") {
            let message = captions(&player).into_iter().max_by_key(|caption| caption.text.len()).unwrap().text;
            let words: String = message.chars().filter(|letter| letter.is_lowercase()).collect();
            if kinds.insert(words) {
                faults.look_at(&mut player);
            }
            player.choose("Play it");
        }
        faults.look_at(player.settle());
    }
    faults.assert_none();
}

#[test]
fn pyramids_button_its_passes_and_the_choice_of_a_partner_can_be_read() {
    let mut faults = Faults::default();
    let mut player = Player::of("pyramid 1");
    faults.look_at(player.tap(Pile::Place(27), 1));
    for _ in 0..3 {
        faults.look_at(player.make(&[Move::STOCK; 24]));
        faults.look_at(player.tap(Pile::Stock, 1));
    }
    faults.assert_none();
}

#[test]
fn a_loss_its_review_and_the_way_back_can_be_read() {
    let mut faults = Faults::default();
    let mut player = Player::of("wasp 1952652975");
    let line = "6-2 1-7/4 4-2/5 6-1/5 s 1-4/2 2-3/8 7-1/10 4-6/4 3-4/7 1-7/7 4-3/7 5-1 2-7/2 1-6/2 5-6/2 3-4/3";
    player.app.play_unseen(&moves(line));
    faults.look_at(player.wait(0).think());
    faults.look_at(player.choose("Close"));
    faults.look_at(player.wait(1000).choose("What went wrong?").think());
    for step in ["GoTo", "Previous", "Next", "ShowBetter", "Next", "Next", "Summary"] {
        faults.look_at(player.wait(1000).act(step).think());
    }
    faults.look_at(player.act("Close").wait(1000).act("WayBack").think());
    faults.look_at(player.flip("The coach").wait(1000).choose("Hint").think());
    faults.assert_none();
}

#[test]
fn the_home_screen_the_calendar_and_the_tour_can_be_read() {
    let mut faults = Faults::default();
    let mut player = Player::open(Memory::default(), phone());
    player.app.offer_welcome();
    faults.look_at(player.wait(0));
    player.act("josephine").think().choose("Show me");
    for _ in 0..4 {
        faults.look_at(player.think());
        player.app.solitaire.set_pointer(true);
        faults.look_at(&mut player);
        player.app.solitaire.set_pointer(false);
        let card =
            player.cards.iter().find(|card| card.sprite.overlay == Some(Art::Mark(Mark::Chosen).index())).copied();
        let (x, y) = card.map_or(player.stop(Pile::Stock, 1).frame, |card| card.sprite.frame).center();
        player.wait(1000).send(Input::Tap { x, y });
    }
    player.now.day += 1;
    faults.look_at(player.send(Input::Back).wait(0));
    player.app.open_link("#spider-two-suits/1");
    faults.look_at(player.wait(1000).play("s").act("Home"));
    faults.look_at(player.act("Calendar"));
    faults.assert_none();
}
