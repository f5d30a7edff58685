//! Klondike and FreeCell under the finger, and what all the classics share.

use super::*;
use crate::cards::Pile::{Foundation, FoundationOf, Reserve, Stock, Waste};
use crate::cards::Play;
use crate::games::Position;
use crate::view::tests::assert_everything_fits;

const CLASSICS: [&str; 5] = ["klondike", "klondike-three", "freecell", "pyramid", "tripeaks"];

/// Makes the solver's winning moves of one deal after another, until `find` finds something in the position.
fn played_until<Found>(id: &str, find: impl Fn(&Position) -> Option<Found>) -> (Player, Found) {
    for (deal, line) in (1..50).filter_map(|deal| Some((deal, winning_line(id, deal)?))) {
        let mut position = dealt(id, deal);
        for (made, &next) in line.iter().enumerate() {
            if let Some(found) = find(&position) {
                let mut player = Player::of(&format!("{id} {deal}"));
                player.flip("Automatic moves").app.play_unseen(&line[..made]);
                player.wait(1000);
                return (player, found);
            }
            position.play(next).unwrap();
        }
    }
    panic!("no such position in {id}");
}

#[test]
fn every_classic_is_won_by_hand_on_a_phone_and_a_laptop_and_all_its_cards_celebrate() {
    for (id, (width, height)) in CLASSICS.into_iter().flat_map(|id| [(id, (360.0, 780.0)), (id, (1366.0, 768.0))]) {
        let (mut player, line) = about_to_win_by_solver(id);
        assert!(player.resize(width, height).make(&line).settle().shows("It came out!"), "{id}");
        assert!(player.cards.iter().all(|card| !card.covered && card.sprite.drawing != player.back), "{id}");
        assert!(player.cards.iter().all(|card| card.sprite.overlay.is_none()), "{id}");
        assert_everything_fits(&player);
    }
}

#[test]
fn a_tap_on_the_hinted_card_makes_the_hinted_move() {
    for id in CLASSICS {
        let (mut player, _) = about_to_win_by_solver(id);
        while !player.position().is_won() {
            let before = player.wait(1000).send(Input::Key { key: "h".into(), shift: false }).await_answer().position();
            let hinted = player.app.solitaire.lock().model.session.hinted_move().unwrap();
            match hinted.0 {
                Play::Stock => player.tap(Stock, 1),
                Play::Cards { from, count, .. } => player.tap(from, count.into()),
                Play::Pair([_, second]) => player.tap(second, 1),
            };
            assert_eq!(Some(player.position()), before.after_moves(&before.spelled_out(hinted)), "{id}: {hinted}");
        }
    }
}

#[test]
fn every_card_that_is_dealt_travels_from_the_dealer() {
    for id in CLASSICS {
        let player = Player::of(&format!("{id} 1"));
        let travelling = player.cards.iter().filter(|card| card.travels).count();
        assert_eq!(travelling, 52 - player.position().stock.len(), "{id}");
    }
}

#[test]
fn a_draw_of_three_that_is_undone_and_made_again_gives_the_same_three() {
    let mut player = Player::of("klondike-three 1");
    let cards = |player: &Player| player.cards.iter().map(|card| card.sprite).collect::<Vec<_>>();
    let first = cards(player.flip("Automatic moves").tap(Stock, 1).tap(Stock, 1));
    let said = player.screen.speech.clone().unwrap();
    assert_eq!(said, "Turned up: 7 of spades, 3 of spades, 10 of diamonds. On the waste: 10 of diamonds.");
    assert_eq!(player.stop(Waste, 1).label, "10 of diamonds, the waste, on top of 3 of spades, 7 of spades");
    assert_eq!(cards(player.choose("Undo").wait(1000).tap(Stock, 1)), first);
    assert_eq!(player.screen.speech, Some(said));
}

