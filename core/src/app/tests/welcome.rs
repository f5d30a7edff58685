use super::*;
use crate::host::memory::Memory;

fn start(memory: Memory) -> Player {
    let mut player = Player::open(memory, crate::app::monkey::phone());
    player.app.offer_welcome();
    player.wait(0).think();
    player
}

#[test]
fn a_new_player_chooses_a_game_once_and_can_be_led_through_three_moves() {
    for tile in ["Wasp. Gather each suit from king down to ace.", "Josephine. Build eight piles from ace up to king."] {
        let mut player = start(Memory::default());
        assert!(player.cards.is_empty() && player.shows("Choose a game") && player.offers("Settings"));
        player.choose(tile).think().choose("Show me");
        for step in 1..=3 {
            assert!(player.think().shows(&format!("{step} of 3: ")) && !player.app.details().arrow.is_empty());
            let card = player.cards.iter().find(|&&card| has_mark(card, Mark::Chosen)).unwrap().sprite.frame;
            player.wait(2000).send(Input::Tap { x: card.center().0, y: card.y + 10.0 });
        }
        assert!(player.shows("3 moves") && player.shows("Now it’s your turn."));
        assert!(!player.wait(2000).play("s").shows("Now it’s your turn."));
        let (position, memory) = (player.position(), player.memory.clone());
        drop(player);
        assert_eq!(start(memory).position(), position);
    }
}

#[test]
fn the_tiles_are_large_in_any_window_and_a_link_goes_past_them() {
    let mut player = start(Memory::default());
    for (width, height) in [(320.0, 568.0), (568.0, 320.0), (1280.0, 800.0)] {
        let tiles = player.resize(width, height).controls[..2].iter().map(|tile| tile.panel.frame);
        assert!(tiles.into_iter().all(|tile| tile.width.min(tile.height) > 130.0));
        crate::view::tests::assert_everything_fits(&player);
    }
    assert_eq!(player.app.open_link("#maria/5").board.cards.len(), 104);
}
