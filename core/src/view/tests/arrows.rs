//! The arrow of a hint, measured against the drawings that a shell gets.

use super::sizes::{index, winning_line};
use super::*;
use crate::boundary::PathStep;
use crate::games::Variant;

/// Where each rank that shows is drawn.
fn ranks(player: &Player, drawings: &[crate::boundary::Drawing]) -> Vec<Frame> {
    let faces = player.cards.iter().filter(|card| !card.covered && card.sprite.drawing < art::BACK);
    let rank_of = |card: &crate::boundary::BoardCard| {
        let ([rank, _], frame) = (index(&drawings[card.sprite.drawing as usize]), card.sprite.frame);
        let [x, y, width, height] =
            [rank.x0, rank.y0, rank.width(), rank.height()].map(|length| length as f32 * frame.width / 100.0);
        let rank = Frame { x: frame.x + x, y: frame.y + y, width, height };
        let is_covered = player
            .cards
            .iter()
            .any(|other| other.z > card.z && !other.covered && other.sprite.frame.overlap(rank) > 0.0);
        (!is_covered).then_some(rank)
    };
    faces.filter_map(rank_of).collect()
}

#[test]
fn an_arrow_never_covers_a_rank() {
    let mut arrows = 0;
    for (variant, (width, height)) in
        Variant::all().flat_map(|variant| [(360.0, 780.0), (780.0, 360.0), (1366.0, 650.0)].map(|size| (variant, size)))
    {
        let Some((deal, line)) = (1..6).find_map(|deal| Some((deal, winning_line(variant.id(), deal)?))) else {
            continue;
        };
        let mut player = Player::of(&format!("{} {deal}", variant.id()));
        let drawings = player.flip("Automatic moves").resize(width, height).app.drawings();
        for &next in line.iter().take(90) {
            let position = player.position();
            let layers = player
                .with_table(|table| arrow::arrow(table, &position, pointer::Pointer::Hint(next)))
                .unwrap_or_default();
            let ranks = ranks(&player, &drawings);
            if let Some(outline) = layers.first() {
                arrows += 1;
                for step in &outline.steps {
                    let (PathStep::Start { x, y } | PathStep::Line { x, y } | PathStep::Curve { x, y, .. }) = *step
                    else {
                        continue;
                    };
                    let covered = ranks.iter().find(|rank| rank.distance(x, y) < outline.stroke / 2.0);
                    assert_eq!(covered, None, "{variant:?} {deal}, {next} at {width}");
                }
            }
            player.app.play_unseen(&[next]);
            player.wait(0);
        }
    }
    assert!(arrows > 1500, "{arrows}");
}