#[test]
fn klondikes_empty_stock_shows_that_it_turns_over() {
    let mut player = Player::of("klondike-three 1");
    player.flip("Automatic moves");
    for _ in 0..8 {
        player.wait(150).tap(Stock, 1);
    }
    assert!(player.position().stock.is_empty() && slot_count(&player, Slot::Redeal) == 1);
    assert_eq!(player.stop(Stock, 1).label, "Stock, empty. Turn the waste over");
    assert_eq!(player.wait(1000).tap(Stock, 1).position().stock, dealt("klondike-three", 1).stock);
    assert_eq!(player.screen.speech.as_deref(), Some("The waste is turned over."));
    assert_eq!(player.cards.iter().filter(|card| card.travels).count(), 24);
}

#[test]
fn a_card_that_is_taken_down_by_a_drag_or_two_taps_stays_down() {
    let take_down = |position: &Position| {
        let comes_straight_back = |&down: &Move| {
            let safe_move = position.after_moves(&[down]).unwrap().safe_move();
            let is_alone = position.offered_moves(FoundationOf(down.suit_taken_down().unwrap()), 1).len() == 1;
            is_alone && position.safe_move().is_none() && safe_move.is_some()
        };
        position.legal_moves().into_iter().filter(|next| next.suit_taken_down().is_some()).find(comes_straight_back)
    };
    let (mut player, down) = played_until("klondike", take_down);
    let (from, to) = (FoundationOf(down.suit_taken_down().unwrap()), down.target().unwrap());
    let card = player.flip("Automatic moves").position().lead(from, 1);
    assert!(player.stop(from, 1).commands[0].label.contains("down from the foundation"));
    assert_eq!(player.make(&[down]).position().lead(to, 1), card);
    assert_eq!(player.choose("Undo").wait(1000).tap(from, 1).position().lead(from, 1), card);
    assert_eq!(player.wait(1000).tap(to, 1).position().lead(to, 1), card);
}

#[test]
fn steady_tapping_goes_round_klondikes_stock() {
    let mut player = Player::of("klondike-three 5");
    for _ in 0..18 {
        player.tap(Stock, 1).wait(200);
    }
    assert_eq!(player.position().redeals, 2);
}

#[test]
fn a_card_that_is_dropped_on_a_foundation_is_told_what_that_needs() {
    let mut player = Player::of("freecell 1");
    assert!(player.drag(Pile::Column(0), 1, Foundation).shows("6♠ can’t go up yet. Its foundation needs A♠ first."));
    assert!(!player.shows("marked in blue"));
}

#[test]
fn a_finish_that_turns_the_stock_sends_the_cards_home_one_by_one_in_rising_order() {
    let turns_stock = |position: &Position| position.finishing_moves().filter(|moves| moves.contains(&Move::STOCK));
    let (mut player, _) = played_until("klondike", turns_stock);
    player.choose("Finish");
    for card in player.cards.iter().filter(|card| card.travels) {
        let mut beneath =
            player.cards.iter().filter(|other| other.sprite.frame == card.sprite.frame && other.z < card.z);
        assert!(beneath.all(|other| !other.travels || other.delay_millis < card.delay_millis));
    }
    assert!(player.settle_millis < 3000 && player.settle().shows("It came out!"));
}

