//! What a player with a mouse sees and reads.

use super::*;

fn hover_over(player: &Player, frame: Frame) -> Hover {
    let (x, y) = frame.center();
    player.app.solitaire.hover(x, y)
}

#[test]
fn the_pointer_and_the_light_show_what_a_click_would_take() {
    let mut player = Player::of("josephine 1");
    player.resize(1440.0, 790.0);
    let [top, buried, stock] = [(Pile::Column(0), 1), (Pile::Column(0), 4), (Pile::Stock, 1)]
        .map(|(pile, count)| player.stop(pile, count).frame);
    let over_top = hover_over(&player, top);
    assert!(over_top.pointer == "grab" && over_top.panels[0].frame == top);
    assert!(hover_over(&player, buried).pointer == "arrow" && hover_over(&player, buried).panels.is_empty());
    assert!(
        hover_over(&player, stock).pointer == "hand"
            && hover_over(&player, stock).captions[0].text.contains("space bar")
    );
    assert_eq!(hover_over(player.lift(Pile::Column(0), 1), top).pointer, "grabbing");
    assert!(hover_over(player.send(Input::Cancel).act("Home"), top).panels.is_empty());
}

#[test]
fn every_button_of_the_bar_has_a_tooltip_and_the_keys_are_named() {
    let mut player = Player::of("wasp 1");
    player.play("s").resize(1440.0, 790.0);
    let tooltip = |control: &Control| hover_over(&player, control.panel.frame).captions[0].text.clone();
    let tooltips: Vec<String> = player.controls.iter().map(tooltip).collect();
    assert!(
        ["(Z)", "(Y)", "(H)", "(N deals at once)"]
            .iter()
            .all(|key| tooltips.iter().any(|tooltip| tooltip.contains(key))),
        "{tooltips:?}"
    );
}

#[test]
fn a_mouse_is_told_to_click_and_a_finger_to_tap() {
    let mut player = Player::of("wasp 1");
    assert!(player.shows("Tap a card"));
    player.app.solitaire.set_pointer(true);
    assert!(player.wait(0).shows("Click a card to move it, or drag it with the mouse."));
}

#[test]
fn a_free_card_of_the_pyramid_can_be_grabbed_and_its_button_and_an_empty_stock_name_the_key() {
    let mut player = Player::of("pyramid 1");
    player.resize(1440.0, 790.0);
    let pointer = |pile: Pile| hover_over(&player, player.stop(pile, 1).frame).pointer;
    assert_eq!([Pile::Place(27), Pile::Place(0), Pile::Stock].map(pointer), ["grab", "arrow", "grab"]);
    let button = player.controls.iter().find(|control| control.command.label == "Next card").unwrap();
    assert!(hover_over(&player, button.panel.frame).captions[0].text.contains("space bar"));
    let stock = player.make(&[Move::STOCK; 24]).stop(Pile::Stock, 1).frame;
    assert_eq!(hover_over(&player, stock).captions[0].text, "Turn the waste over (space bar)");
}
