use super::Pyramid;
use super::rules::are_pair;
use crate::cards::{Card, KING, Move, Pile, Violation};
use crate::games::parse::Flaw;
use crate::games::rules::Rules;
use crate::games::testing::{assert_refused, dealt, game, moves, typed};
use crate::games::tests::verdict;
use crate::games::{Position, SeenPosition, Verdict, advise, is_dead_end, places};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use serde_json::{Value, json};

fn sketch(places: &str, waste: &str, stock: &str) -> Position {
    places::sketch(game("pyramid"), places, waste, stock)
}

fn after_redeals(redeals: u32, position: Position) -> Position {
    Position { redeals, ..position }
}

fn card(name: &str) -> Card {
    Card::parse(name).unwrap()
}

/// The key of the refusal, and the card that it names.
fn refusal(position: &Position, name: &str, wanted: Option<&str>) -> String {
    let why_not = position.why_not(card(name), wanted.and_then(Pile::parse));
    format!("{} {}", why_not.key, why_not.parent)
}

#[test]
fn a_half_covered_king_stays() {
    let position = sketch("1=KD 2=8H", "5C", "");
    assert_eq!(position.check(moves("p1-f")[0]), Err(Violation::Covered));
    assert_eq!(refusal(&position, "KD", None), "refuse-half-covered 8H");
    assert!(position.after("p2+w p1-f").is_won());
}

#[test]
fn a_card_does_not_pair_with_its_own_last_cover() {
    let position = sketch("1=5D 2=8H", "", "");
    assert_eq!(position.check(moves("p1+p2")[0]), Err(Violation::Covered));
    assert_eq!(position.legal_moves(), []);
    assert_eq!(refusal(&position, "5D", Some("p2")), "refuse-covered-by-partner 8H");
    assert_eq!(refusal(&position, "8H", Some("p1")), "refuse-covers-partner 5D");
    assert_eq!(refusal(&position, "8H", None), "refuse-covers-partner 5D");

    let on_two_partners = sketch("1=2C 2=5D 3=5S 5=8H", "", "");
    assert_eq!(refusal(&on_two_partners, "8H", Some("p2")), "refuse-covers-partner 5D");
    assert_eq!(refusal(&on_two_partners, "8H", Some("p3")), "refuse-covers-partner 5S");
}

#[test]
fn other_refusals_name_what_is_in_the_way() {
    let position = sketch("1=5D 2=8H 3=KC", "4S 9C", "");
    assert_eq!(refusal(&position, "5D", None), "refuse-covered 8H");
    assert_eq!(refusal(&position, "8H", Some("p1")), "refuse-partner-covered 5D");
    assert_eq!(refusal(&position, "8H", Some("w")), "refuse-needs-partner 5H");
    assert_eq!(refusal(&position, "KC", Some("w")), "refuse-king-alone KC");
    assert_eq!(refusal(&position, "4S", None), "refuse-waste 4S");
    assert_eq!(refusal(&position, "AS", None), "refuse-removed AS");
}

#[test]
fn counting_partners_proves_a_loss_at_once() {
    // Each of the two lowest cards needs the partner that the other covers.
    let knot = sketch("1=KD 2=8H 3=9C 4=4D 6=5S", "", "2C JC 3C TC");
    assert_eq!(verdict(&knot, 1), Verdict::Lost);
    assert!(matches!(verdict(&sketch("1=KD 2=8H 3=9C 4=4D 6=5S", "", "9D 4H"), 1), Verdict::Won(_)));
}

#[test]
fn a_seen_stock_that_can_only_be_turned_in_vain_is_a_dead_end() {
    let in_vain = sketch("1=5D 2=8H", "", "KC 2C JC 3C");
    assert!(!is_dead_end(&in_vain), "the stock is unseen");
    assert!(is_dead_end(&after_redeals(1, in_vain)));
    // In the last pass, a card of the waste can be reached only if those on it pair with the stock.
    assert!(!is_dead_end(&after_redeals(2, sketch("1=5D", "8H 2C", "JC"))));
    assert!(is_dead_end(&after_redeals(2, sketch("1=5D", "8H 2C", "3C"))));
    assert!(!is_dead_end(&after_redeals(1, sketch("1=5D", "8H 2C", "3C"))));
}

