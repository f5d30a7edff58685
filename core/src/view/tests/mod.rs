mod arrows;
mod classics;
mod large;
mod legibility;
mod sizes;

pub(crate) use sizes::winning_line;

use super::art::{Deck, RankSize};
use super::fan::Fan;
use super::geometry::safe_area;
use super::layout::{Layout, TOUCH};
use super::theme::{self, Colors};
use super::*;
use crate::app::monkey::phone;
use crate::app::testing::Player;
use crate::boundary::{Cue, Device, Frame, Input};
use crate::cards::Suit;
use crate::games::testing::{any_game, seeded, table as position_of};
use crate::play::{Back, Cloth, DeckStyle, Indices, Settings};
use proptest::prelude::*;

fn is_inside(inner: Frame, outer: Frame) -> bool {
    let outer = outer.inset(-0.01, -0.01);
    inner.width > 0.0 && outer.contains(inner.x, inner.y) && outer.contains(inner.right(), inner.bottom())
}

pub(crate) fn assert_everything_fits(player: &Player) {
    let safe = safe_area(&player.device);
    let in_view = player.cards.iter().filter(|card| !card.covered && player.veil.is_none_or(|veil| card.z > veil.z));
    // The panel about a loss lies in front of the cards.
    let cover = player.with_table(|table| table.cover);
    let cards: Vec<Frame> = in_view
        .map(|card| card.sprite.frame)
        .filter(|&card| cover.is_none_or(|cover| cover.overlap(card) == 0.0))
        .collect();
    let buttons: Vec<Frame> = player.controls.iter().map(|control| control.panel.frame).collect();
    let words = player.captions.iter().filter(|caption| caption.spoken).map(|caption| caption.frame);
    let chrome: Vec<Frame> = buttons.iter().copied().chain(words).collect();
    for &frame in cards.iter().chain(&chrome) {
        assert!(is_inside(frame, safe), "{frame:?} is outside {safe:?}");
    }
    for (index, &frame) in chrome.iter().enumerate() {
        let hit = cards.iter().chain(&chrome[..index]).find(|other| other.overlap(frame) > 0.1);
        assert_eq!(hit, None, "{frame:?} is overlapped");
    }
    assert!(buttons.iter().all(|button| button.width.min(button.height) >= TOUCH - 0.01), "{buttons:?}");
    let slots: Vec<_> =
        player.slots.iter().filter(|slot| slot.drawing != Art::Slot(art::Slot::Beside).index()).collect();
    for (index, slot) in slots.iter().enumerate().filter(|_| !cards.is_empty()) {
        assert!(slots[..index].iter().all(|other| other.frame.overlap(slot.frame) < 0.1), "{slot:?}");
    }
}

fn any_device() -> impl Strategy<Value = Device> {
    let sides = prop_oneof![
        Just((320.0_f32, 568.0_f32)),
        Just((800.0, 1280.0)),
        (320.0_f32..800.0, 568.0_f32..1280.0),
        (600.0_f32..1400.0, 1280.0_f32..2600.0)
    ];
    (sides, any::<[bool; 3]>(), prop_oneof![Just(1.0_f32), Just(2.0), 1.0_f32..2.0]).prop_map(
        |((short, long), [turned, notched, danish], text_scale)| {
            let (width, height) = if turned { (long, short) } else { (short, long) };
            let side = if turned && notched { 32.0 } else { 0.0 };
            let (inset_top, inset_bottom) = if notched && !turned { (48.0, 48.0) } else { (24.0, 16.0) };
            let language = if danish { "da" } else { "en" }.into();
            Device {
                width,
                height,
                text_scale,
                inset_left: side,
                inset_right: side * 1.5,
                inset_top,
                inset_bottom,
                language,
                ..phone()
            }
        },
    )
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn in_any_window_everything_fits_and_every_playable_card_can_be_picked(
        (variant, deal, line) in any_game(),
        device in any_device(),
        left_hand: bool,
        one_row: bool,
    ) {
        let mut player = Player::of(&format!("{} {deal}", variant.id()));
        player.flip("Automatic moves").flip("Can it still come out?");
        if left_hand {
            player.flip("Left hand");
        }
        if one_row {
            player.flip("Columns in one row");
        }
        player.app.play_unseen(&line);
        player.configure(|old| *old = device);
        assert_everything_fits(&player);
        // This closes the panel about a loss.
        player.send(Input::Back);
        let position = player.position();
        for pile in position.playing_piles().filter(|&pile| position.grip(pile) > 0) {
            for count in 1..=position.grip(pile) {
                let id = player.card(player.stop(pile, count)).id;
                let lowest = player.lift(pile, count).cards.iter().filter(|card| card.lifted).min_by_key(|card| card.z).copied();
                prop_assert_eq!(lowest.map(|card| card.id), Some(id));
            }
            let (x, y) = player.send(Input::Cancel).stop(pile, 1).frame.center();
            if matches!(pile, Pile::Column(_) | Pile::Waste) {
                assert_everything_fits(player.send(Input::Hold { x, y }));
                prop_assert!(player.stops.iter().all(|stop| stop.frame.height >= 0.56 * stop.frame.width));
                player.send(Input::Back);
            }
        }
    }
}

