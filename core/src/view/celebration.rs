//! What the cards of a won game do: first a show, and then they come to rest as hearts.
//!
//! A show gives each card's place as a function of time. The core makes a snapshot for each frame of it, so the shells
//! need know nothing of shows. Times here are in seconds.

use super::art::Face;
use super::geometry::card_frame;
use super::hearts::hearts;
use super::table::{PlacedCard, Table};
use super::win::Rooms;
use crate::boundary::Frame;
use crate::cards::RANKS;
use crate::interface::{Show, ShowTime};
use std::f32::consts::TAU;

/// The cards that have set off lie above those that wait.
const FLYING_Z: i32 = 100;

/// One card of a show.
#[derive(Clone, Copy)]
struct Performer {
    /// Where it lies when the game is won.
    start: Frame,
    /// Its foundation's number, and how many there are. Without foundations, each thirteen cards count as one.
    pile: usize,
    piles: usize,
    /// How many cards lie on it.
    depth: usize,
}

impl Performer {
    /// When its pile's turn comes, if the last pile's is to come after `last`.
    fn turn(self, last: f32) -> f32 {
        last * self.pile as f32 / (self.piles - 1).max(1) as f32
    }
}

impl PlacedCard {
    /// Even a card that is left in the stock shows its face.
    fn perform(&mut self, frame: Frame, z: i32) {
        self.show_whole(frame, Face::Pictured, z);
        (self.is_open, self.is_revealed) = (true, false);
    }
}

impl Table {
    /// Takes the cards of a won game off their piles. They lie as hearts unless a show is on.
    pub(super) fn celebrate(&mut self, time: Option<ShowTime>) {
        self.places.clear();
        let room = Rooms::new(&self.layout).cards;
        let Some(ShowTime { show, seconds }) = time else {
            // The red cards come first, so that with two decks the outer heart is red and the inner one black.
            self.cards.sort_by_key(|placed| !placed.card.suit.is_red());
            let frames = hearts(self.cards.len(), room);
            for (z, (placed, frame)) in self.cards.iter_mut().zip(frames).enumerate() {
                placed.perform(frame, z as i32);
            }
            return;
        };
        let (window, width, piles) = (self.layout.safe, self.layout.card_width, self.cards.len().div_ceil(RANKS));
        for (index, placed) in self.cards.iter_mut().enumerate() {
            let start = card_frame(placed.frame.x, placed.frame.y, width);
            let performer = Performer { start, pile: index / RANKS, piles, depth: RANKS - 1 - index % RANKS };
            let place = match show {
                // It bounces above a result that stands below the cards, and stays below the heading.
                Show::Cascade => cascade(performer, seconds, Frame { y: room.y, height: room.height, ..window }),
                Show::Wheels => wheels(performer, seconds, room),
                Show::Fireworks => fireworks(performer, seconds, window),
            };
            if let Some(frame) = place {
                placed.perform(frame, FLYING_Z + (performer.pile * RANKS + performer.depth) as i32);
            } else {
                // The card beneath shows as soon as this one leaves.
                placed.is_out_of_sight = false;
            }
        }
    }
}

/// Each suit pours off its foundation, and bounces along the foot of `window` and out of it. As in the other shows,
/// the answer is `None` until the card has set off.
fn cascade(card: Performer, seconds: f32, window: Frame) -> Option<Frame> {
    const LAST_TURN: f32 = 3.8;
    const BETWEEN_CARDS: f32 = 0.06;
    /// How long it takes to fall through the whole window, and to cross it.
    const FALLING: f32 = 0.66;
    const CROSSING: f32 = 3.0;
    /// The share of its speed that a card keeps when it bounces.
    const BOUNCE: f32 = 0.82;
    const MOST_BOUNCES: usize = 12;
    /// How each of three piles in turn is thrown: how fast it crosses, and to what share of the window's height.
    const THROWS: [[f32; 2]; 3] = [[1.0, 0.95], [1.2, 0.83], [1.4, 0.71]];
    /// A card that lies higher than that hops by this share of the height.
    const HOP: f32 = 0.03;

    let flying = seconds - card.turn(LAST_TURN) - BETWEEN_CARDS * card.depth as f32;
    if flying < 0.0 {
        return None;
    }
    let [haste, peak_share] = THROWS[card.pile % THROWS.len()];
    // It goes towards the side that is further away.
    let direction = if card.start.center_x() > window.center_x() { -1.0 } else { 1.0 };
    let across = direction * flying * window.width / CROSSING * haste;

    let (gravity, floor) = (2.0 * window.height / (FALLING * FALLING), window.bottom() - card.start.height);
    let mut height = (floor - card.start.y).max(0.0);
    let peak = ((floor - window.y) * peak_share).max(height + HOP * window.height);
    let mut speed = (2.0 * gravity * (peak - height)).sqrt();
    let mut time_in_arc = flying;
    for _ in 0..MOST_BOUNCES {
        let landing_speed = (speed * speed + 2.0 * gravity * height).sqrt();
        let arc = (speed + landing_speed) / gravity;
        if time_in_arc < arc {
            height += speed * time_in_arc - gravity * time_in_arc * time_in_arc / 2.0;
            break;
        }
        (time_in_arc, height, speed) = (time_in_arc - arc, 0.0, BOUNCE * landing_speed);
    }
    Some(near(Frame { x: card.start.x + across, y: floor - height, ..card.start }, window))
}

