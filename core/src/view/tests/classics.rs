//! The tables of Klondike, FreeCell, Pyramid and TriPeaks.

use super::sizes::{least_rank, rank_height, readable_share};
use super::*;
use crate::boundary::BoardCard;
use crate::cards::{Card, Move};
use crate::games::testing::game;

const CLASSICS: [&str; 5] = ["klondike", "klondike-three", "freecell", "pyramid", "tripeaks"];
const WINDOWS: [(f32, f32); 6] =
    [(360.0, 780.0), (320.0, 568.0), (780.0, 360.0), (568.0, 320.0), (768.0, 1024.0), (1366.0, 768.0)];

fn slots_of(player: &Player, wanted: impl Fn(i32) -> bool) -> Vec<Frame> {
    player.slots.iter().filter(|slot| wanted(slot.drawing)).map(|slot| slot.frame).collect()
}

fn board_card(player: &Player, card: Card) -> BoardCard {
    let placed = player.with_table(|table| table.placed(card)).unwrap();
    *player.cards.iter().find(|shown| shown.sprite.frame == placed.frame && shown.z == placed.z).unwrap()
}

#[test]
fn as_dealt_on_a_common_phone_ranks_are_15_dp_and_a_finger_hits_every_free_card() {
    /// A finger may land this far to the side of a card's middle, and this far above or below it.
    const MISS: [f32; 2] = [16.0, 23.0];
    for id in CLASSICS {
        let player = Player::of(&format!("{id} 1"));
        let least = least_rank(&player, &player.app.drawings());
        println!("{id}: ranks of {least:.1} dp");
        assert!(least >= 15.0, "{id}: {least}");
        let position = player.position();
        for pile in position.playing_piles().filter(|&pile| position.grip(pile) > 0) {
            let (x, y) = player.stop(pile, 1).frame.center();
            for [across, down] in [[-1.0, -1.0], [-1.0, 1.0], [1.0, -1.0], [1.0, 1.0]] {
                let hit = player.with_table(|table| table.hit(x + across * MISS[0], y + down * MISS[1]));
                assert!(matches!(hit, Hit::Card(placed) if Some(placed.card) == position.lead(pile, 1)), "{id} {pile}");
            }
        }
    }
}

#[test]
fn ranks_can_be_read_all_through_real_games() {
    for id in CLASSICS {
        assert!(readable_share(id, 16, 15.0, |_| {}) >= 0.95, "{id}");
        for (width, height) in [(320.0, 568.0), (780.0, 360.0)] {
            assert!(readable_share(id, 16, 13.0, |player| _ = player.resize(width, height)) >= 0.85, "{id} at {width}");
        }
    }
}

#[test]
fn klondikes_piles_make_one_row_and_all_three_drawn_cards_can_be_read() {
    for ((width, height), left_hand) in WINDOWS.into_iter().flat_map(|window| [(window, false), (window, true)]) {
        let mut player = Player::of("klondike-three 1");
        if left_hand {
            player.flip("Left hand");
        }
        let drawings = player.flip("Automatic moves").resize(width, height).play("s s").app.drawings();
        let row: Vec<Frame> = player.with_table(|table| table.layout.tray.frames().collect());
        assert!(row.len() == 6 && row.iter().all(|pile| pile.y == row[0].y));

        let drawn: Vec<BoardCard> =
            player.position().waste[3..].iter().map(|&card| board_card(&player, card)).collect();
        for (card, next) in drawn.iter().zip(&drawn[1..]) {
            let frame = card.sprite.frame;
            let [rank, suit] = sizes::index(&drawings[card.sprite.drawing as usize]);
            let is_clear = frame.x + rank.x1.max(suit.x1) as f32 * frame.width / 100.0 <= next.sprite.frame.x;
            assert!(!card.covered && is_clear && rank_height(*card, frame.height, &drawings) >= 12.5, "{width}");
        }
        let mut other_piles = row.iter().enumerate().filter(|&(index, _)| index != 1);
        assert!(other_piles.all(|(_, pile)| drawn.iter().all(|card| card.sprite.frame.overlap(*pile) == 0.0)));
    }
}

