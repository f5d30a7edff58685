//! The table in the windows of tablets and computers.

use super::sizes::{least_rank, rank_height, readable_share};
use super::*;
use crate::cards::Move;
use crate::games::Variant;
use crate::games::testing::game;
use crate::play::Size;

const WINDOWS: [(f32, f32); 6] =
    [(1366.0, 650.0), (1440.0, 790.0), (1920.0, 950.0), (1024.0, 768.0), (768.0, 1024.0), (800.0, 1280.0)];

fn window(width: f32, height: f32) -> Device {
    Device { width, height, inset_top: 0.0, inset_bottom: 0.0, ..phone() }
}

fn layout_of(variant: Variant, width: f32, height: f32, size: Size) -> Layout {
    Layout::new(&window(width, height), &Settings { size, ..Settings::default() }, variant)
}

#[test]
fn josephines_cards_are_100_wide_on_a_laptop_and_go_on_growing() {
    let windows = [(1440.0, 790.0), (1920.0, 950.0), (2560.0, 1300.0), (3840.0, 2000.0)];
    let widths = windows.map(|(width, height)| layout_of(game("josephine"), width, height, Size::Normal).card_width);
    assert!(widths[0] >= 100.0 && widths.windows(2).all(|pair| pair[1] > 1.15 * pair[0]), "{widths:?}");
}

#[test]
fn cards_never_shrink_when_a_window_grows_large_or_larger() {
    let grown = |side: f32| (side * 1.04).round();
    let sides = |least: f32| {
        std::iter::successors(Some(least), move |&side| Some(grown(side))).take_while(|&side| side < 4000.0)
    };
    for variant in Variant::all() {
        for size in [Size::Normal, Size::Large, Size::Largest] {
            let card_width = |width: f32, height: f32| layout_of(variant, width, height, size).card_width;
            for (width, height) in sides(600.0).flat_map(|width| sides(500.0).map(move |height| (width, height))) {
                let least_after = card_width(grown(width), height).min(card_width(width, grown(height)));
                assert!(least_after >= card_width(width, height) - 0.01, "{variant:?}, {size:?}, {width} by {height}");
                assert!(card_width(width, 499.0) <= card_width(width, 500.0) + 0.01, "{variant:?}, {size:?}, {width}");
            }
        }
    }
}

#[test]
fn every_pile_lies_above_the_columns_at_their_size_and_the_table_is_centred() {
    let with_columns = Variant::all().filter(|variant| variant.shape().is_none());
    for (variant, (width, height)) in with_columns.flat_map(|variant| WINDOWS.map(|window| (variant, window))) {
        let layout = layout_of(variant, width, height, Size::Normal);
        let band = layout.top_band.unwrap();
        for pile in layout.tray.frames() {
            assert!(
                (pile.width - layout.card_width).abs() < 0.01
                    && pile.y > band.bottom()
                    && pile.bottom() < layout.column_room.y
            );
        }
        assert!(layout.column_room.x >= 24.0 && (layout.column_room.center_x() - width / 2.0).abs() < 0.01);
        assert!(layout.has_one_bar() || width < 900.0, "{width}");
    }
}

#[test]
fn a_game_of_whole_suits_shows_where_they_go_and_rules_has_a_button() {
    let mut player = Player::of("spider-two-suits 1");
    player.configure(|device| *device = window(1440.0, 790.0));
    let count = |suit: Suit| {
        player.slots.iter().filter(|slot| slot.drawing == Art::Slot(art::Slot::WholeSuit(suit)).index()).count()
    };
    assert_eq!(Suit::ALL.map(count), [0, 0, 4, 4]);
    assert!(player.controls.iter().any(|control| control.command.label == "Rules"));
}

#[test]
fn every_card_of_the_waste_can_be_read_up_to_forty() {
    for (width, height) in WINDOWS {
        let mut player = Player::of("josephine 2");
        let drawings =
            player.flip("Automatic moves").configure(|device| *device = window(width, height)).app.drawings();
        for turned in 1..=40 {
            player.app.play_unseen(&[Move::STOCK]);
            assert_everything_fits(player.wait(0));
            let waste = &player.cards[40..40 + turned];
            for (card, next) in waste.iter().zip(&waste[1..]) {
                let (frame, later) = (card.sprite.frame, next.sprite.frame);
                let [rank, _] = sizes::index(&drawings[card.sprite.drawing as usize]);
                let is_clear = later.y > frame.y + 1.0 || frame.x + rank.x1 as f32 * frame.width / 100.0 <= later.x;
                assert!(
                    !card.covered && is_clear && rank_height(*card, frame.height, &drawings) >= 13.0,
                    "{turned} at {width}"
                );
            }
        }
    }
}

#[test]
fn ranks_can_be_read_all_through_real_games_in_a_low_window() {
    for (id, deals) in [("josephine", 12), ("wasp", 12), ("spider", 40)] {
        assert!(
            readable_share(id, deals, 15.0, |player| _ = player.configure(|device| *device = window(1366.0, 650.0)))
                >= 0.95
        );
    }
}

#[test]
fn the_classic_deck_is_for_large_cards_unless_the_player_chooses() {
    let deck = |device: Device, deck: Option<DeckStyle>| {
        Layout::new(&device, &Settings { deck, ..Settings::default() }, game("wasp")).deck
    };
    assert_eq!([deck(phone(), None), deck(window(1366.0, 650.0), None)], [DeckStyle::LargePrint, DeckStyle::Classic]);
    for chosen in art::DECK_STYLES {
        assert_eq!([deck(phone(), Some(chosen)), deck(window(1366.0, 650.0), Some(chosen))], [chosen; 2]);
    }
}

#[test]
fn the_size_setting_enlarges_the_ranks_of_every_game() {
    for (variant, (width, height)) in
        Variant::all().flat_map(|variant| [WINDOWS[1], WINDOWS[5]].map(|window| (variant, window)))
    {
        let mut player = Player::of(&format!("{} 1", variant.id()));
        player.configure(|device| *device = window(width, height));
        let normal = least_rank(&player, &player.app.drawings());
        player.flip("Very large");
        let largest = least_rank(&player, &player.app.drawings());
        assert!(largest > 1.15 * normal, "{variant:?} at {width}: {normal} and {largest}");
    }
}
