//! Where the cards of a won game come to rest: in the shape of a heart.

use super::geometry::CARD_ASPECT;
use crate::boundary::Frame;
use crate::cards::Card;
use std::f32::consts::TAU;

/// The frames of so many cards. One deck makes a heart, and a second makes another inside it.
pub(super) fn hearts(count: usize, room: Frame) -> Vec<Frame> {
    /// The hearts are this many times as wide as they are high.
    const WIDTH_TO_HEIGHT: f32 = 1.05;
    /// Their width in cards, with one heart and with two.
    const CARDS_ACROSS_ONE: f32 = 8.5;
    const CARDS_ACROSS_TWO: f32 = 11.5;
    /// The curve of `heart_point` is 32 units wide, and gets one more on each side as a margin.
    const UNITS_ACROSS: f32 = 34.0;
    const INNER_SIZE: f32 = 0.58;

    let width = room.width.min(room.height * WIDTH_TO_HEIGHT);
    let has_two = count > Card::FACES;
    let inner_count = if has_two { count / 2 } else { 0 };
    let card_width = width / if has_two { CARDS_ACROSS_TWO } else { CARDS_ACROSS_ONE };
    let middle = room.centered(card_width, card_width * CARD_ASPECT);
    let unit = (width - card_width * CARD_ASPECT) / UNITS_ACROSS;
    let heart = |count: usize, size: f32| {
        points_along_heart(count).into_iter().map(move |Point { x, y }| middle.moved(x * unit * size, y * unit * size))
    };
    heart(count - inner_count, 1.0).chain(heart(inner_count, INNER_SIZE)).collect()
}

#[derive(Clone, Copy)]
struct Point {
    x: f32,
    y: f32,
}

/// The well-known heart curve, moved so that its middle is at the origin. An angle of 0 gives the notch at its top.
fn heart_point(angle: f32) -> Point {
    let height = 13.0 * angle.cos() - 5.0 * (2.0 * angle).cos() - 2.0 * (3.0 * angle).cos() - (4.0 * angle).cos();
    Point { x: 16.0 * angle.sin().powi(3), y: -height - 2.5 }
}

/// Points that are evenly spaced along the curve. Even angles would crowd them at its notch and its tip.
fn points_along_heart(count: usize) -> Vec<Point> {
    const SAMPLES: u16 = 720;
    let samples: Vec<Point> =
        (0..=SAMPLES).map(|sample| heart_point(TAU * f32::from(sample) / f32::from(SAMPLES))).collect();
    // How far along the curve each sample lies.
    let mut distances = Vec::with_capacity(samples.len());
    let mut distance = 0.0;
    for pair in samples.windows(2) {
        distances.push(distance);
        distance += (pair[1].x - pair[0].x).hypot(pair[1].y - pair[0].y);
    }
    let spacing = distances.last().copied().unwrap_or_default() / count as f32;
    (0..count).map(|index| samples[distances.partition_point(|&distance| distance < spacing * index as f32)]).collect()
}