#[test]
fn freecells_cells_look_different_from_its_foundations_and_lie_apart_from_them() {
    for (width, height) in WINDOWS {
        let mut player = Player::of("freecell 1");
        player.resize(width, height);
        let cells = slots_of(&player, |drawing| drawing == Art::Slot(art::Slot::Cell).index());
        let is_ace = |drawing: i32| Suit::ALL.iter().any(|&suit| drawing == Art::Slot(art::Slot::Ace(suit)).index());
        let foundations = slots_of(&player, is_ace);
        assert_eq!([cells.len(), foundations.len()], [4, 4]);
        assert!(foundations[0].x - cells[3].right() > 4.0 * (cells[1].x - cells[0].right()));
        assert!(cells.iter().chain(&foundations).all(|pile| pile.bottom() < player.stop(Pile::Column(0), 7).frame.y));
    }
}

#[test]
fn a_card_of_a_shape_overlaps_just_those_that_the_rules_say_lie_on_it_in_the_next_row() {
    for (id, (width, height)) in ["pyramid", "tripeaks"].into_iter().flat_map(|id| WINDOWS.map(|window| (id, window))) {
        let mut player = Player::of(&format!("{id} 1"));
        let (shape, position) = (game(id).shape().unwrap(), player.resize(width, height).position());
        let card = |place: usize| board_card(&player, position.places[place].unwrap());
        for place in 0..position.places.len() {
            let lies_on_it = |&other: &usize| {
                card(other).z > card(place).z && card(other).sprite.frame.overlap(card(place).sprite.frame) > 0.0
            };
            let covers = shape.places_in_row(shape.spots[place].row + 1).filter(lies_on_it);
            assert_eq!(covers.fold(0, |bits, other| bits | 1 << other), shape.covers[place], "{id} at {width}");
            let mut tray = player.slots.iter().map(|slot| slot.frame);
            assert!(tray.all(|pile| pile.overlap(card(place).sprite.frame) == 0.0), "{id} at {width}");
        }
    }
}

#[test]
fn every_kind_of_move_has_an_arrow() {
    for id in CLASSICS {
        let mut player = Player::of(&format!("{id} 3"));
        player.flip("Automatic moves");
        for turn in 0..80 {
            let position = player.position();
            let shortcuts = position.column_piles().flat_map(|pile| position.offered_moves(pile, 2));
            let moves: Vec<Move> = position.legal_moves().into_iter().chain(shortcuts).collect();
            for &next in &moves {
                let arrow = player.with_table(|table| arrow::arrow(table, &position, pointer::Pointer::Hint(next)));
                assert!(arrow.is_some(), "{id}: {next}");
            }
            let Some(&next) = moves.get(turn % moves.len().max(1)) else { break };
            player.app.play_unseen(&[next]);
            player.wait(0);
        }
    }
}

#[test]
fn hidden_cards_that_are_shown_can_be_read_also_in_a_review() {
    for (id, (width, height)) in CLASSICS.into_iter().flat_map(|id| WINDOWS.map(|window| (id, window))) {
        let (position, device) = (crate::games::testing::dealt(id, 1), Device { width, height, ..phone() });
        let needs = Needs { stock_cards: position.stock.len(), ..Needs::USUAL };
        let layout = Layout::with(needs, &device, &Settings::default(), position.variant).for_review();
        let (message, graph) = (layout.message, layout.graph);
        let table = Table::new(layout, Some(&position), None, true);
        for placed in table.cards.iter().filter(|placed| !placed.is_out_of_sight) {
            assert!(placed.shows_face(), "{id} at {width}");
            assert!(placed.is_readable || width < 360.0 || height < 780.0, "{id} at {width}");
            assert!(placed.frame.overlap(message) + placed.frame.overlap(graph) < 0.1, "{id} at {width}");
        }
    }
}

#[test]
fn a_stock_that_is_spread_is_followed_by_the_waste_if_that_will_be_turned_over() {
    for (id, expected) in [("klondike-three", 24), ("pyramid", 24), ("tripeaks", 21)] {
        let position = crate::games::testing::dealt(id, 1).after("s s");
        let needs = Needs { stock_cards: 24, ..Needs::USUAL };
        let layout = Layout::with(needs, &phone(), &Settings::default(), position.variant);
        let table = Table::new(layout, Some(&position), Some(Pile::Stock), true);
        let mut spread: Vec<&PlacedCard> = table.cards.iter().filter(|placed| placed.is_spread()).collect();
        spread.sort_by_key(|placed| placed.z);
        let coming = position.stock.iter().rev().chain(&position.waste).take(expected);
        assert!(spread.iter().map(|placed| &placed.card).eq(coming), "{id}");
        assert!(spread.iter().all(|placed| placed.shows_face() && !placed.is_out_of_sight), "{id}");
    }
}
