use super::verdicts::{WASP_LOST, after, coached_moves};
use super::*;
use crate::games::testing::moves;

fn at(turn: usize) -> crate::Position {
    dealt("wasp", 1).after_moves(&moves(WASP_LOST)[..turn]).unwrap()
}

fn frames(player: &Player) -> Vec<Frame> {
    player.cards.iter().map(|card| card.sprite.frame).collect()
}

#[test]
fn a_review_finds_the_losing_move_and_changes_nothing() {
    let mut player = after("wasp 1", &moves(WASP_LOST));
    let (table, figures) = (frames(&player), player.statistic("Played"));
    assert!(player.choose("What went wrong?").shows("looking for where it went wrong") && player.screen.pending);
    assert!(
        player.think().shows("Move 10 of 18") && player.shows("A mistake") && player.shows("could have won by putting")
    );
    assert!([Mark::Mistake, Mark::Chosen].iter().all(|&mark| player.cards.iter().any(|&card| has_mark(card, mark))));
    assert!(player.choose("Next move").shows("The game was already lost.") && player.shows("Can’t come out"));
    assert!(player.choose("Back one move").choose("Back one move").shows("The game could still come out."));
    assert!(player.screen.speech.clone().unwrap().starts_with("Move 9 of 18. You put"));
    assert_eq!(player.stops[0].label, "The game was lost at move 10.");
    assert!(player.stops[1..].iter().all(|stop| stop.action.is_none() && stop.commands.is_empty()));
    let in_view = frames(&player);
    assert_eq!(
        frames(player.wait(60_000).tap(Column(0), 1).send(Input::Key { key: "n".into(), shift: false })),
        in_view
    );
    assert!(player.choose("Key move: the one that lost").shows("Move 10 of 18"));
    assert_eq!(frames(player.send(Input::Back)), table);
    let mut player = player.reopened();
    assert!(
        player.position() == at(18) && player.shows("There are no moves left") && player.statistic("Played") == figures
    );
}

#[test]
fn a_finger_slides_through_the_moves_whether_or_not_the_shell_follows_it() {
    let mut player = after("wasp 1", &moves(WASP_LOST));
    let slider = player.choose("What went wrong?").think().app.details().slider.unwrap();
    let (x, y) = (slider.x + 1.0, slider.center().1);
    assert!(player.send(Input::Lift { x, y }).shows("Move 1 of 18"));
    assert!(player.send(Input::Lift { x: slider.center().0, y: 0.0 }).shows("Move 10 of 18"));
    assert!(player.send(Input::Release { dx: 2000.0, dy: 0.0 }).shows("After the last move"));
    assert!(player.send(Input::Tap { x, y }).shows("Move 1 of 18"));
    assert!(player.choose("Close").app.details().slider.is_none());
}

#[test]
fn playing_on_works_from_any_move_counts_as_help_and_can_be_taken_back() {
    for turn in [0, 5, 17] {
        let mut player = after("wasp 1", &moves(WASP_LOST));
        player.choose("What went wrong?").think();
        (0..18).for_each(|_| _ = player.send(Input::Key { key: "z".into(), shift: false }));
        (0..turn).for_each(|_| _ = player.choose("Next move"));
        assert_eq!(player.choose("Play on from here").position(), at(turn));
        assert_eq!(player.choose("Undo").position(), at(18));
    }
    let mut player = after("wasp 1", &moves(WASP_LOST));
    player.choose("What went wrong?").think().choose("Play on from here");
    let crate::Verdict::Won(line) = crate::games::solve_within(&at(9), crate::search::Limit::unlimited()) else {
        panic!()
    };
    assert!(player.make(&line).settle().shows("You won with help along the way."));
}

#[test]
fn a_game_that_the_coach_itself_loses_is_bad_luck() {
    let lost = |deal: u32| {
        let mut player = after(&format!("scorpion-ii {deal}"), &coached_moves("scorpion-ii", deal));
        let is_lost = player.offers("Hint") && player.choose("Hint").await_answer().offers("What went wrong?");
        (is_lost && player.choose("What went wrong?").think().offers("Key move: the one that lost")).then_some(player)
    };
    for player in (1..).filter_map(lost).take(3) {
        assert!(player.shows("Bad luck") && player.shows("the coach would have lost too"));
    }
}

#[test]
fn a_win_is_reviewed_with_its_chances_and_shows_again_afterwards() {
    let (mut player, line) = about_to_win("josephine");
    assert!(!player.play("s").offers("Review the game"), "it would give the game away");
    player.choose("Undo").app.play_unseen(&line);
    player.wait(0).settle().choose("Review the game").think().send(Input::Key { key: "z".into(), shift: false });
    let slider = player.app.details().slider.unwrap();
    assert!(player.send(Input::Tap { x: slider.x, y: slider.center().1 }).shows("% with good play"));
    assert!(player.wait(10_000).shows("Can come out") && !player.shows("It came out!"));
    assert!(player.choose("Close").shows("It came out!") && player.shows("You won without any help."));
    assert_eq!(player.statistic("Won"), "1");
}

/// Voice control goes by a button's spoken name, and the player by what is written on it.
#[test]
fn what_is_written_on_a_button_is_part_of_its_name() {
    for words in crate::text::Language::ALL {
        for key in ["close", "key-move", "turning-point", "play-on", "previous", "next"] {
            let (name, written) = (words.say(key), words.say(&format!("{key}-short")));
            assert!(name.to_lowercase().contains(&written.to_lowercase()), "{name}: {written}");
        }
    }
}