/// The cards join two rings that turn opposite ways, and wave as they go.
fn wheels(card: Performer, seconds: f32, room: Frame) -> Option<Frame> {
    const LAST_TURN: f32 = 1.0;
    const BETWEEN_CARDS: f32 = 0.04;
    const JOINING: f32 = 0.6;
    const ONE_TURN: f32 = 6.0;
    /// The rings' sizes and the height of their waves, as shares of the room.
    const RINGS: [f32; 2] = [0.9, 0.45];
    const WAVE: f32 = 0.1;
    const WAVES_IN_RING: f32 = 5.0;
    /// In radians a second.
    const WAVE_SPEED: f32 = 3.0;

    let flying = seconds - card.turn(LAST_TURN) - BETWEEN_CARDS * card.depth as f32;
    if flying < 0.0 {
        return None;
    }
    // The outer ring is the longer, and gets three piles in four.
    let is_inner = card.pile % 4 == 3;
    let (pile_in_ring, piles_in_ring) = if is_inner {
        (card.pile / 4, card.piles / 4)
    } else {
        (card.pile - card.pile / 4, card.piles - card.piles / 4)
    };
    let along = TAU * (pile_in_ring * RANKS + card.depth) as f32 / (piles_in_ring.max(1) * RANKS) as f32;
    let angle = along + TAU * seconds / ONE_TURN * if is_inner { -1.0 } else { 1.0 };
    let size = RINGS[usize::from(is_inner)] * (1.0 + WAVE * (WAVES_IN_RING * along + WAVE_SPEED * seconds).sin());
    let middle = room.centered(card.start.width, card.start.height);
    let on_ring = middle.moved(size * (middle.x - room.x) * angle.cos(), size * (middle.y - room.y) * angle.sin());
    Some(between(card.start, on_ring, flying / JOINING))
}

/// Each suit rises as a rocket, bursts into a ring, and falls out of the window.
fn fireworks(card: Performer, seconds: f32, window: Frame) -> Option<Frame> {
    const LAST_TURN: f32 = 4.6;
    const RISING: f32 = 0.6;
    /// How quickly the ring reaches its full size, and how long it then takes to fall through the window.
    const BURSTING: f32 = 0.35;
    const FALLING: f32 = 2.3;
    /// Where the rockets burst, as shares of the window's width and height.
    const BURSTS: [[f32; 2]; 4] = [[0.3, 0.3], [0.68, 0.24], [0.42, 0.4], [0.6, 0.33]];
    const RING_SHARE: f32 = 0.34;

    let flying = seconds - card.turn(LAST_TURN);
    if flying < 0.0 {
        return None;
    }
    let [across, down] = BURSTS[card.pile % BURSTS.len()];
    let burst =
        Frame { x: window.x + across * window.width, y: window.y + down * window.height, width: 0.0, height: 0.0 };
    let burst = burst.centered(card.start.width, card.start.height);
    let since_burst = (flying - RISING).max(0.0);
    let radius = RING_SHARE * window.width.min(window.height) * (1.0 - (-since_burst / BURSTING).exp());
    let fallen = window.height * (since_burst / FALLING).powi(3);
    let angle = TAU * card.depth as f32 / RANKS as f32;
    let place = between(card.start, burst, flying / RISING).moved(radius * angle.cos(), radius * angle.sin() + fallen);
    Some(near(place, window))
}

/// The place that is this share of the time on the way, starting fast and arriving gently.
fn between(from: Frame, to: Frame, share: f32) -> Frame {
    let gone = 1.0 - (1.0 - share.min(1.0)).powi(3);
    from.moved(gone * (to.x - from.x), gone * (to.y - from.y))
}

/// A card that has left the window waits just outside it.
fn near(card: Frame, window: Frame) -> Frame {
    let x = card.x.max(window.x - 2.0 * card.width).min(window.right() + card.width);
    Frame { x, y: card.y.min(window.bottom() + card.height), ..card }
}
