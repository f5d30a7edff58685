use super::*;
use std::collections::HashSet;

/// A missing text or drawing trips a debug assertion on the way.
#[test]
fn every_page_opens_in_both_languages() {
    for language in ["da", "en"] {
        let mut player = Player::of("wasp 1");
        player.app.offer_files();
        let drawings = player.configure(|device| device.language = language.into()).app.drawings().len() as i32;
        // Links between relatives lead from these three to all the others.
        let rules = |id: &str| format!(r#"{{"Open":{{"Rules":"{id}"}}}}"#);
        let (mut seen, mut waiting) = (HashSet::new(), vec![rules("josephine"), rules("klondike"), rules("pyramid")]);
        loop {
            let opens = commands(&player.screen).into_iter().map(|command| command.action.clone());
            waiting.extend(opens.filter(|action| action.starts_with(r#"{"Open""#) && seen.insert(action.clone())));
            let Some(action) = waiting.pop() else { break };
            let Some(page) = player.send(Input::Act { action: action.clone() }).screen.page.clone() else {
                assert!(action.contains("Calendar") && player.snapshot().sheet.is_some());
                continue;
            };
            assert!(!page.groups.is_empty(), "{}", page.id);
            for row in page.groups.iter().flat_map(|group| &group.rows) {
                if let PageRow::Illustration { figure, .. } | PageRow::Link { figure: Some(figure), .. } = row {
                    let fits = |sprite: &Sprite| {
                        sprite.frame.right() <= figure.width && sprite.frame.bottom() <= figure.height
                    };
                    assert!(
                        figure.sprites.iter().all(|sprite| fits(sprite) && sprite.drawing < drawings),
                        "{}",
                        page.id
                    );
                }
            }
        }
        let has_page =
            |kind: &str, game: Variant| seen.contains(&format!(r#"{{"Open":{{"{kind}":"{}"}}}}"#, game.id()));
        assert!(Variant::all().all(|game| has_page("Rules", game) && has_page("Statistics", game)));
        let with_calendars = Variant::all().filter(|game| game.has_daily_deals()).count();
        assert_eq!(seen.len(), 14 + 3 * Variant::all().count() + 4 * with_calendars);
    }
}

#[test]
fn the_picker_leads_with_the_leading_games_and_tells_what_is_in_progress() {
    let mut player = Player::of("wasp 1");
    let page = player.play("s").choose("Choose game").screen.page.clone().unwrap();
    let rows = page.groups[0].rows.iter().map(|row| match row {
        PageRow::Link { command, badge, figure: Some(_), detail: Some(_) } => {
            (command.label.as_str(), badge.as_deref())
        }
        _ => panic!("{row:?}"),
    });
    assert_eq!(rows.collect::<Vec<_>>(), [("Wasp", Some("In progress: 1 move")), ("Josephine", None)]);
}

#[test]
fn a_typed_number_is_dealt_and_a_bad_one_gets_the_range() {
    let mut player = Player::of("wasp 1");
    player.choose("Deal by number");
    for text in ["0", "2147483648", "tolv"] {
        let page = player.send(Input::Submit { text: text.into() }).screen.page.clone().unwrap();
        assert!(
            matches!(&page.groups[0].rows[0], PageRow::Entry { problem: Some(problem), .. } if problem.contains("1 to 2,147,483,647"))
        );
    }
    assert_eq!(player.send(Input::Submit { text: " 12.345 ".into() }).position(), dealt("wasp", 12345));
}

#[test]
fn a_pasted_game_that_kabale_lacks_is_named_and_nothing_is_dealt() {
    let mut player = Player::of("wasp 1");
    let screen =
        player.choose("Deal by number").send(Input::Submit { text: "Kabale: Canfield #5".into() }).screen.clone();
    let PageRow::Entry { problem, .. } = &screen.page.unwrap().groups[0].rows[0] else { panic!() };
    assert_eq!([problem.as_deref(), screen.speech.as_deref()], [Some("Kabale has no game called “Canfield”."); 2]);
    assert_eq!(player.position(), dealt("wasp", 1));
}

#[test]
fn the_rules_of_every_game_show_each_point_by_a_move_that_it_allows() {
    for game in Variant::all() {
        let page = Player::of(&format!("{} 1", game.id())).choose("Rules").screen.page.clone().unwrap();
        let points = page.groups[1].rows.iter().filter(|row| matches!(row, PageRow::Illustration { .. }));
        let has_own_point = game.has_cells() || dealt(game.id(), 1).columns.iter().any(|column| column.hidden > 0);
        assert_eq!(points.count(), 3 + usize::from(has_own_point), "{game:?}");
    }
}

#[test]
fn a_shared_deal_can_be_pasted_into_another_game() {
    let page = Player::of("maria 77").choose("Share this deal").screen.page.clone().unwrap();
    let PageRow::Share { text, .. } = page.groups[0].rows[1].clone() else { panic!("{page:?}") };
    assert_eq!(Player::of(&text).position(), dealt("maria", 77));
}

#[test]
fn resetting_asks_first_and_never_leaves_more_wins_than_games() {
    let (mut player, line) = about_to_win("wasp");
    player.make(&line[..5]).choose("Statistics").choose("Reset these statistics").send(Input::Back).send(Input::Back);
    assert_eq!(player.statistic("Played"), "1");
    player.choose("Statistics").choose("Reset these statistics").choose("Reset").choose("Close");
    assert_eq!(player.statistic("Played"), "0");
    assert!(player.choose("New deal").offers("Give up"));
    player.choose("Cancel");
    assert_eq!([player.make(&line[5..]).statistic("Played"), player.statistic("Won")], ["1", "1"]);
}

#[test]
fn settings_take_effect_and_are_kept() {
    let mut player = Player::of("wasp 1");
    let mut looks = HashSet::from([player.screen.art]);
    for setting in ["Four-colour suits", "Dark", "Blue", "Wine red", "E B D K"] {
        let before = player.app.drawings();
        assert!(looks.insert(player.flip(setting).screen.art) && player.app.drawings() != before, "{setting}");
    }
    assert_eq!(player.play("s").screen.sound, None);
    let cues = player.flip("Sound").flip("Haptics").flip("Left hand").choose("Undo").play("s").screen.clone();
    assert_eq!((cues.sound, cues.haptic), (Some(Cue::Place), None));
    player.choose("Settings").choose("Dansk");
    let player = player.reopened();
    assert!(player.shows("Hvepsen") && player.screen.palette.dark);
    let mut player = player;
    player.choose("Fortryd");
    assert!(player.stop(Pile::Stock, 1).frame.x < 20.0 && player.controls.last().unwrap().panel.frame.x < 20.0);
    assert!(player.stop(Column(0), 1).frame.x < player.stop(Column(1), 1).frame.x);
}

#[test]
fn the_choices_of_deck_back_cloth_and_letters_have_samples_that_differ() {
    let mut player = Player::of("wasp 1");
    let (adornments, drawings) =
        (player.choose("Settings").choose("Cards and cloth").app.details().adornments, player.app.drawings());
    let samples = [
        "Classic",
        "Large print",
        "Lattice",
        "Hearts",
        "Wasps",
        "Daisies",
        "Green",
        "Blue",
        "Wine red",
        "E B D K",
        "A J Q K",
    ]
    .map(|label| {
        let choice = commands(&player.screen).into_iter().find(|command| command.label == label).unwrap();
        let sprites = &adornments.iter().find(|adornment| adornment.action == choice.action).unwrap().figure.sprites;
        format!("{:?}", sprites.iter().map(|sprite| &drawings[sprite.drawing as usize]).collect::<Vec<_>>())
    });
    assert_eq!(HashSet::from(samples).len(), 11);
}

#[test]
fn the_open_pages_are_given_in_order() {
    let mut player = Player::of("wasp 1");
    let titles = |player: &Player| player.app.pages().into_iter().map(|page| page.title).collect::<Vec<_>>();
    assert_eq!(
        titles(player.choose("Help").choose("About Kabale").choose("Privacy")),
        ["Help", "About Kabale", "Privacy"]
    );
    assert!(titles(player.choose("Close").choose("Choose game").choose("Calendar")).is_empty());
}