#[test]
fn a_squeezed_column_gives_up_hidden_cards_then_the_insides_of_runs_then_the_rest() {
    let position = position_of("wasp", "#2S #3S 9H 8H 7H 6H KD 4C", "");
    let fan = Fan::new(&position.columns[0], position.variant, 0.48, 0.9);
    let strips = |room: f32| {
        let strips: Vec<f32> = fan.strips(&(0..8), room).collect();
        assert!(strips.iter().sum::<f32>() <= room + 0.001);
        [strips[0], strips[3], strips[6]].map(|strip| (100.0 * strip).round())
    };
    let expected = [[30.0, 90.0, 90.0], [15.0, 48.0, 48.0], [8.0, 6.0, 60.0], [5.0, 3.0, 20.0]];
    assert_eq!([9.0, 2.7, 2.08, 0.76].map(strips), expected);
}

#[test]
fn a_run_is_folded_no_further_than_its_room_demands() {
    let position = position_of("wasp", "KH QH JH TH 9H 8H 7H 6H", "");
    let fan = Fan::new(&position.columns[0], position.variant, 0.5, 0.5);
    let folded = |room: f32| fan.strips(&(0..8), room).filter(|&strip| strip < 0.5).count();
    assert_eq!([3.5, 3.4, 3.0, 2.0, 0.9].map(folded), [0, 1, 2, 4, 6]);
}

#[test]
fn every_game_has_an_emblem_of_its_own() {
    let emblems: Vec<_> = crate::games::Variant::all().map(|variant| variant.emblem()).collect();
    for (index, emblem) in emblems.iter().enumerate() {
        assert!(!emblems[..index].contains(emblem), "{emblem:?}");
    }
}

fn deck(style: DeckStyle, dark: bool) -> Deck {
    let colors = Colors { cloth: Cloth::Green, dark };
    let rank = RankSize::smallest(style);
    Deck { style, back: Back::Lattice, indices: Indices::English, four_colors: false, bands_red: false, colors, rank }
}

#[test]
fn at_night_the_cards_keep_less_than_two_thirds_of_their_light() {
    let [day, night] =
        [false, true].map(|dark| contrast(&[deck(DeckStyle::Classic, dark).paper()], &[theme::opaque(0)]));
    assert!(night < 0.66 * day, "{night} and {day}");
}

#[test]
fn all_twelve_classic_courts_differ_and_have_many_colours() {
    let courts = Suit::ALL.into_iter().flat_map(|suit| (11..=13).map(move |rank| crate::cards::Card::new(rank, suit)));
    let mut shapes = Vec::new();
    for court in courts {
        let layers = Art::Face(art::Face::Pictured, court).drawing(deck(DeckStyle::Classic, false)).layers;
        let picture = &layers[sizes::PAPER_LAYERS + 4..];
        let colors: std::collections::BTreeSet<i32> = picture.iter().map(|layer| layer.color).collect();
        let shape: Vec<_> = picture.iter().map(|layer| layer.steps.clone()).collect();
        assert!(colors.len() >= 7 && !shapes.contains(&shape), "{court}");
        shapes.push(shape);
    }
}

/// A colour as it looks with no cones for red, by the projection of Viénot, Brettel and Mollon.
fn with_protanopia(color: i32) -> i32 {
    let [_, red, green, blue] = color.to_be_bytes().map(|byte| (f32::from(byte) / 255.0).powf(2.2));
    let yellow = 0.11238 * red + 0.88762 * green;
    let [yellow, blue] = [yellow, blue].map(|light| (255.0 * light.powf(1.0 / 2.2)) as u8);
    i32::from_be_bytes([255, yellow, yellow, blue])
}

#[test]
fn with_the_band_a_red_rank_is_told_from_a_black_one_without_seeing_red() {
    for (style, dark, face) in art::DECK_STYLES.into_iter().flat_map(|style| {
        [art::Face::Pictured, art::Face::Stacked, art::Face::Fanned, art::Face::Halved]
            .into_iter()
            .flat_map(move |face| [(style, false, face), (style, true, face)])
    }) {
        let deck = Deck { bands_red: true, ..deck(style, dark) };
        let layers = |suit: Suit| Art::Face(face, crate::cards::Card::new(7, suit)).drawing(deck).layers;
        let (red, black) = (layers(Suit::Hearts), layers(Suit::Spades));
        let [band, red_rank] = [0, 1].map(|layer| with_protanopia(red[sizes::PAPER_LAYERS + layer].color));
        let black_rank = with_protanopia(black[sizes::PAPER_LAYERS].color);
        assert!(contrast(&[red_rank], &[band]) >= 7.0 && contrast(&[red_rank], &[black_rank]) >= 7.0);
        assert!(
            contrast(&[with_protanopia(deck.ink(Suit::Hearts))], &[black_rank]) < 2.0,
            "colour alone doesn't tell them"
        );
    }
}

