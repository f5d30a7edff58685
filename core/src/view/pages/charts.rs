//! Charts of recent games, each with the same in words.

use super::figures::{on, plain};
use crate::boundary::{Figure, Frame, PageRow, Sprite};
use crate::play::archive::{Ending, PastGame};
use crate::text::Language;
use crate::view::art::{Art, Bar};
use crate::view::geometry::frame;

const WIDTH: f32 = 300.0;
const HEIGHT: f32 = 128.0;
const MARGIN: f32 = 12.0;
/// A chart has a bar for each of so many games, and room for at least a third as many.
const RECENT_GAMES: usize = 30;
/// The share won is taken over so many games up to each.
const SHARE_OVER: usize = 10;
/// Of the mark below a game's bar, with the room above it.
const RESULT_HEIGHT: f32 = 12.0;

/// `games` are finished, and oldest first. Nothing, with fewer than two.
pub(super) fn share_won(games: &[&PastGame], words: Language) -> Option<PageRow> {
    let wins = |games: &[&PastGame]| games.iter().filter(|game| game.ending == Ending::Won).count();
    let latest = |end: usize, count: usize| &games[end.saturating_sub(count)..end];
    let share_at = |end: usize| wins(latest(end, SHARE_OVER)) as f32 / end.min(SHARE_OVER) as f32;
    let (shown, mut plot) = (Some(latest(games.len(), RECENT_GAMES)).filter(|shown| shown.len() > 1)?, plot());
    let results = plot.take_bottom(RESULT_HEIGHT).take_bottom(RESULT_HEIGHT / 2.0);
    let shares = (games.len() - shown.len() + 1..=games.len()).map(|end| (share_at(end), Bar::Share));
    let marks = shown.iter().map(|game| (1.0, color(game)));
    let figure = chart(plot, bars(plot, shares).chain(bars(results, marks)));
    let values = [("won", wins(shown).into()), ("games", shown.len().into()), ("over", SHARE_OVER.into())];
    let trend = (games.len() > SHARE_OVER).then(|| {
        let percent = |end: usize| (100.0 * share_at(end)).round().into();
        let first = (games.len() - shown.len() + 1).max(SHARE_OVER);
        words.fill("chart-share-trend", [("first", percent(first)), ("last", percent(games.len()))])
    });
    Some(PageRow::Illustration {
        figure,
        text: [words.fill("chart-share", values)].into_iter().chain(trend).collect::<Vec<_>>().join(" "),
    })
}

/// Nothing, with fewer than two wins.
pub(super) fn times(games: &[&PastGame], words: Language) -> Option<PageRow> {
    let wins: Vec<&PastGame> = games.iter().copied().filter(|game| game.ending == Ending::Won).collect();
    let wins = Some(&wins[wins.len().saturating_sub(RECENT_GAMES)..]).filter(|wins| wins.len() > 1)?;
    let millis = || wins.iter().map(|game| game.progress.millis);
    let (shortest, longest) = (millis().min()?, millis().max()?);
    let heights = wins.iter().map(|game| (game.progress.millis as f32 / longest.max(1) as f32, color(game)));
    let mean = millis().map(|millis| millis / wins.len() as u64).sum();
    let [shortest, longest, mean, last] =
        [shortest, longest, mean, millis().next_back()?].map(|millis| words.duration(millis).into());
    let values =
        [("wins", wins.len().into()), ("shortest", shortest), ("longest", longest), ("mean", mean), ("last", last)];
    Some(PageRow::Illustration {
        figure: chart(plot(), bars(plot(), heights)),
        text: words.fill("chart-times", values),
    })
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

/// Each has its share of the height, and always shows.
fn bars(room: Frame, shares: impl Iterator<Item = (f32, Bar)> + Clone) -> impl Iterator<Item = Sprite> {
    let places = room.split(shares.clone().count().max(RECENT_GAMES / 3), 2.5);
    places.zip(shares).map(|(mut place, (share, bar))| {
        plain(place.take_bottom((share * place.height).max(2.0)), Art::Bar(bar).index())
    })
}

/// With lines at the foot, the middle and the top of `plot`.
fn chart(plot: Frame, bars: impl Iterator<Item = Sprite>) -> Figure {
    let line = |share: f32| {
        plain(frame(plot.x, plot.y + share * (plot.height - 1.0), plot.width, 1.0), Art::Bar(Bar::GridLine).index())
    };
    on(Art::Cloth, WIDTH, HEIGHT, [0.0, 0.5, 1.0].map(line).into_iter().chain(bars))
}
