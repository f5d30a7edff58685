//! Records, replays, the history and the statistics.

use super::daily::win;
use super::verdicts::WASP_LOST;
use super::*;
use crate::games::testing::moves;

fn figures(player: &mut Player) -> [String; 5] {
    ["Played", "Won", "Wins in a row", "Best time", "Fewest moves"].map(|name| player.statistic(name))
}

fn deal<'a>(player: &'a mut Player, text: &str) -> &'a mut Player {
    player.choose("Deal by number").send(Input::Submit { text: text.into() });
    if player.offers("Give up") { player.choose("Give up") } else { player }
}

fn labels(player: &Player) -> Vec<String> {
    commands(&player.screen).into_iter().map(|command| command.label.clone()).collect()
}

#[test]
fn a_win_with_hints_or_the_live_verdict_sets_no_record() {
    let mut player = Player::of("wasp 1");
    let [.., time, moves] = figures(win(&mut player));
    assert!(!deal(&mut player, "2").follow_hints().shows("a new record!"));
    deal(&mut player, "3").flip("Can it still come out?");
    assert!(win(&mut player).shows("You won with help along the way."));
    assert_eq!(figures(&mut player), ["3".into(), "3".into(), "3".into(), time, moves]);
}

#[test]
fn a_replay_is_marked_has_its_own_clock_and_counts_for_nothing() {
    let mut player = Player::of("wasp 1");
    let counted = figures(win(&mut player));
    assert!(
        deal(&mut player, "1").shows("Replay · no. 1") && win(&mut player).shows("You have played this deal before.")
    );
    assert!(player.shows(&format!("Before: {}", counted[3])) && figures(&mut player) == counted);
    assert!(player.choose("Restart").wait(5000).shows("0 moves · 0:00"));
    let mut player = player.reopened();
    assert!(player.choose("Undo").settle().shows("It came out!") && player.shows(&counted[3]));
    let crate::Verdict::Won(line) = crate::games::solve_within(&dealt("wasp", 1), crate::search::Limit::unlimited())
    else {
        panic!()
    };
    assert!(
        player.choose("Restart").make(&line).settle().shows("faster than last time!") && !player.shows("a new record!")
    );
    deal(player.choose("Restart").play("s"), "2");
    assert_eq!(figures(&mut player), counted);
}

#[test]
fn one_undo_takes_a_restart_back_even_after_a_move() {
    let (mut player, line) = about_to_win("wasp");
    let reached = player.make(&line[..30]).position();
    assert_eq!(player.choose("Restart").choose("Undo").position(), reached);
    player.choose("Restart").play("s");
    let mut player = player.reopened();
    assert_eq!(player.choose("Undo").choose("Undo").position(), reached);
    assert!(player.make(&line[30..]).settle().shows("You won without any help."));
}

#[test]
fn a_past_game_can_be_reviewed_shared_dealt_again_and_played_on() {
    let mut player = Player::of("wasp 1");
    deal(player.make(&moves(WASP_LOST)), "2");
    let own = deal(win(&mut player), "josephine 2").play("s").position();
    player.choose("History").choose("Wasp");
    let [won, given_up] = [0, 1].map(|index| labels(&player)[index].clone());
    assert!(won.starts_with("Won · ") && given_up == "Given up · 0:00 · 18 moves", "{won}; {given_up}");
    assert!(
        player.choose(&given_up).choose("Review the game").think().shows("Move 10 · A mistake")
            && player.cards.len() == 52
    );
    assert!(player.send(Input::Back).offers("Deal it again") && player.cards.len() == 104 && player.position() == own);
    assert!(player.choose("Review the game").think().choose("Play on from move 10").shows("Replay"));
    assert_eq!(player.position(), dealt("wasp", 1).after_moves(&moves(WASP_LOST)[..9]).unwrap());
    assert!(win(&mut player).shows("You won with help along the way.") && player.statistic("Won") == "2");
    player.choose("History").choose(&won);
    let shares = |row: &PageRow| matches!(row, PageRow::Share { text, .. } if text.ends_with("Kabale: Wasp #2"));
    assert!(player.screen.page.as_ref().unwrap().groups.iter().flat_map(|group| &group.rows).any(shares));
    assert_eq!(player.choose("Deal it again").position(), dealt("wasp", 2));
}

#[test]
fn the_statistics_have_tiles_levels_and_charts_with_words_and_leave_out_the_game_under_way() {
    let mut player = Player::new();
    win(&mut player).choose("Next deal").await_answer().play("s");
    assert_eq!(player.statistic("Win rate"), "100%");
    win(deal(&mut player, "2"));
    assert_eq!(["Win rate", "Easy", "Other deals"].map(|name| player.statistic(name)), ["67%", "1", "1"]);
    let page = player.choose("Statistics").screen.page.clone().unwrap();
    assert_eq!(player.app.details().tiled_groups, [0, 1]);
    let texts = page.groups[3..5].iter().map(|group| match &group.rows[0] {
        PageRow::Illustration { text, .. } => text.split(". ").next().unwrap().split(" took").next().unwrap(),
        row => panic!("{row:?}"),
    });
    assert!(texts.eq(["You won 2 of your last 3 games", "Your last 2 wins"]));
}

#[test]
fn the_picker_has_families_and_the_difficulty_page_only_what_matters() {
    let mut player = Player::of("spider 2 suits 1");
    let page = player.choose("Choose game").screen.page.clone().unwrap();
    assert_eq!((page.groups[5].title.as_deref(), page.groups[5].rows.len()), (Some("The Spiders"), 4));
    assert!(
        matches!(&page.groups[5].rows[0], PageRow::Link { detail: Some(detail), .. } if detail.starts_with("Easy to win."))
    );
    assert_eq!(
        labels(player.choose("Close").choose("Difficulty"))[..3],
        ["Deals that can come out", "Any deal", "New deal"]
    );
    assert_eq!(
        labels(deal(player.choose("Close"), "wasp 1").choose("Difficulty"))[..4],
        ["Easy", "Medium", "Hard", "Any deal"]
    );
}

#[test]
fn several_cards_move_in_one_turn_that_is_recorded_as_single_moves() {
    let mut player = Player::of("maria 13");
    let before = player.flip("Automatic moves").play("4-f 4-f 6-9 6-f 6-8 6-f").position();
    assert_eq!(player.play("9-8/2").position(), before.clone().after("9-6 9-8 6-8"));
    assert!(player.shows("7 moves") && player.screen.speech.clone().unwrap().contains("in column 8"));
    assert_eq!(player.reopened().choose("Undo").position(), before);
    let (mut player, line) = about_to_win("josephine");
    let home = |position: &crate::Position| {
        position.column_piles().find(|&pile| position.single_moves(Move::cards(pile, Pile::Foundation, 3)).is_some())
    };
    let pile = line.iter().find_map(|&next| home(&player.make(&[next]).position())).unwrap();
    let before = player.position();
    assert_eq!(player.play(&format!("{pile}-f/3")).position().cards_home(), before.cards_home() + 3);
    assert_eq!(player.choose("Undo").position(), before);
}

#[test]
fn a_win_whose_history_was_never_written_is_still_there_after_the_next_deal() {
    let mut player = Player::of("wasp 1");
    win(&mut player);
    player.memory.files().retain(|name, _| !name.contains("history"));
    let mut player = player.reopened();
    deal(&mut player, "2");
    assert!(deal(&mut player.reopened(), "1").shows("Replay · no. 1"));
}
