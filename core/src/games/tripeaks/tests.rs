use crate::cards::{Card, Violation};
use crate::games::parse::Flaw;
use crate::games::testing::{assert_refused, dealt, game, moves, typed};
use crate::games::{Position, SeenPosition, advise, places};
use serde_json::{Value, json};

fn sketch(places: &str, waste: &str, stock: &str) -> Position {
    places::sketch(game("tripeaks"), places, waste, stock)
}

fn card(name: &str) -> Card {
    Card::parse(name).unwrap()
}

#[test]
fn a_card_stays_hidden_until_both_of_its_covers_have_gone() {
    let half_covered = sketch("1=7D 4=6H 5=7C", "5S", "").after("p4-w");
    assert!(!half_covered.is_face_up(card("7D")));
    assert_eq!(half_covered.notation().places[0].as_deref(), Some("#7D"));
    assert_eq!(half_covered.check(moves("p1-w")[0]), Err(Violation::Covered));
    assert!(half_covered.after("p5-w").is_face_up(card("7D")));
}

#[test]
fn king_and_ace_are_neighbors_and_a_refusal_names_the_top_of_the_waste() {
    let position = sketch("1=AD 2=QH 3=2C", "9S KS", "");
    assert_eq!(position.legal_moves(), moves("p1-w p2-w"));
    for (name, key) in [("2C", "refuse-not-neighbor"), ("AD", "refuse-goes-on-waste"), ("KS", "refuse-waste-stays")] {
        let why_not = position.why_not(card(name), None);
        assert_eq!((why_not.key, why_not.parent), (key, card("KS")));
    }
}

#[test]
fn the_coach_takes_a_run_that_wins_in_one_plan() {
    let mut position = sketch("1=5C 2=7D 3=6H", "4S", "");
    let in_places = position.places.clone();
    let mut others: Vec<Card> = position.pack().cards().filter(|&card| !in_places.contains(&Some(card))).collect();
    others.retain(|card| !position.waste.contains(card));
    position.stock = others.split_off(others.len() - 2);
    position.waste.splice(..0, others);
    assert_eq!(advise(&SeenPosition::from(&position)).moves, moves("p1-w p3-w p2-w"));
}

#[test]
fn a_typed_position_that_no_play_leads_to_is_refused() {
    let [first, last] = [0, 27].map(|place| dealt("tripeaks", 1).places[place].unwrap());
    assert_refused(typed("tripeaks", |written| written["places"][0] = Value::Null), Flaw::EmptyUnderCover(1));
    assert_refused(typed("tripeaks", |written| written["places"][0] = json!(first.to_string())), Flaw::HiddenPlace(1));
    assert_refused(
        typed("tripeaks", |written| written["places"][27] = json!(format!("#{last}"))),
        Flaw::HiddenPlace(28),
    );
    assert_refused(typed("tripeaks", |written| written["places"][27] = Value::Null), Flaw::Missing(last));
    assert_refused(typed("tripeaks", |written| written["redeals"] = json!(1)), Flaw::Redeals(1));
    let without_waste = |written: &mut Value| {
        let top = written["waste"].as_array_mut().unwrap().remove(0);
        written["stock"].as_array_mut().unwrap().push(top);
    };
    assert_refused(typed("tripeaks", without_waste), Flaw::Talon);
}

#[test]
fn only_hidden_cards_and_the_stock_may_be_unseen() {
    let read = |change: fn(&mut Value)| typed("tripeaks", change).parse::<SeenPosition>();
    let all_unseen = |written: &mut Value| {
        (0..18).for_each(|place| written["places"][place] = json!("??"));
        written["stock"] = json!(vec!["??"; 23]);
    };
    assert_eq!(read(all_unseen), Ok(SeenPosition::from(&dealt("tripeaks", 1))));
    assert_eq!(read(|written| written["places"][27] = json!("??")), Err(Flaw::HiddenPlace(28).into()));
    assert_eq!(read(|written| written["waste"][0] = json!("??")), Err(Flaw::NotACard("??".into()).into()));
}
