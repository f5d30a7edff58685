use super::*;
use serde_json::{Value, json};

fn named_pile(name: &Value) -> Pile {
    Pile::parse(name.as_str().unwrap()).unwrap()
}

/// The pile of a step, and how far its card is from the top. With no card named, it is the top one.
fn named_card(player: &Player, step: &Value) -> (Pile, usize) {
    let (pile, position) = (named_pile(&step["pile"]), player.position());
    let depth = |name: &str| position.pile(pile).iter().rev().position(|card| card.to_string() == name).unwrap();
    (pile, 1 + step["card"].as_str().map_or(0, depth))
}

/// The Kotlin and Swift tests run the same file.
#[test]
fn the_shared_scenario_holds() {
    let scenario: Value = serde_json::from_str(include_str!("../../../../tests/scenario.json")).unwrap();
    let number = |value: &Value| value.as_f64().unwrap() as f32;
    let (width, height) = (number(&scenario["width"]), number(&scenario["height"]));
    let device = Device { width, height, inset_top: 0.0, inset_bottom: 0.0, ..crate::app::monkey::phone() };
    let mut player = Player::open(Default::default(), device);
    player.think();
    for (index, step) in scenario["steps"].as_array().unwrap().iter().enumerate() {
        let (kind, value) = step.as_object().unwrap().iter().next().unwrap();
        let at = |index: usize| number(&value[index]);
        match kind.as_str() {
            "choose" => _ = player.choose(value.as_str().unwrap()),
            "submit" => _ = player.send(Input::Submit { text: value.as_str().unwrap().into() }),
            "tap" => {
                let (pile, count) = named_card(&player, value);
                player.tap(pile, count);
            }
            "drag" => {
                let (from, count) = named_card(&player, value);
                player.make(&[Move::cards(from, named_pile(&value["to"]), count)]);
            }
            "resize" => _ = player.resize(at(0), at(1)),
            "reopen" => player = player.reopened(),
            _ => assert_eq!(&json!(player.position().notation()), &step["expect"], "step {index}"),
        }
    }
}
