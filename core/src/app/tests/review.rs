use super::verdicts::{WASP_LOST, after};
use super::*;
use crate::games::testing::{game, moves};

fn at(turn: usize) -> crate::Position {
    dealt("wasp", 1).after_moves(&moves(WASP_LOST)[..turn]).unwrap()
}

fn frames(player: &Player) -> Vec<Frame> {
    player.cards.iter().map(|card| card.sprite.frame).collect()
}

fn is_marked(player: &Player, mark: Mark) -> bool {
    player.cards.iter().any(|&card| has_mark(card, mark))
}

/// A player who has the summary of a lost game of Wasp in front of them.
fn at_summary() -> Player {
    let mut player = after("wasp 1", &moves(WASP_LOST));
    player.choose("What went wrong?").think();
    player
}

#[test]
fn a_review_opens_with_its_summary_and_changes_nothing() {
    let mut player = after("wasp 1", &moves(WASP_LOST));
    let (table, figures) = (frames(&player), player.statistic("Played"));
    assert!(player.choose("What went wrong?").shows("looking for where it went wrong") && player.screen.pending);
    while !player.shows("Move 10 · A mistake") {
        player.screen = player.app.work();
    }
    assert!(player.shows("Your move lost the game."));
    assert_eq!(player.screen.speech.as_deref(), Some("The game was lost at move 10."));
    assert!(player.snapshot().sheet.is_some() && !player.snapshot().arrows.is_empty() && player.stops.is_empty());
    assert!(player.offers("Try it yourself: move 10") && !player.offers("Show me: move 10"));

    assert!(player.choose("See it: move 10").shows("Move 10 of 18") && player.shows("A mistake"));
    assert!(is_marked(&player, Mark::Mistake) && !is_marked(&player, Mark::Chosen));
    assert!(player.choose("Next move").shows("The game was already lost.") && player.shows("Can’t come out"));
    assert!(!player.shows("with good play"), "a lost position has no chance");
    assert!(player.choose("Back one move").choose("Back one move").shows("Move 9 of 18"));
    assert!(player.screen.speech.clone().unwrap().starts_with("Move 9 of 18. You put"));
    assert_eq!(player.stops[0].label, "The game was lost at move 10.");
    assert!(player.stops[1..].iter().all(|stop| stop.action.is_none() && stop.commands.is_empty()));
    let in_view = frames(&player);
    assert_eq!(
        frames(player.wait(60_000).tap(Column(0), 1).send(Input::Key { key: "n".into(), shift: false })),
        in_view
    );
    assert!(player.send(Input::Key { key: "h".into(), shift: false }).shows("Move 10 of 18"));
    assert!(player.send(Input::Back).shows("Move 10 · A mistake"));
    assert_eq!(frames(player.send(Input::Back)), table);
    let mut player = player.reopened();
    assert!(
        player.position() == at(18) && player.shows("There are no moves left") && player.statistic("Played") == figures
    );
}

#[test]
fn the_better_line_is_played_out_until_it_has_made_its_point_and_can_be_stopped() {
    let mut player = at_summary();
    assert!(player.choose("See it: move 10").choose("Show me").shows("Try this instead: Put"));
    assert!(player.shows("A better way") && player.shows("Move 1 of") && is_marked(&player, Mark::Chosen));
    assert!(player.choose("Pause").wait(60_000).shows("Move 1 of"));
    assert!(player.choose("Go on").shows("Move 2 of"));
    while player.offers("Pause") {
        player.wait(player.screen.tick_millis.unwrap().into());
    }
    assert!(player.shows("From here the game can still come out."));
    while !player.shows("It came out!") {
        player.choose("Next move");
    }
    assert_eq!(player.choose("Close the review").position(), at(18));
}

#[test]
fn a_try_is_judged_and_only_then_is_the_answer_offered() {
    let mut player = at_summary();
    assert!(player.choose("Try it yourself: move 10").think().send(Input::Back).offers("Try it yourself: move 10"));
    assert!(player.choose("Try it yourself: move 10").think().shows("Can you find a better move?"));
    assert!(player.play("1-4/3").think().shows("That is the move that you made in the game."));
    assert!(!player.offers("Go on"));
    let crate::Verdict::Won(line) = crate::games::solve_within(&at(9), crate::search::Limit::unlimited()) else {
        panic!()
    };
    assert!(player.choose("Try again").make(&line[..1]).think().shows("Well found!"));
    assert!(player.send(Input::Back).offers("Show me: move 10") && !player.offers("Try it yourself: move 10"));
    assert!(player.choose("See it: move 10").choose("Try it yourself").choose("Show me").shows("A better way"));
    assert_eq!(player.choose("Close the review").position(), at(18));
}

