//! A month's goal and its trophy.

use super::daily::{CHRISTMAS, on, win, win_today};
use crate::session::DAYS_FOR_TROPHY;

#[test]
fn the_twentieth_day_of_a_month_wins_a_trophy_that_is_kept() {
    let mut player = on(CHRISTMAS);
    // This day is in November, and doesn't count.
    win_today(&mut player, CHRISTMAS - 25);
    for (won, day) in (1..DAYS_FOR_TROPHY).zip(CHRISTMAS - 24..) {
        assert!(win_today(&mut player, day).shows(&format!("December’s trophy: {won} of 20 days")));
        assert!(player.shows("It came out!") && player.shows("Days in a row"));
    }
    assert!(!player.act("Home").shows("Trophies"));
    player.now.day = CHRISTMAS;
    assert!(player.wait(1000).choose("Calendar").shows("19 of 20 days"));
    assert!(win(player.choose("22 December 2026")).shows("You won the trophy!"));
    assert!(win(player.choose("Restart")).shows("It came out!") && player.shows("December’s trophy is yours!"));

    player.choose("Statistics").choose("Reset these statistics").choose("Reset");
    let mut player = player.reopened();
    player.now.day = CHRISTMAS + 100;
    player.wait(1000).act("Home").choose("Trophies. You have won 1 trophy").choose("Wasp");
    assert!(player.shows("December’s trophy is yours!") && player.choose("Josephine").shows("0 of 20 days"));
}
