//! Charts of recent games. Each comes with a text that says the same.

use super::figures::{on_cloth, sprite};
use crate::boundary::{Figure, Frame, PageRow, Sprite};
use crate::play::archive::{Ending, PastGame};
use crate::text::Language;
use crate::view::art::{Art, Bar};
use crate::view::geometry::frame;

const WIDTH: f32 = 300.0;
const HEIGHT: f32 = 128.0;
const MARGIN: f32 = 12.0;
const BAR_GAP: f32 = 2.5;
/// Even a bar for nothing is this high, so that it shows.
const LOWEST_BAR: f32 = 2.0;
/// A chart has a bar for each of the last so many games.
const RECENT_GAMES: usize = 30;
/// With fewer games than this, the bars grow no wider.
const FEWEST_PLACES: usize = RECENT_GAMES / 3;
/// A game's bar shows the share won of this many games, up to and including that one.
const GAMES_PER_SHARE: usize = 10;
/// The height of the row of results below the bars. Its upper half is empty.
const RESULTS_HEIGHT: f32 = 12.0;

/// One bar of a chart.
struct Value {
    /// Its height, from 0 to 1.
    share: f32,
    color: Bar,
}

/// The share of games won, as it has changed. `games` are finished ones, oldest first. It is `None` with fewer than two.
pub(super) fn share_won(games: &[&PastGame], words: Language) -> Option<PageRow> {
    let shown = last(games, RECENT_GAMES);
    if shown.len() < 2 {
        return None;
    }
    let wins = |games: &[&PastGame]| games.iter().filter(|game| game.ending == Ending::Won).count();
    let share_after = |played: usize| {
        let recent = last(&games[..played], GAMES_PER_SHARE);
        wins(recent) as f32 / recent.len() as f32
    };
    let first_shown = games.len() - shown.len() + 1;
    let shares = (first_shown..=games.len()).map(|played| Value { share: share_after(played), color: Bar::Share });
    let results = shown.iter().map(|game| Value { share: 1.0, color: color(game) });

    let mut plot = plot();
    let results_room = plot.take_bottom(RESULTS_HEIGHT).take_bottom(RESULTS_HEIGHT / 2.0);
    let figure = chart(plot, bars(plot, shares.collect()).chain(bars(results_room, results.collect())));

    let values = [("won", wins(shown).into()), ("games", shown.len().into()), ("over", GAMES_PER_SHARE.into())];
    let mut sentences = vec![words.fill("chart-share", values)];
    if games.len() > GAMES_PER_SHARE {
        let percent_after = |played: usize| (100.0 * share_after(played)).round() as u32;
        let (first, last) = (percent_after(first_shown.max(GAMES_PER_SHARE)), percent_after(games.len()));
        let key = if first == last { "chart-share-steady" } else { "chart-share-trend" };
        sentences.push(words.fill(key, [("first", first.into()), ("last", last.into())]));
    }
    Some(PageRow::Illustration { figure, text: sentences.join(" ") })
}

/// The times of the latest wins. It is `None` with fewer than two.
pub(super) fn times(games: &[&PastGame], words: Language) -> Option<PageRow> {
    let all_wins: Vec<&PastGame> = games.iter().copied().filter(|game| game.ending == Ending::Won).collect();
    let wins = last(&all_wins, RECENT_GAMES);
    if wins.len() < 2 {
        return None;
    }
    let times: Vec<u64> = wins.iter().map(|game| game.progress.millis).collect();
    let longest = *times.iter().max()?;
    // Each time is divided before they are added, so that the sum can't overflow.
    let mean = times.iter().map(|millis| millis / times.len() as u64).sum();
    let value =
        |game: &&PastGame| Value { share: game.progress.millis as f32 / longest.max(1) as f32, color: color(game) };
    let figure = chart(plot(), bars(plot(), wins.iter().map(value).collect()));
    let values = [
        ("wins", wins.len().into()),
        ("shortest", words.duration(*times.iter().min()?).into()),
        ("longest", words.duration(longest).into()),
        ("mean", words.duration(mean).into()),
        ("last", words.duration(*times.last()?).into()),
    ];
    Some(PageRow::Illustration { figure, text: words.fill("chart-times", values) })
}

/// The last `count` items, or all if there are fewer.
fn last<T>(items: &[T], count: usize) -> &[T] {
    &items[items.len().saturating_sub(count)..]
}

fn color(game: &PastGame) -> Bar {
    match game.ending {
        Ending::Won if game.progress.helped => Bar::Helped,
        Ending::Won => Bar::Won,
        Ending::GivenUp | Ending::Unfinished => Bar::Lost,
    }
}

fn plot() -> Frame {
    frame(0.0, 0.0, WIDTH, HEIGHT).inset(MARGIN, MARGIN)
}

fn bars(room: Frame, values: Vec<Value>) -> impl Iterator<Item = Sprite> {
    let places = room.split(values.len().max(FEWEST_PLACES), BAR_GAP);
    places.zip(values).map(|(mut place, value)| {
        let height = (value.share * place.height).max(LOWEST_BAR);
        sprite(place.take_bottom(height), Art::Bar(value.color).index())
    })
}

/// Draws the bars over lines at the top, the middle and the foot of `plot`.
fn chart(plot: Frame, bars: impl Iterator<Item = Sprite>) -> Figure {
    let line = |down: f32| {
        sprite(frame(plot.x, plot.y + down * (plot.height - 1.0), plot.width, 1.0), Art::Bar(Bar::GridLine).index())
    };
    on_cloth(Art::Cloth, WIDTH, HEIGHT, [0.0, 0.5, 1.0].map(line).into_iter().chain(bars))
}
