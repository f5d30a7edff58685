use super::GAMES;
use crate::games::testing::dealt;
use crate::games::{Position, SeenPosition, advise};

/// Whether the coach wins. Each of its plans must fit another position that looks the same, too.
fn wins(mut position: Position) -> bool {
    while !position.is_won() {
        let seen = SeenPosition::from(&position);
        let moves = advise(&seen).moves;
        if moves.is_empty() {
            assert!(position.unseen_stock().is_empty(), "it gives up in {}", position.to_json());
            return false;
        }
        assert!(seen.shuffled(1_000).after_moves(&moves).is_some());
        position = position.after_moves(&moves).unwrap();
    }
    true
}

#[test]
fn the_coach_wins_about_two_deals_in_three() {
    for id in GAMES {
        let won = (1..=12).filter(|&deal| wins(dealt(id, deal))).count();
        assert!(won >= 6, "{id}: {won}");
    }
}