#[test]
fn cards_go_into_and_out_of_free_cells_which_are_called_so() {
    let mut player = Player::of("freecell 1");
    assert_eq!(player.stop(Reserve(0), 1).label, "free cell 1, empty");
    let labels: Vec<&str> = player.stop(Column(0), 1).commands.iter().map(|command| command.label.as_str()).collect();
    assert_eq!(labels, ["Move the 6 of spades to free cell 1"]);
    assert_eq!(
        player.tap(Column(0), 1).drag(Column(1), 1, Reserve(2)).position(),
        dealt("freecell", 1).after("1-r1 2-r3")
    );
    assert!(player.drag(Column(2), 1, Reserve(2)).shows("only has room for one card"));
    assert!(player.drag(Reserve(0), 1, Reserve(1)).shows("is already in a free cell"));
    assert_eq!(player.drag(Reserve(2), 1, Column(7)).position(), dealt("freecell", 1).after("1-r1 2-r3"));
    assert!(player.shows("only fits on a red 10"));
    player.configure(|device| device.language = "da".into());
    assert_eq!(player.stop(Reserve(1), 1).label, "frifelt 2, tomt");

    let out_of_cell = |position: &Position| position.places_for_tap(Reserve(0), 1).first().copied();
    let (mut player, next) = played_until("freecell", out_of_cell);
    let after = player.position().after_moves(&[next]).unwrap();
    assert_eq!(player.tap(Reserve(0), 1).position(), after);
    assert_eq!(player.choose("Undo").make(&[next]).position(), after);
}

#[test]
fn the_empty_column_that_a_run_is_dragged_to_is_no_spare_one_and_the_refusal_says_how_many_can_move() {
    let too_long_by_one = |position: &Position| {
        let cells = position.reserve.iter().filter(|cell| cell.is_none()).count();
        let [gap] = position.column_piles().filter(|&pile| position.is_gap(pile)).collect::<Vec<_>>()[..] else {
            return None;
        };
        let from = position.column_piles().find(|&pile| cells > 0 && position.reach(pile) >= cells + 2)?;
        Some((from, cells + 1, gap))
    };
    let (mut player, (from, most, gap)) = played_until("freecell", too_long_by_one);
    let before = player.position();
    assert!(player.drag(from, most + 1, gap).shows(&format!("only room to move {most} cards there")));
    assert_eq!(player.position(), before);
    assert_eq!(player.drag(from, most, gap).position().pile(gap).len(), most);
    assert_eq!(player.choose("Undo").position(), before);
}

#[test]
fn freecell_offers_to_finish_when_every_column_falls_in_rank_whatever_the_suits() {
    let falls_out_of_order = |position: &Position| {
        let falls = position.columns.iter().all(|column| column.cards.is_sorted_by(|a, b| a.rank >= b.rank));
        let is_out_of_order = position.column_piles().any(|pile| position.reach(pile) < position.pile(pile).len());
        (falls && is_out_of_order).then_some(())
    };
    let (mut player, ()) = played_until("freecell", falls_out_of_order);
    assert!(player.choose("Finish").settle().shows("It came out!"));
}

#[test]
fn a_card_that_is_dropped_on_an_empty_column_of_klondike_is_told_that_only_a_king_goes_there() {
    let gap_and_card = |position: &Position| {
        let gap = position.column_piles().find(|&pile| position.is_gap(pile))?;
        position.lead(Waste, 1).filter(|_| position.moves_of(Waste, 1).is_empty()).map(|_| gap)
    };
    let (mut player, gap) = played_until("klondike", gap_and_card);
    assert!(player.drag(Waste, 1, gap).shows("Only a king"));
    assert!(!player.drag(Waste, 1, Foundation).shows("Only a king"));
}

#[test]
fn the_classics_come_right_after_wasp_and_josephine_and_a_new_player_meets_them_first() {
    let first_games = ["Wasp", "Josephine", "Klondike", "Klondike, draw three", "FreeCell", "Pyramid", "TriPeaks"];
    let mut player = Player::open(Default::default(), crate::app::monkey::phone());
    player.app.offer_welcome();
    let tiles = player.wait(0).controls.iter().filter(|control| control.command.action.contains("Choose"));
    let in_view = tiles.filter(|tile| tile.panel.frame.y < 780.0).map(|tile| tile.caption.text.as_str());
    assert_eq!(in_view.collect::<Vec<_>>(), first_games);
    let listed: Vec<String> =
        commands(&player.choose("Choose game").screen).iter().map(|row| row.label.clone()).collect();
    assert_eq!(listed[..7], first_games);
}
