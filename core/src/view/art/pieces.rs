//! The pieces in `core/art`, and the way from paths to a drawing's layers.

use crate::boundary::{Layer, PathStep};
use kurbo::{Affine, BezPath, PathEl, PathSeg, Point, QuadBez, Rect, Shape};
use once_cell::sync::Lazy;
use serde::Deserialize;
use std::collections::HashMap;

/// One layer of a piece, as the files have it.
#[derive(Deserialize)]
struct Coat {
    d: String,
    paint: String,
    #[serde(default)]
    stroke: f32,
}

static PIECES: Lazy<HashMap<String, Vec<(BezPath, Coat)>>> = Lazy::new(|| {
    let files = [include_str!("../../../art/cards.json"), include_str!("../../../art/icons.json")];
    let pieces = files.iter().flat_map(|json| serde_json::from_str::<HashMap<_, Vec<Coat>>>(json).unwrap_or_default());
    let parse = |coat: Coat| {
        let path = BezPath::from_svg(&coat.d);
        debug_assert!(path.is_ok(), "{}", coat.d);
        (path.unwrap_or_default(), coat)
    };
    pieces.map(|(name, coats)| (name, coats.into_iter().map(parse).collect())).collect()
});

fn coats(name: &str) -> &'static [(BezPath, Coat)] {
    debug_assert!(PIECES.contains_key(name), "no art called {name}");
    PIECES.get(name).map_or(&[], Vec::as_slice)
}

/// `paint` gives the colour for each paint's name.
pub(super) fn piece(name: &str, place: Affine, paint: impl Fn(&str) -> i32) -> Vec<Layer> {
    let boldness = place.determinant().abs().sqrt() as f32;
    coats(name).iter().map(|(path, coat)| layer(&(place * path), paint(&coat.paint), coat.stroke * boldness)).collect()
}

/// The path of a piece that has only one.
pub(super) fn glyph(name: &str) -> BezPath {
    coats(name).first().map(|(path, _)| path.clone()).unwrap_or_default()
}

/// Stretches a path so that it just fills `room`.
pub(super) fn stretched(path: &BezPath, room: Rect) -> BezPath {
    let own = path.bounding_box();
    let scale = Affine::scale_non_uniform(room.width() / own.width(), room.height() / own.height());
    Affine::translate(room.origin().to_vec2()) * scale * Affine::translate(-own.origin().to_vec2()) * path
}

pub(in crate::view) fn layer(path: &BezPath, color: i32, stroke: f32) -> Layer {
    let curve = |a: Point, b: Point, to: Point| {
        let [x1, y1, x2, y2, x, y] = [a.x, a.y, b.x, b.y, to.x, to.y].map(|value| value as f32);
        PathStep::Curve { x1, y1, x2, y2, x, y }
    };
    let mut pen = Point::ZERO;
    let steps = path.iter().map(|element| {
        let step = match element {
            PathEl::MoveTo(to) => PathStep::Start { x: to.x as f32, y: to.y as f32 },
            PathEl::LineTo(to) => PathStep::Line { x: to.x as f32, y: to.y as f32 },
            PathEl::QuadTo(control, to) => {
                let cubic = PathSeg::Quad(QuadBez::new(pen, control, to)).to_cubic();
                curve(cubic.p1, cubic.p2, to)
            }
            PathEl::CurveTo(a, b, to) => curve(a, b, to),
            PathEl::ClosePath => PathStep::Close,
        };
        pen = element.end_point().unwrap_or(pen);
        step
    });
    Layer { steps: steps.collect(), color, stroke }
}