#[test]
fn every_drawing_is_where_its_index_says() {
    assert!(Art::all().map(Art::index).eq(0..Art::all().count() as i32));
}

#[test]
fn between_two_legal_targets_the_larger_overlap_takes_the_card() {
    let position = position_of("wasp", "KH 2H | | | AH 5S", "");
    let table =
        Table::new(Layout::new(&phone(), &Settings::default(), Default::default()), Some(&position), None, false);
    let pitch = table.places[1].frame.x - table.places[0].frame.x;
    let target = |columns: f32| table.drop_target(&position, position.columns[0].cards[1], columns * pitch, 0.0);
    assert_eq!([1.45, 1.55].map(|columns| target(columns).unwrap().to_string()), ["1-2", "1-3"]);
}

/// The WCAG ratio between two stacks of colours, each with an opaque one first.
fn contrast(text: &[i32], layers: &[i32]) -> f32 {
    let channels = |color: i32| color.to_be_bytes().map(|byte| f32::from(byte) / 255.0);
    let luminance = |layers: &[i32]| -> f32 {
        let mixed = |index: usize| {
            layers.iter().map(|&color| channels(color)).fold(0.0, |under, over| under + over[0] * (over[index] - under))
        };
        let linear = |value: f32| if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) };
        0.2126 * linear(mixed(1)) + 0.7152 * linear(mixed(2)) + 0.0722 * linear(mixed(3)) + 0.05
    };
    let (a, b) = (luminance(text), luminance(layers));
    a.max(b) / a.min(b)
}

#[test]
fn all_text_has_a_contrast_of_at_least_four_and_a_half() {
    for (cloth, dark) in
        [Cloth::Green, Cloth::Blue, Cloth::Wine].into_iter().flat_map(|cloth| [(cloth, false), (cloth, true)])
    {
        let colors = Colors { cloth, dark };
        let (palette, lit) = (colors.palette(true), colors.lighting(Frame::default()).lit);
        let mut pairs = vec![
            (theme::ON_TABLE, vec![lit, theme::BUTTON_ON_TABLE]),
            (theme::QUIET_ON_TABLE, vec![lit]),
            (theme::QUIET_ON_TABLE, vec![lit, theme::DISABLED_BUTTON]),
            (theme::WARNING, vec![lit, theme::MESSAGE]),
            (theme::QUIET_ON_TABLE, vec![colors.panel()]),
            (theme::ON_TABLE, vec![theme::BADGE]),
            (theme::ON_WARNING, vec![theme::WARNING]),
            (palette.on_accent, vec![palette.accent]),
        ];
        for text in [palette.text, palette.quiet_text, palette.accent, palette.danger] {
            pairs.extend([(text, vec![palette.page]), (text, vec![palette.surface])]);
        }
        for (suit, four_colors) in Suit::ALL.into_iter().flat_map(|suit| [(suit, false), (suit, true)]) {
            let deck = Deck { four_colors, colors, ..deck(DeckStyle::LargePrint, dark) };
            for mark in Mark::ALL {
                let wash = Art::Mark(mark).drawing(deck).layers[0].color;
                let [ink, paper] = [deck.ink(suit), deck.paper()];
                let ratio = contrast(&[ink], &[paper]).min(contrast(&[ink, wash], &[paper, wash]));
                assert!(ratio >= 4.5, "{suit:?} under {mark:?}, dark: {dark}: {ratio}");
            }
        }
        for (text, layers) in pairs {
            assert!(contrast(&[text], &layers) >= 4.5, "{text:x} on {layers:x?}");
        }
    }
}

#[test]
fn every_sound_is_a_short_wav_that_is_heard_and_never_clips() {
    for cue in [Cue::Place, Cue::Refuse, Cue::Suit, Cue::Win] {
        let bytes = wav(cue);
        assert_eq!((&bytes[..4], &bytes[8..16]), (&b"RIFF"[..], &b"WAVEfmt "[..]));
        assert_eq!(bytes[40..44], (bytes.len() as u32 - 44).to_le_bytes());
        let loudest =
            bytes[44..].as_chunks().0.iter().map(|&sample| i16::from_le_bytes(sample).unsigned_abs()).max().unwrap();
        assert!((3000..25_000).contains(&loudest) && bytes.len() < 100_000);
    }
}
