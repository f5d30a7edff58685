use super::*;
use rand::seq::IndexedRandom;

fn marked(player: &Player, mark: Mark) -> Vec<String> {
    let stops = player.stops.iter().filter(|stop| stop.id.starts_with("card"));
    let marked = stops.filter(|stop| has_mark(player.card(stop), mark));
    marked.map(|stop| stop.label.split(',').next().unwrap().to_owned()).collect()
}

#[test]
fn every_recorded_win_can_be_played_by_touch() {
    for (variant, deal, line) in wins() {
        let mut player = Player::of(&format!("{} {deal}", variant.id()));
        let wait = player.flip("Automatic moves").make(&line).settle_millis;
        assert!(player.wait(wait.into()).shows("It came out!"), "{variant:?} {deal}");
        assert_eq!(player.screen.haptic, Some(Cue::Win));
    }
}

#[test]
fn a_second_tap_takes_the_card_to_the_other_twin_and_replaces_the_turn() {
    let has_twins = |deal: &u32| {
        let position = dealt("josephine", *deal);
        position.moves_of(Column(0), 1).len() == 2 && position.safe_move().is_none()
    };
    let deal = (1..).find(has_twins).unwrap();
    let places: Vec<Move> = dealt("josephine", deal).moves_of(Column(0), 1);
    let mut player = Player::of(&format!("josephine {deal}"));
    player.flip("Automatic moves").tap(Column(0), 1);
    for (from, to) in [(0, 1), (1, 0)] {
        assert_eq!(player.position(), dealt("josephine", deal).after(&places[from].to_string()));
        player.tap(places[from].target().unwrap(), 1);
        assert_eq!(player.position(), dealt("josephine", deal).after(&places[to].to_string()));
        assert!(player.shows("1 move"));
    }
}

#[test]
fn a_card_without_a_move_shakes_and_changes_nothing() {
    let mut player = Player::of("wasp 1");
    let [first, second] = [(); 2].map(|()| {
        player.tap(Column(0), 1);
        player.card(player.stop(Column(0), 1)).shake
    });
    assert!(first != 0 && second != 0 && first != second);
    assert_eq!((player.position(), player.screen.haptic), (dealt("wasp", 1), Some(Cue::Refuse)));
    assert!(!player.offers("Undo"));
    assert_eq!(player.statistic("Played"), "0");
}

#[test]
fn exactly_the_moved_cards_travel_there_and_back() {
    let mut player = Player::of("wasp 1");
    let moved = [1, 2].map(|count| player.card(player.stop(Column(4), count)).id);
    let travellers =
        |player: &Player| player.cards.iter().filter(|card| card.travels).map(|card| card.id).rev().collect::<Vec<_>>();
    assert_eq!(travellers(player.tap(Column(4), 2)), moved);
    assert_eq!(travellers(player.choose("Undo")), moved);
}

#[test]
fn a_drop_goes_to_the_legal_target_that_it_overlaps_most_however_far_down() {
    let start = dealt("wasp", 1).after("5-1/2 7-2/5 7-1/2 4-1/7");
    // Columns 4 and 7 are empty. From column 3, a drop mostly over column 5 still has only column 4 to go to.
    for (columns, dy, expected) in
        [(1.6, 0.0, "3-4"), (1.0, 250.0, "3-4"), (3.7, 200.0, "3-7"), (2.5, 0.0, ""), (0.1, 30.0, "")]
    {
        let mut player = Player::of("wasp 1");
        player.play("5-1/2 7-2/5 7-1/2 4-1/7");
        let pitch = player.stop(Column(1), 1).frame.x - player.stop(Column(0), 1).frame.x;
        player.lift(Column(2), 1).send(Input::Release { dx: columns * pitch, dy });
        assert_eq!(player.position(), start.clone().after(expected), "{columns} columns over");
    }
}

