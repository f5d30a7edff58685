use super::*;

#[test]
fn stops_go_pile_by_pile_and_name_no_hidden_card() {
    let mut player = Player::of("wasp 1");
    let labels: Vec<&str> = player.stops.iter().map(|stop| stop.label.as_str()).collect();
    assert_eq!(
        labels[..3],
        ["Stock, 3 cards left", "3 hidden cards, column 1", "ace of spades, column 1, under 3 cards"]
    );
    assert!(!labels.concat().contains("jack of diamonds"));
    let mut piles: Vec<&str> = player.stops.iter().map(|stop| stop.pile.as_str()).collect();
    piles.dedup();
    assert_eq!(piles, ["s", "1", "2", "3", "4", "5", "6", "7"]);
    player.configure(|device| device.language = "da-DK".into());
    assert_eq!(player.stop(Column(2), 3).label, "ruder 4, kolonne 3, under 2 kort");
}

#[test]
fn a_move_is_a_named_action_that_keeps_the_stop_and_says_what_turned_up() {
    let mut player = Player::of("wasp 1");
    let stop = player.play("5-1/2 7-2/5 5-3/2").stop(Column(0), 3).clone();
    assert_eq!(stop.commands[0].label, "Move the 8 of diamonds onto the 9 of diamonds in column 5");
    player.send(Input::Act { action: stop.commands[0].action.clone() });
    assert_eq!(player.stop(Column(4), 3).id, stop.id);
    let (mut player, line) = about_to_win("wasp");
    let said =
        line.iter().find_map(|&next| player.make(&[next]).screen.speech.clone().filter(|said| said.contains("Turned")));
    assert_eq!(said.unwrap(), "ace of hearts moved to the empty column 6. Turned up: 3 of hearts.");
    assert_eq!(player.wait(1000).screen.speech, None);
}

#[test]
fn hints_and_the_possible_moves_can_be_read_out() {
    let mut player = Player::of("wasp 1");
    let hint = player.choose("Hint").await_answer().screen.speech.clone().unwrap();
    assert_eq!(player.choose("A hint that peeks at the hidden cards").screen.speech, Some(hint));
    assert_eq!(player.choose("Possible moves").screen.page.as_ref().unwrap().groups[0].rows.len(), 6);
    assert_eq!(player.choose("Take from the stock").position(), dealt("wasp", 1).after("s"));
}

#[test]
fn rotors_lead_to_each_pile_and_to_each_card_that_can_move() {
    let mut player = Player::of("josephine 2");
    let details = player.play("s s").app.details();
    let tops = [Pile::Stock, Pile::Waste].into_iter().chain(player.position().column_piles()).chain([Pile::Foundation]);
    assert_eq!(details.piles.stops, tops.map(|pile| player.stop(pile, 1).id.clone()).collect::<Vec<_>>());
    let movers: std::collections::HashSet<_> = player
        .position()
        .legal_moves()
        .into_iter()
        .filter(|&next| next != Move::STOCK)
        .map(|next| player.position().moved_card(next))
        .collect();
    assert!(!movers.is_empty() && details.movable_cards.stops.len() == movers.len());
    assert!(player.send(Input::Act { action: details.hint.unwrap().action }).await_answer().offers("Play it"));
}
