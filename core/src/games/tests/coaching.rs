use crate::cards::Move;
use crate::games::testing::dealt;
use crate::games::{Coaching, Position, SeenPosition, Variant, advise, chance};
use rand::{
    SeedableRng,
    rngs::Xoshiro256PlusPlus,
    seq::{IndexedRandom, SliceRandom},
};
use std::collections::{HashSet, VecDeque};

/// The same position with its unseen cards in another order.
fn shuffled(position: &Position, random: &mut Xoshiro256PlusPlus) -> Position {
    let mut unseen: Vec<_> = position.unseen().collect();
    unseen.shuffle(random);
    unseen.windows(2).fold(position.clone(), |other, cards| other.with_swapped([cards[0], cards[1]]))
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
            assert_eq!(coaching.chance, chance(&seen));
            let mut reached = position.clone();
            let mut end_of_hint = 0;
            for (index, &next) in coaching.moves.iter().enumerate() {
                // The safe moves wait for the end of a shortcut that is given as one hint.
                if index == end_of_hint {
                    assert!(reached.safe_move().is_none_or(|safe| safe == next));
                    end_of_hint += reached.spelled_out(reached.first_hint(&coaching.moves[index..]).unwrap()).len();
                }
                reached.play(next).unwrap();
                let is_end = reached.is_won() || reached.unseen_cards() < position.unseen_cards();
                assert_eq!(is_end, index + 1 == coaching.moves.len(), "{}", position.to_json());
            }
        });
    }
}

#[test]
fn a_reviews_shuffles_bring_no_removed_card_back() {
    let position = dealt("pyramid", 1).after("p22+p28 p24+p27 s s");
    let unseen = |position: &Position| position.unseen().collect::<HashSet<_>>();
    for shuffled in (1..=10).map(|seed| position.with_unseen_cards_shuffled(seed)) {
        assert!(shuffled != position && unseen(&shuffled) == unseen(&position));
        assert_eq!(SeenPosition::from(&shuffled), SeenPosition::from(&position));
    }
}

#[test]
fn it_wins_most_of_wasp_and_its_chances_in_josephine_are_near_what_it_wins() {
    assert!((1..=20).filter(|&deal| wins(dealt("wasp", deal), |_, _| {})).count() >= 14);
    let (mut said, mut won) = (0.0, 0.0);
    for deal in 1..=24 {
        let halfway = |position: &Position, coaching: &Coaching| {
            said += coaching.chance.filter(|_| position.stock.len() == 32).unwrap_or_default();
        };
        won += f32::from(u8::from(wins(dealt("josephine", deal), halfway)));
    }
    assert!(won >= 7.0 && (said - won).abs() < 4.5, "said {said}, won {won}");
}

#[test]
fn it_fills_the_gaps_rather_than_give_up_with_rows_left_to_deal() {
    for deal in 1..=6 {
        wins(dealt("spider-one-suit", deal), |position, coaching| {
            assert!(position.stock.is_empty() || !coaching.moves.is_empty())
        });
    }
}

/// Whether the plain rules find a way to show a card among the first few positions that can be reached.
fn can_show_card(start: &Position) -> bool {
    const MOST_POSITIONS: usize = 500;
    let mut seen = HashSet::from([start.clone()]);
    let mut waiting = VecDeque::from([start.clone()]);
    while let Some(position) = waiting.pop_front() {
        for after in position.legal_moves().into_iter().filter_map(|next| position.after_moves(&[next])) {
            if after.unseen_cards() < start.unseen_cards() {
                return true;
            }
            if seen.len() < MOST_POSITIONS && seen.insert(after.clone()) {
                waiting.push_back(after);
            }
        }
    }
    false
}

#[test]
fn it_gives_up_in_no_game_while_it_could_show_a_card() {
    let mut last_cards_turned = 0;
    for (variant, deal) in Variant::all().flat_map(|variant| (3..=5).map(move |deal| (variant, deal))) {
        // Random moves lead to positions that the coach would have kept out of, and are quicker than its own.
        let mut random = Xoshiro256PlusPlus::seed_from_u64(deal.into());
        let mut position = dealt(variant.id(), deal);
        for turn in 0..200 {
            let Some(&next) = position.legal_moves().choose(&mut random) else { break };
            position.play(next).unwrap();
            if turn % 40 == 39 || (position.stock.len() == 1 && next == Move::STOCK) {
                let gives_up = advise(&SeenPosition::from(&position)).moves.is_empty();
                assert!(!gives_up || !can_show_card(&position), "{}", position.to_json());
                last_cards_turned += usize::from(!gives_up && position.unseen_cards() == 1);
            }
        }
    }
    assert!(last_cards_turned > 0);
}

#[test]
fn it_turns_a_card_in_yukon_however_many_other_moves_there_are() {
    let json = r#"{"game": "yukon", "stock": [], "waste": [], "reserve": [], "foundations": ["2C", "2S", "3H", "AD"],
        "columns": [["6C", "5H", "4C"], ["KD", "QC", "JD", "5S", "4H", "3S"], ["8S"], ["2D"], ["??", "??", "4D", "3C"], ["KH"],
        ["KC", "QH", "JS", "TD", "JC", "KS", "TH", "9C", "8D", "JH", "9D", "TC", "9S", "8H", "7S", "7D", "QD", "6D", "7C", "6H",
         "TS", "9H", "8C", "7H", "6S", "5D", "4S", "3D"]]}"#;
    let seen: SeenPosition = json.parse().unwrap();
    let coaching = advise(&seen);
    for seed in 0..4 {
        assert_eq!(seen.shuffled(seed).after_moves(&coaching.moves).unwrap().unseen_cards(), 1);
    }
}

#[test]
fn there_is_no_chance_where_the_open_cards_show_a_loss() {
    let lost = "6-2 1-7/4 4-2/5 6-1/5 s 1-4/2 2-3/8 7-1/10 4-6/4 3-4/7 1-7/7 4-3/7 5-1 2-7/2 1-6/2 5-6/2 3-4/3";
    let chance_after = |moves: &str| chance(&SeenPosition::from(&dealt("wasp", 1_952_652_975).after(moves))).unwrap();
    assert_eq!(chance_after(lost), 0.0);
    assert!(chance_after(lost.trim_end_matches(" 3-4/3")) > 0.2);
}

#[test]
fn it_often_wins_yukon_and_spider_with_two_suits() {
    for id in ["yukon", "spider-two-suits"] {
        assert!((1..=8).filter(|&deal| wins(dealt(id, deal), |_, _| {})).count() >= 3, "{id}");
    }
}