#[test]
fn undo_or_a_rotation_during_a_drag_cancels_the_drag() {
    let interruptions: [fn(&mut Player); 3] = [
        |player| _ = player.choose("Undo").choose("Redo"),
        |player| _ = player.resize(780.0, 360.0).resize(360.0, 780.0),
        |player| _ = player.send(Input::Pause).send(Input::Resume),
    ];
    for interrupt in interruptions {
        let mut player = Player::of("wasp 1");
        let dx = player.stop(Column(0), 1).frame.x - player.stop(Column(4), 1).frame.x;
        assert_eq!(player.play("7-2/5").lift(Column(4), 2).cards.iter().filter(|card| card.lifted).count(), 2);
        interrupt(&mut player);
        assert!(player.cards.iter().all(|card| !card.lifted));
        assert_eq!(player.send(Input::Release { dx, dy: 0.0 }).position(), dealt("wasp", 1).after("7-2/5"));
    }
}

#[test]
fn lifting_shows_where_a_card_may_land_and_its_neighbours() {
    let mut player = Player::of("wasp 1");
    player.lift(Column(4), 2);
    assert_eq!(marked(&player, Mark::Target), ["8 of diamonds"]);
    assert_eq!(marked(&player, Mark::Neighbor), ["6 of diamonds"]);
    player.send(Input::Cancel).tap(Column(0), 1);
    assert_eq!(marked(&player, Mark::Neighbor), ["9 of diamonds", "7 of diamonds"]);
}

#[test]
fn movable_cards_can_be_marked() {
    let mut player = Player::of("wasp 1");
    assert_eq!(marked(&player, Mark::Shade).len(), 0);
    assert_eq!(marked(player.flip("Mark movable cards"), Mark::Shade).len(), 40 - 5);
}

#[test]
fn two_taps_choose_the_card_and_then_the_place() {
    let mut player = Player::of("wasp 1");
    player.flip("Choose the card, then the place").tap(Column(4), 2);
    assert_eq!(
        (player.position(), marked(&player, Mark::Chosen)),
        (dealt("wasp", 1), vec!["7 of diamonds".to_owned()])
    );
    assert_eq!(player.tap(Column(0), 3).position(), dealt("wasp", 1).after("5-1/2"));
}

#[test]
fn a_long_press_spreads_a_column_to_pick_from_or_goes_on_to_a_drag() {
    let mut player = Player::of("wasp 1");
    let small = player.stop(Column(4), 2).frame;
    let (x, y) = small.center();
    assert!(player.send(Input::Hold { x, y }).veil.is_some());
    assert!(player.stop(Column(4), 2).frame.width > small.width * 1.5);
    assert_eq!(player.tap(Column(4), 2).position(), dealt("wasp", 1).after("5-1/2"));
    player.choose("Undo").send(Input::Hold { x, y }).send(Input::Lift { x, y });
    assert!(player.veil.is_none() && player.card(player.stop(Column(4), 2)).lifted);
}

#[test]
fn a_slow_press_or_a_swipe_on_the_stock_deals_once() {
    let mut player = Player::of("josephine 2");
    let (x, y) = player.stop(Pile::Stock, 1).frame.center();
    player.send(Input::Hold { x, y }).send(Input::Lift { x, y }).send(Input::Release { dx: 15.0, dy: 0.0 });
    assert_eq!(player.position().stock.len(), 63);
    assert_eq!(
        player.send(Input::Lift { x, y }).send(Input::Release { dx: -70.0, dy: 0.0 }).position().stock.len(),
        62
    );
}

#[test]
fn a_long_press_on_the_waste_shows_all_of_it_and_leaves_the_columns_clear() {
    let mut player = Player::of("josephine 2");
    let (x, y) = player.flip("Automatic moves").make(&[Move::STOCK; 64]).stop(Pile::Waste, 1).frame.center();
    let frames = |player: &Player| player.cards[..40].iter().map(|card| card.sprite.frame).collect::<Vec<_>>();
    let in_columns = frames(&player);
    assert_eq!(player.send(Input::Hold { x, y }).stops.len(), 64);
    assert!(player.veil.is_none() && frames(&player) == in_columns);
    let lowest = in_columns.iter().map(|frame| frame.bottom()).fold(0.0, f32::max);
    assert!(player.stops.iter().all(|stop| stop.frame.y > lowest && stop.frame.width >= 22.0));
    assert!(player.send(Input::Back).offers("Undo"));
}

