//! How large cards and ranks are, measured on the drawings that a shell gets, over positions from real games.

use super::*;
use crate::boundary::{BoardCard, Drawing, Layer, PathStep};
use crate::cards::Move;
use crate::games::testing::dealt;
use crate::games::{Variant, Verdict, solve_within};
use crate::search::Limit;
use kurbo::{BezPath, Rect, Shape};

pub(super) fn bounds(layer: &Layer) -> Rect {
    let (mut path, point) = (BezPath::new(), |x: f32, y: f32| (f64::from(x), f64::from(y)));
    for step in &layer.steps {
        match *step {
            PathStep::Start { x, y } => path.move_to(point(x, y)),
            PathStep::Line { x, y } => path.line_to(point(x, y)),
            PathStep::Curve { x1, y1, x2, y2, x, y } => path.curve_to(point(x1, y1), point(x2, y2), point(x, y)),
            PathStep::Close => path.close_path(),
        }
    }
    path.bounding_box().inset(f64::from(layer.stroke) / 2.0)
}

/// A face starts with this many layers for its shadows and its paper.
pub(super) const PAPER_LAYERS: usize = 6;

/// A face's rank and suit.
pub(super) fn index(drawing: &Drawing) -> [Rect; 2] {
    [PAPER_LAYERS, PAPER_LAYERS + 1].map(|layer| bounds(&drawing.layers[layer]))
}

/// The height of a card's rank, or 0 if the `shown` part of the card doesn't have all of it.
pub(super) fn rank_height(card: BoardCard, shown: f32, drawings: &[Drawing]) -> f32 {
    let ([rank, _], unit) = (index(&drawings[card.sprite.drawing as usize]), card.sprite.frame.height / 142.0);
    if rank.y1 as f32 * unit <= shown { rank.height() as f32 * unit } else { 0.0 }
}

/// Of the open cards of the shape, and those of the columns that aren't inside a run.
pub(super) fn least_rank(player: &Player, drawings: &[Drawing]) -> f32 {
    let (position, mut least) = (player.position(), f32::MAX);
    for (pile, column) in position.column_piles().zip(&position.columns) {
        let open = column.open();
        for (at, card) in open.iter().enumerate() {
            if at == 0 || !(card.follows(open[at - 1]) && open.get(at + 1).is_some_and(|next| next.follows(*card))) {
                let stop = player.stop(pile, open.len() - at);
                least = least.min(rank_height(player.card(stop), stop.frame.height, drawings));
            }
        }
    }
    for pile in
        position.place_piles().filter(|&pile| position.lead(pile, 1).is_some_and(|card| position.is_face_up(card)))
    {
        let stop = player.stop(pile, 1);
        least = least.min(rank_height(player.card(stop), stop.frame.height, drawings));
    }
    least
}

pub(crate) fn winning_line(id: &str, deal: u32) -> Option<Vec<Move>> {
    match solve_within(&dealt(id, deal), Limit::unlimited().positions(20_000)) {
        Verdict::Won(line) => Some(line),
        Verdict::Lost | Verdict::Unknown => None,
    }
}

/// The share of the positions along the wins of some deals in which the least rank is at least `height`.
pub(super) fn readable_share(id: &str, deals: u32, height: f32, prepare: impl Fn(&mut Player)) -> f32 {
    let mut ranks = Vec::new();
    for (deal, line) in (1..=deals).filter_map(|deal| Some((deal, winning_line(id, deal)?))) {
        let mut player = Player::of(&format!("{id} {deal}"));
        prepare(player.flip("Automatic moves"));
        let drawings = player.app.drawings();
        for next in &line[..line.len() - 1] {
            player.app.play_unseen(&[*next]);
            ranks.push(least_rank(player.wait(0), &drawings));
        }
    }
    assert!(ranks.len() > 300, "too few positions of {id}");
    let share = ranks.iter().filter(|&&rank| rank >= height).count() as f32 / ranks.len() as f32;
    println!("{id}: {:.1} % of {} positions have ranks of {height} dp", 100.0 * share, ranks.len());
    share
}

#[test]
fn josephine_is_dealt_in_two_rows_of_large_cards() {
    for language in ["en", "da"] {
        let mut player = Player::of("josephine 1");
        let drawings = player.configure(|device| device.language = language.into()).app.drawings();
        let mut cards = player.stops.iter().filter(|stop| stop.id.starts_with("card"));
        assert!(cards.all(|stop| stop.frame.width >= 60.0 && stop.frame.height >= 36.0));
        assert!(least_rank(&player, &drawings) >= 18.0);
        let [first, sixth] = [0, 5].map(|column| player.stop(Pile::Column(column), 4).frame);
        assert!(first.x == sixth.x && first.y < sixth.y);
    }
}