/// A deal in which the hints that see every card make a move that is rash for one who doesn't.
const RASH_HINTS: &str = "wasp 758289865";

fn won_by_hints() -> Player {
    let mut player = after(RASH_HINTS, &[]);
    while !player.position().is_won() {
        let session = &mut player.app.solitaire.lock().model.session;
        session.request_hint(crate::play::Hints::Winning);
        while session.hinted_move().is_none() {
            let answer = session.job().unwrap().run(&crate::host::Clock::stopped(), &false.into()).unwrap();
            session.accept(answer);
        }
        session.play(&[session.hinted_move().unwrap()]).unwrap();
    }
    player.wait(0).settle();
    player
}

#[test]
fn a_hints_move_is_not_called_the_players_mistake_even_after_a_restart_of_the_app() {
    let mut player = won_by_hints().reopened();
    assert!(player.settle().choose("Review the game").think().shows("Some of the hints were risky"));
    assert!(!player.shows("mistake"));

    player.choose("Close");
    let player = player.reopened();
    let session = &mut player.app.solitaire.lock().model.session;
    session.review_past(game("wasp"), 0);
    while let Some(job) = session.job() {
        session.accept(job.run(&crate::host::Clock::stopped(), &false.into()).unwrap());
    }
    assert!(session.review().unwrap().has_left_out_hinted_choice());
}

#[test]
fn a_lost_game_with_a_mistake_is_not_said_to_have_none_and_one_lost_by_luck_is() {
    const NO_MISTAKE: &str = "no move that I would call a clear mistake";
    assert!(!at_summary().shows(NO_MISTAKE));
    let mut player = after(
        "wasp 5024",
        &moves(
            "3-2/4 2-5/3 7-5/3 5-3/10 3-7/2 3-5/5 4-3/3 4-3/2 4-3/2 7-2/5 6-4/6 3-2/9 2-3/3 2-3/9 2-6/7 s 3-6 3-2/7 2-7/8 4-7 1-6/4 7-1/3 6-3/11 3-2 4-7/2 3-4/13 4-3/15 3-4/14",
        ),
    );
    assert!(player.choose("What went wrong?").think().shows("Bad luck") && player.shows(NO_MISTAKE));
}

#[test]
fn the_hint_in_a_try_is_the_better_move_and_not_the_one_that_was_played() {
    let line = won_by_hints().app.solitaire.lock().model.session.game().unwrap().history().made().to_vec();
    let mut player = after(RASH_HINTS, &line);
    player.settle().choose("Review the game").think();
    let review_moments = player.app.solitaire.lock().model.session.review().unwrap().moments().to_vec();
    let costly = review_moments.iter().find(|moment| moment.can_be_tried()).unwrap();
    player.choose(&format!("Try it yourself: move {}", costly.turn + 1)).think().choose("Hint");
    assert_eq!(player.app.solitaire.lock().model.session.hinted_move(), Some(costly.better[0]));
    assert!(!player.offers("Other hint"));
}

#[test]
fn no_command_moves_a_card_of_the_game_beneath_a_review() {
    let mut player = after("wasp 1", &moves(WASP_LOST)[..10]);
    player.choose("Hint").await_answer().choose("What went wrong?").think().choose("Go through the game");
    player.resize(780.0, 360.0);
    assert!(
        player
            .choose("Show hidden cards")
            .choose("Next in the stock. See them all")
            .stops
            .iter()
            .all(|stop| stop.action.is_none())
    );
    let session = &mut player.app.solitaire.lock().model.session;
    assert!(session.play(&[Move::STOCK]).is_err() && session.undo().is_err() && session.restart().is_empty());
    assert_eq!(session.position(), Some(&at(10)));
}

#[test]
fn going_back_from_the_start_of_the_better_line_leaves_it() {
    let mut player = at_summary();
    assert!(player.choose("See it: move 10").choose("Show me").choose("Back one move").shows("Move 10 of 18"));
    assert!(player.wait(60_000).shows("Move 10 of 18") && is_marked(&player, Mark::Mistake));
}

