//! The drawings, put together from the pieces in `art/`. Cards there are 100 wide.

use super::geometry::TALL;
use super::theme::{Colors, opaque, with_alpha};
use crate::boundary::{Drawing, Layer, PathStep};
use crate::play::{Cloth, Indices};
use crate::rules::{Card, KING, Suit};
use kurbo::{BezPath, PathEl, PathSeg, Point, QuadBez, Rect, RoundedRect, Shape};
use once_cell::sync::Lazy;
use serde::Deserialize;
use std::collections::HashMap;

const WIDTH: f32 = 100.0;
const HEIGHT: f32 = WIDTH * TALL;
const ICON_SIZE: f32 = 24.0;

/// The drawings that follow the 52 faces, in order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Art {
    Back,
    Slot,
    AceSlot,
    KingSlot,
    SuitSlot,
    SpentSlot,
    /// Over a card that can't move.
    Shade,
    /// Over a card that is chosen or hinted at.
    Chosen,
    /// Over a place where it may land.
    Target,
    /// Over the card that it needs, and the one that needs it.
    Neighbor,
    Cloth,
    Arrow,
    Undo,
    Redo,
    Hint,
    New,
    Menu,
    /// Over the picture of a partly covered card. It is followed by itself under each of the four marks.
    Blank,
}

pub(super) const BACK: i32 = Art::Back.index();

impl Art {
    pub(crate) const fn index(self) -> i32 {
        Card::FACES as i32 + self as i32
    }

    /// What to draw over a card: a mark, a blank over its picture, or both.
    pub(crate) fn overlay(mark: Option<Self>, is_blanked: bool) -> Option<i32> {
        let after_blank = |mark: Self| 1 + mark.index() - Self::Shade.index();
        if is_blanked { Some(Self::Blank.index() + mark.map_or(0, after_blank)) } else { mark.map(Self::index) }
    }
}

pub(super) fn face(card: Card) -> i32 {
    card.face() as i32
}

/// One layer of a piece, as the files have it.
#[derive(Deserialize)]
struct Stroke {
    d: String,
    paint: String,
    #[serde(default)]
    stroke: f32,
}

/// Each piece's layers, yet to be coloured, with the names of their paints.
static PIECES: Lazy<HashMap<String, Vec<(Layer, String)>>> = Lazy::new(|| {
    let files = [include_str!("../../art/cards.json"), include_str!("../../art/icons.json")];
    let pieces =
        files.iter().flat_map(|json| serde_json::from_str::<HashMap<_, Vec<Stroke>>>(json).unwrap_or_default());
    let parse = |stroke: Stroke| (layer(&svg_path(&stroke.d), 0, stroke.stroke), stroke.paint);
    pieces.map(|(name, strokes)| (name, strokes.into_iter().map(parse).collect())).collect()
});

fn piece(name: &str, paint: impl Fn(&str) -> i32) -> Vec<Layer> {
    debug_assert!(PIECES.contains_key(name), "no art called {name}");
    PIECES.get(name).into_iter().flatten().map(|(layer, name)| Layer { color: paint(name), ..layer.clone() }).collect()
}

/// All that the look of the cards depends on.
#[derive(Clone, Copy)]
pub(super) struct Deck {
    pub(super) indices: Indices,
    pub(super) four_colors: bool,
    pub(super) colors: Colors,
}

impl Deck {
    pub(super) fn key(self) -> i32 {
        self.indices as i32
            | i32::from(self.four_colors) << 1
            | i32::from(self.colors.dark) << 2
            | (self.colors.cloth as i32) << 3
    }

