use crate::games::testing::dealt;
use crate::games::{Coaching, Position, SeenPosition, Variant, advise};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

/// The same position with its unseen cards in another order.
fn shuffled(position: &Position, random: &mut Xoshiro256PlusPlus) -> Position {
    let mut other = position.clone();
    let hidden = other.columns.iter_mut().flat_map(|column| &mut column.cards[..column.hidden]);
    let places: Vec<_> = hidden.chain(&mut other.stock).collect();
    let mut cards: Vec<_> = places.iter().map(|card| **card).collect();
    cards.shuffle(random);
    places.into_iter().zip(cards).for_each(|(place, card)| *place = card);
    other
}

/// Whether the coach wins from a position. `check` is shown each of its plans.
fn wins(mut position: Position, mut check: impl FnMut(&Position, &Coaching)) -> bool {
    while !position.is_won() {
        let coaching = advise(&SeenPosition::from(&position));
        check(&position, &coaching);
        if coaching.moves.is_empty() {
            return false;
        }
        position = position.after_moves(&coaching.moves).unwrap();
    }
    true
}

#[test]
fn a_plan_is_the_same_whatever_is_hidden_spells_out_safe_moves_and_ends_at_the_first_new_card() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for (variant, deal) in Variant::all().flat_map(|variant| [(variant, 1), (variant, 2)]) {
        wins(dealt(variant.id(), deal), |position, coaching| {
            let seen = SeenPosition::from(position);
            assert_eq!(SeenPosition::from(&shuffled(position, &mut random)), seen);
            assert_eq!(position.to_json().parse().as_ref(), Ok(&seen));
            assert!(coaching.chance.is_none_or(|chance| variant.has_chances() && (0.0..=1.0).contains(&chance)));
            let mut reached = position.clone();
            for (index, &next) in coaching.moves.iter().enumerate() {
                assert!(reached.safe_move().is_none_or(|safe| safe == next));
                reached.play(next).unwrap();
                let is_end = reached.is_won() || reached.unseen_cards() < position.unseen_cards();
                assert_eq!(is_end, index + 1 == coaching.moves.len(), "{}", position.to_json());
            }
        });
    }
}

#[test]
fn it_wins_most_of_wasp_and_its_chances_in_josephine_are_near_what_it_wins() {
    assert!((1..=40).filter(|&deal| wins(dealt("wasp", deal), |_, _| {})).count() >= 28);
    let (mut said, mut won) = (0.0, 0.0);
    for deal in 1..=60 {
        let halfway = |position: &Position, coaching: &Coaching| {
            said += coaching.chance.filter(|_| position.stock.len() == 32).unwrap_or_default();
        };
        won += f32::from(u8::from(wins(dealt("josephine", deal), halfway)));
    }
    assert!(won >= 22.0 && (said - won).abs() < 7.0, "said {said}, won {won}");
}

#[test]
fn it_fills_the_gaps_rather_than_give_up_with_rows_left_to_deal() {
    for deal in 1..=6 {
        wins(dealt("spider-one-suit", deal), |position, coaching| {
            assert!(position.stock.is_empty() || !coaching.moves.is_empty())
        });
    }
}