#[test]
fn a_finger_slides_through_the_moves_whether_or_not_the_shell_follows_it() {
    let mut player = at_summary();
    assert!(player.app.details().slider.is_none());
    let slider = player.choose("Go through the game").app.details().slider.unwrap();
    let (x, y) = (slider.x + 1.0, slider.center().1);
    assert!(player.send(Input::Lift { x, y }).shows("Move 1 of 18"));
    assert!(player.send(Input::Lift { x: slider.center().0, y: 0.0 }).shows("Move 10 of 18"));
    assert!(player.send(Input::Release { dx: 2000.0, dy: 0.0 }).shows("After the last move"));
    assert!(player.send(Input::Tap { x, y }).shows("Move 1 of 18"));
    assert!(player.choose("Close the review").app.details().slider.is_none());
}

#[test]
fn playing_on_works_from_any_move_counts_as_help_and_can_be_taken_back() {
    for turn in [0, 5, 17] {
        let mut player = at_summary();
        player.choose("Go through the game");
        (0..turn).for_each(|_| _ = player.choose("Next move"));
        assert_eq!(player.choose("Play on from here").position(), at(turn));
        assert_eq!(player.choose("Undo").position(), at(18));
    }
    let mut player = at_summary();
    player.choose("Play on from move 10");
    let crate::Verdict::Won(line) = crate::games::solve_within(&at(9), crate::search::Limit::unlimited()) else {
        panic!()
    };
    assert!(player.make(&line).settle().shows("You won with help along the way."));
}

#[test]
fn a_win_has_its_par_and_its_wasted_moves_and_shows_again_afterwards() {
    let (mut player, line) = about_to_win("wasp");
    assert!(!player.play("s").offers("Review the game"), "it would give the game away");
    // The line is played with one detour: a card goes to a gap, and comes back.
    let (turn, detour) = (0..line.len())
        .find_map(|turn| {
            let position = wins_start("wasp").after_moves(&line[..turn])?;
            let circle = |there: Move| {
                let away = position.after_moves(&[there])?;
                let is_back = |&back: &Move| away.after_moves(&[back]).as_ref() == Some(&position);
                Some([there, away.legal_moves().into_iter().find(is_back)?])
            };
            Some((turn, position.legal_moves().into_iter().find_map(circle)?))
        })
        .unwrap();
    player.choose("Undo").app.play_unseen(&[&line[..turn], &detour, &line[turn..]].concat());
    assert!(player.wait(0).settle().think().shows("Par: "));
    assert!(player.choose("See how it went").think().shows("moves were not needed") && player.shows("Par is "));
    assert!(player.choose("See it").shows("That move was not needed."));
    assert!(player.choose("Summary").choose("Show me").shows("Move 1 of"));
    while player.offers("Pause") {
        player.wait(player.screen.tick_millis.unwrap().into());
    }
    assert!(player.shows("It came out!") && !player.shows("You won without any help."));
    assert!(player.choose("Close the review").shows("You won without any help."));
    assert_eq!(player.statistic("Won"), "1");
}

fn wins_start(id: &str) -> crate::Position {
    let (variant, deal, _) = wins().into_iter().find(|(variant, ..)| variant.id() == id).unwrap();
    crate::Position::deal(variant, deal)
}

#[test]
fn the_statistics_name_a_reviewed_mistake_once() {
    let told = |player: &mut Player| {
        let page = player.choose("Statistics").screen.page.clone().unwrap();
        player.choose("Close");
        let is_habit = |group: &PageGroup| group.title.as_deref() == Some("Your most frequent mistake");
        format!("{:?}", page.groups.into_iter().find(is_habit).unwrap().rows)
    };
    let mut player = after("wasp 1", &moves(WASP_LOST));
    assert!(told(&mut player).contains("Choose “What went wrong?”"));
    let once = told(player.choose("Review the game").think().choose("Close").wait(1000));
    assert!(once.contains("in the game that you have reviewed."), "{once}");
    player.choose("Review the game").think().choose("Close");
    assert_eq!(told(&mut player.reopened()), once);
}

/// Voice control goes by a button's spoken name, and the player by what is written on it.
#[test]
fn what_is_written_on_a_button_is_part_of_its_name() {
    for words in crate::text::Language::ALL {
        for key in ["more", "to-summary", "key-move", "try-it", "show-me", "pause", "go-on", "previous", "next"] {
            let (name, written) = (words.say(key), words.say(&format!("{key}-short")));
            assert!(name.to_lowercase().contains(&written.to_lowercase()), "{name}: {written}");
        }
    }
}