    pub(super) fn drawings(self) -> Vec<Drawing> {
        let card = |layers: Vec<Layer>| Drawing { width: WIDTH, height: HEIGHT, layers };
        let icon = |layers: Vec<Layer>| Drawing { width: ICON_SIZE, height: ICON_SIZE, layers };
        let chalk = with_alpha(0xFFFFFF, 0x48);
        let slot = vec![outline(-1.0, with_alpha(0, 0x20), 0.0), outline(-1.0, chalk, 2.0)];
        let marked_slot = |name: &str| card([slot.clone(), piece(name, |_| chalk)].concat());
        let ring =
            |rgb: u32, wash: u32| card(vec![outline(0.0, with_alpha(rgb, wash), 0.0), outline(0.0, opaque(rgb), 7.0)]);
        let palette = self.colors.palette(false);
        let mut drawings: Vec<Drawing> =
            (0..Card::FACES).map(|index| card(self.face(Card::from_index(index)))).collect();
        drawings.extend([
            card([self.blank(), piece("back", |name| self.paint(name, 0))].concat()),
            card(slot.clone()),
            marked_slot(if self.indices == Indices::Danish { "slot-E" } else { "slot-A" }),
            marked_slot("slot-K"),
            marked_slot("slot-suits"),
            marked_slot("slot-spent"),
            card(vec![outline(0.0, with_alpha(0x1B2A30, 0x30), 0.0)]),
            ring(0xF5A800, 0x1C),
            ring(0x2FD181, 0x1C),
            ring(0x4AA8FF, 0x1C),
            icon(vec![layer(&RoundedRect::new(0.0, 0.0, 24.0, 24.0, 1.6).to_path(0.01), palette.table_top, 0.0)]),
            icon(vec![layer(&svg_path("M3 12H21M14 5L21 12L14 19"), opaque(0xFBF8EF), 2.4)]),
        ]);
        drawings.extend(["undo", "redo", "hint", "new", "menu"].map(|name| icon(piece(name, |_| palette.text))));
        let blank = [layer(&Rect::new(4.0, 51.0, 96.0, 137.0).to_path(0.1), opaque(self.paper()), 0.0)];
        let marks = drawings[Art::Shade.index() as usize..=Art::Neighbor.index() as usize].iter();
        let blanked: Vec<Drawing> = marks.map(|mark| card([&blank, &mark.layers[..]].concat())).collect();
        drawings.extend([card(blank.to_vec())].into_iter().chain(blanked));
        drawings
    }

    pub(super) fn paper(self) -> u32 {
        if self.colors.dark { 0xF4F0E4 } else { 0xFFFDF7 }
    }

    pub(super) fn ink(self, suit: Suit) -> u32 {
        match (suit, self.four_colors) {
            (Suit::Diamonds, true) => 0x104FA8,
            (Suit::Clubs, true) => 0x125C28,
            _ if suit.is_red() => 0xB01622,
            _ => 0x1B1F24,
        }
    }

    /// Its shadow reaches above it too, which is what parts it from the card that it covers.
    fn blank(self) -> Vec<Layer> {
        vec![
            outline(3.6, with_alpha(0, 0x10), 0.0),
            outline(1.8, with_alpha(0, 0x1C), 0.0),
            outline(0.0, opaque(self.paper()), 0.0),
            outline(0.0, opaque(0x9A968A), 1.2),
        ]
    }

    fn face(self, card: Card) -> Vec<Layer> {
        let letters = if self.indices == Indices::Danish { ["E", "B", "D", "K"] } else { ["A", "J", "Q", "K"] };
        let rank = match card.rank {
            1 => letters[0].to_owned(),
            11..=KING => letters[usize::from(card.rank) - 10].to_owned(),
            number => number.to_string(),
        };
        let suit = card.suit.letter();
        let mut names = vec![format!("rank-{rank}"), format!("index-{suit}")];
        match ["J", "Q", "K"].get(usize::from(card.rank).wrapping_sub(11)) {
            Some(court) => names.extend([format!("court-{court}"), format!("court-pip-{suit}")]),
            None => names.push(format!("pip-{suit}")),
        }
        let paint = |name: &str| self.paint(name, self.ink(card.suit));
        self.blank().into_iter().chain(names.iter().flat_map(|name| piece(name, paint))).collect()
    }

    fn paint(self, name: &str, ink: u32) -> i32 {
        let back = if self.colors.cloth == Cloth::Blue { 0x8E2F35 } else { 0x27496D };
        opaque(match name {
            "tint" => blend(ink, self.paper(), 87),
            "gold" => 0xC9962E,
            "paper" => self.paper(),
            "back" => back,
            "back-light" => blend(back, self.paper(), 30),
            _ => ink,
        })
    }
}

fn blend(color: u32, other: u32, percent: u32) -> u32 {
    let channel =
        |shift: u32| (((color >> shift & 255) * (100 - percent) + (other >> shift & 255) * percent) / 100) << shift;
    channel(16) | channel(8) | channel(0)
}

/// The shape of a card, `grown` on every side.
fn outline(grown: f64, color: i32, stroke: f32) -> Layer {
    let shape = RoundedRect::new(-grown, -grown, f64::from(WIDTH) + grown, f64::from(HEIGHT) + grown, 9.0 + grown);
    layer(&shape.to_path(0.1), color, stroke)
}

fn svg_path(data: &str) -> BezPath {
    let path = BezPath::from_svg(data);
    debug_assert!(path.is_ok(), "{data}");
    path.unwrap_or_default()
}

fn layer(path: &BezPath, color: i32, stroke: f32) -> Layer {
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