#[test]
fn the_coach_keeps_a_partner_for_the_card_that_has_no_other() {
    // The five at the top lies under three eights, and so it needs the fourth, which the stock shows.
    let arranged = |deal: u32| {
        let mut position = dealt("pyramid", deal);
        for (place, name) in [(0, "5D"), (1, "8C"), (2, "8D"), (4, "8H"), (21, "5S")] {
            position = position.with_swapped([position.places[place].unwrap(), card(name)]);
        }
        position.with_swapped([*position.stock.last().unwrap(), card("8S")])
    };
    let position = (1..).map(arranged).find(|position| matches!(verdict(position, 200), Verdict::Won(_))).unwrap();
    let wasteful = moves("p22+s");
    assert_eq!(verdict(&position.after_moves(&wasteful).unwrap(), 200), Verdict::Lost);
    assert!(!advise(&SeenPosition::from(&position)).moves.contains(&wasteful[0]));
}

#[test]
fn whatever_has_been_removed_is_found_again_among_the_unseen_cards() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for deal in 1..=30 {
        let mut position = dealt("pyramid", deal);
        while let Some(&next) = position.legal_moves().choose(&mut random) {
            position.play(next).unwrap();
            let mut cards: Vec<Card> = position.unseen().chain(position.removed.clone()).collect();
            cards.shuffle(&mut random);
            let removed = Pyramid.take_removable(&mut cards, position.unseen_cards());
            assert_eq!((cards.len(), removed.len()), (position.unseen_cards(), position.removed.len()));
            let paired: Vec<Card> = removed.into_iter().filter(|card| card.rank != KING).collect();
            assert!(paired.chunks(2).all(|pair| are_pair(pair[0], pair[1])));
        }
    }
}

#[test]
fn cards_that_could_not_have_been_removed_are_left() {
    let left = |names: &str, kept: usize| {
        let mut cards: Vec<Card> = names.split(' ').map(card).collect();
        Pyramid.take_removable(&mut cards, kept);
        cards.iter().map(Card::to_string).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(left("KC 5D 2C 8H", 0), "2C");
    assert_eq!(left("KC 5D 8H", 1), "KC");
    assert_eq!(left("5D 8H KC", 2), "5D 8H");
    assert_eq!(left("5D 8H", 1), "5D 8H");
    assert_eq!(left("KC", 2), "KC");
}

#[test]
fn a_typed_position_that_no_play_leads_to_is_refused() {
    let last = dealt("pyramid", 1).places[27].unwrap();
    assert_refused(typed("pyramid", |written| written["places"][0] = Value::Null), Flaw::EmptyUnderCover(1));
    assert_refused(
        typed("pyramid", |written| written["places"][27] = json!(format!("#{last}"))),
        Flaw::HiddenPlace(28),
    );
    assert_refused(typed("pyramid", |written| written["places"] = json!([])), Flaw::PlaceCount(28));
    assert_refused(typed("pyramid", |written| written["redeals"] = json!(3)), Flaw::Redeals(3));
    assert_refused(typed("pyramid", |written| written["places"][27] = Value::Null), Flaw::Missing(last));
    let to_waste = |written: &mut Value| written["waste"] = json!([written["places"][27].take()]);
    assert_refused(typed("pyramid", to_waste), Flaw::Talon);
}

#[test]
fn only_the_stock_under_its_top_card_may_be_unseen_and_only_in_the_first_pass() {
    let read = |change: fn(&mut Value)| typed("pyramid", change).parse::<SeenPosition>();
    let all_unseen = |written: &mut Value| (1..24).for_each(|index| written["stock"][index] = json!("??"));
    assert_eq!(read(all_unseen), Ok(SeenPosition::from(&dealt("pyramid", 1))));
    assert_eq!(read(|written| written["stock"][0] = json!("??")), Err(Flaw::SeenAsUnseen.into()));
    assert_eq!(read(|written| written["places"][3] = json!("??")), Err(Flaw::HiddenPlace(4).into()));
    let in_second_pass = |written: &mut Value| {
        written["stock"][5] = json!("??");
        written["redeals"] = json!(1);
    };
    assert_eq!(read(in_second_pass), Err(Flaw::SeenAsUnseen.into()));
}

#[test]
fn the_waste_is_turned_over_twice_at_most() {
    let position = sketch("1=5D", "", "2C 3C").after("s s s s s s s s");
    assert_eq!(position.check(Move::STOCK), Err(Violation::NoPassLeft));
}