/// The README says this.
#[test]
fn wasp_and_josephine_are_dealt_with_ranks_of_16_to_19_dp_on_a_common_phone() {
    for id in ["wasp", "josephine"] {
        let player = Player::of(&format!("{id} 1"));
        let least = least_rank(&player, &player.app.drawings());
        assert!((16.0..=19.0).contains(&least), "{id}: {least}");
    }
}

#[test]
fn one_row_has_the_rank_above_the_suit() {
    let mut player = Player::of("josephine 1");
    let drawings = player.flip("Columns in one row").app.drawings();
    let [first, last] = [0, 9].map(|column| player.stop(Pile::Column(column), 4));
    let [rank, suit] = index(&drawings[player.card(first).sprite.drawing as usize]);
    assert!(first.frame.y == last.frame.y && rank.y1 < suit.y0 && least_rank(&player, &drawings) >= 18.0);
}

#[test]
fn ranks_can_be_read_all_through_real_games() {
    assert!(readable_share("josephine", 30, 15.0, |_| {}) >= 0.95);
    assert!(readable_share("wasp", 30, 13.0, |_| {}) >= 0.95);
    for id in ["spider", "three-blind-mice"] {
        assert!(readable_share(id, 40, 13.0, |_| {}) >= 0.95);
    }
    for (id, width, height) in [("josephine", 320.0, 568.0), ("josephine", 780.0, 360.0), ("wasp", 780.0, 360.0)] {
        assert!(readable_share(id, 12, 13.0, |player| _ = player.resize(width, height)) >= 0.95);
    }
}

#[test]
fn a_wasp_column_of_thirty_cards_can_be_read_upright_and_on_its_side() {
    let mut player = Player::of("wasp 845664892");
    let longest = |player: &Player| player.position().columns.iter().map(|column| column.cards.len()).max();
    while longest(&player) < Some(30) {
        player.choose("Hint").await_answer().choose("Play it");
    }
    for (width, height) in [(360.0, 780.0), (780.0, 360.0)] {
        let drawings = player.resize(width, height).app.drawings();
        assert!(least_rank(&player, &drawings) >= 13.0);
    }
}

#[test]
fn every_game_can_be_read_as_dealt_on_the_smallest_phone() {
    for variant in Variant::all() {
        let mut player = Player::of(&format!("{} 1", variant.id()));
        let drawings = player.resize(320.0, 568.0).app.drawings();
        assert!(least_rank(&player, &drawings) >= 13.0, "{variant:?}");
    }
}

#[test]
fn the_waste_shows_its_top_card_twenty_below_it_and_its_count() {
    for (width, height) in [(360.0, 780.0), (320.0, 568.0), (780.0, 360.0), (1280.0, 800.0)] {
        let mut player = Player::of("josephine 2");
        let drawings = player.flip("Automatic moves").resize(width, height).make(&[Move::STOCK; 29]).app.drawings();
        let top = player.card(player.stop(Pile::Waste, 1));
        // Ids follow the order of dealing, so the waste has those after the columns'.
        let below = &player.cards[48..68];
        for (card, next) in below.iter().zip(&player.cards[49..]) {
            let (frame, later) = (card.sprite.frame, next.sprite.frame);
            assert!(!card.covered && frame.overlap(later) < 0.1 * frame.width * frame.height);
            assert!(later.x > frame.x || later.y > frame.y, "they are read as text is");
            assert!(rank_height(*card, frame.height, &drawings) >= 13.0 && top.sprite.frame.width > 1.8 * frame.width);
        }
        assert!(top.id == 68 && player.captions.iter().any(|caption| caption.text == "29"));
    }
}

#[test]
fn a_suit_is_nearer_to_its_own_rank_than_to_the_next_card_and_large_text_enlarges_both() {
    for id in ["wasp", "josephine"] {
        let mut player = Player::of(&format!("{id} 1"));
        let [normal, large] = [1.0, 2.0].map(|scale| {
            let drawings = player.configure(|device| device.text_scale = scale).app.drawings();
            for [rank, suit] in drawings[..52].iter().map(index) {
                assert!(suit.x0 > rank.x1 && suit.x0 - rank.x1 < 9.0 && suit.x1 <= 95.0, "{rank:?} {suit:?}");
            }
            least_rank(&player, &drawings)
        });
        assert!(large > 1.15 * normal, "{id}: {normal} and {large}");
    }
}