#[test]
fn forty_cards_in_a_column_on_a_small_phone_on_its_side_open_as_a_grid() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let heap_up = |deal: u32| {
        let (mut position, mut line) = (dealt("wasp", deal), Vec::new());
        for _ in 0..200 {
            line.push(*position.legal_moves().choose(&mut random)?);
            position.play(line[line.len() - 1]).unwrap();
            if let Some(pile) = position.column_piles().find(|&pile| position.grip(pile) >= 40) {
                return Some((deal, line, pile));
            }
        }
        None
    };
    let (deal, line, pile) = (1..).find_map(heap_up).unwrap();
    let mut player = Player::of(&format!("wasp {deal}"));
    crate::view::tests::assert_everything_fits(player.make(&line).resize(568.0, 320.0));
    let (position, small) = (player.position(), player.stop(pile, 20).frame);
    assert!(player.tap(pile, 20).veil.is_some() && player.position() == position);
    crate::view::tests::assert_everything_fits(&player);
    assert!(
        player.stops.len() >= 40
            && player.stops.iter().all(|stop| stop.frame.width >= small.width && stop.frame.height > 20.0)
    );
}

#[test]
fn keys_undo_redo_deal_and_hint() {
    let mut player = Player::of("wasp 1");
    let mut press = |key: &str, shift: bool| player.send(Input::Key { key: key.into(), shift }).position().stock.len();
    assert_eq!(
        [press("d", false), press("z", false), press("Z", true), press("u", false), press("h", false)],
        [0, 3, 0, 3, 3]
    );
    assert!(player.await_answer().offers("Play it"));
}

#[test]
fn a_tap_can_send_home_a_card_that_could_be_built_on() {
    let (mut player, line) = about_to_win("josephine");
    let choice = |position: crate::Position| {
        position.sources().find(|&pile| {
            let places = position.places_for_tap(pile, 1);
            places.iter().skip(1).any(|place| place.target() == Some(Pile::Foundation))
        })
    };
    let pile = line.iter().find_map(|&next| choice(player.make(&[next]).position())).unwrap();
    let home = player.position().cards_home();
    assert_eq!(player.tap(pile, 1).position().cards_home(), home);
    assert_eq!(
        player.choose("Undo").flip("Go to the foundation whenever possible").tap(pile, 1).position().cards_home(),
        home + 1
    );
}

#[test]
fn a_buried_card_of_two_decks_shows_its_twin_and_its_neighbours_and_says_so() {
    let mut player = Player::of("josephine 2");
    player.tap(Column(0), 2);
    assert_eq!(marked(&player, Mark::Twin), ["10 of hearts"]);
    assert_eq!(marked(&player, Mark::Neighbor), ["9 of hearts", "9 of hearts", "jack of hearts"]);
    assert!(player.shows("J♥ and 9♥ are marked in blue. The other 10♥ is marked in purple."));
}

#[test]
fn a_refusal_says_why_whether_the_card_is_tapped_or_dragged() {
    for (deal, line, pile, count, reason) in [
        ("spider 1", "2-4", Column(3), 2, "The cards on J♣ aren’t a run in its suit, so"),
        ("wasp 1", "", Column(0), 1, "8♦ only fits on 9♦."),
        ("wasp 1", "", Column(0), 5, "That card is hidden."),
        ("wasp 1", "7-2/5", Column(1), 5, "J♠ already lies where it fits."),
        ("scorpion 1", "", Column(5), 7, "7♥ only fits on 8♥."),
        ("forty-thieves 2", "", Column(0), 2, "only move the last card of a column,"),
    ] {
        for is_dragged in [false, true] {
            let mut player = Player::of(deal);
            let before = player.play(line).position();
            if is_dragged {
                player.lift(pile, count).send(Input::Release { dx: 60.0, dy: 0.0 });
            } else {
                player.tap(pile, count);
            }
            assert!(player.shows(reason) && player.position() == before, "{deal}, {is_dragged}: {:?}", player.captions);
            assert_eq!(player.screen.haptic, Some(Cue::Refuse));
        }
    }
}
