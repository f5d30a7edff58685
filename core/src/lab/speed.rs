//! How long a touch, a save and opening the app take, in Josephine.

use super::percentile;
use crate::app::Solitaire;
use crate::app::monkey::phone;
use crate::cards::{DealNumber, Move};
use crate::games::daily::FIRST_DAY;
use crate::games::{Position, Variant, Verdict, solve_within};
use crate::play::{Game, Progress, Settings, VariantState};
use crate::search::Limit;
use crate::store::format;
use crate::{Device, Input, Moment};
use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

type Fallible<T> = Result<T, Box<dyn Error>>;

/// Prints the figures. The saves that they are for are left in `folder`.
pub fn speed(folder: &Path) -> Fallible<()> {
    let mut games = Vec::new();
    for (name, moves) in [("mid-game", 0), ("1000-moves", 1000), ("10000-moves", 10_000)] {
        games.push((name, save(folder.join(name), moves)?));
    }
    games.push(("ten-years", with_ten_years(save(folder.join("ten-years"), 0)?)?));
    // The long save goes first, so that it also bears what a process does only once.
    let start = Instant::now();
    let app = Solitaire::open(&games[1].1, phone())?;
    app.send(Input::Resume, Moment::default());
    println!("First opening in a process, 1000 moves: {:.2?}", start.elapsed());
    drop(app);
    for (name, folder) in games {
        let device = Device { assistive: false, ..phone() };
        let openings = (0..50).map(|_| {
            let start = Instant::now();
            let app = Solitaire::open(&folder, device.clone())?;
            app.send(Input::Resume, Moment::default());
            Ok(start.elapsed())
        });
        let opening = percentile(openings.collect::<Fallible<_>>()?, 50);
        let [plain, spoken] = [device, phone()].map(|device| touch(&folder, device));
        let size = fs::metadata(folder.join("josephine.json"))?.len();
        println!(
            "{name}: opens in {opening:.2?}; touch to view {:.1?}, {:.1?} with a screen reader; {size} bytes (medians)",
            plain?, spoken?
        );
    }
    Ok(())
}

/// Saves a game that is half way through its stock, with moves there and back until it has at least `moves`.
fn save(folder: PathBuf, moves: usize) -> Fallible<PathBuf> {
    let (variant, deal): (Variant, DealNumber) = (Variant::from_id("josephine").ok_or("no such game")?, 2.try_into()?);
    let mut game = Game::new(variant, Progress::new(deal));
    let Verdict::Won(line) = solve_within(game.position(), Limit::unlimited()) else { return Err("no win".into()) };
    for next in line {
        if game.position().stock.len() <= 32 && next == Move::STOCK {
            break;
        }
        play(&mut game, next)?;
        while game.turns() < moves
            && let Some(pair) = there_and_back(game.position())
        {
            pair.into_iter().try_for_each(|next| play(&mut game, next))?;
        }
    }
    if game.turns() < moves {
        return Err("no move could be made there and back".into());
    }
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder)?;
    let games = format::write_variant(variant, &VariantState { game: Some(game), ..VariantState::default() });
    let settings = format::write_settings(&Settings { game: variant, tip_seen: true, ..Settings::default() });
    write(&folder, "josephine", &games)?;
    write(&folder, "settings", &settings)?;
    Ok(folder)
}

/// Adds the history of one who has played both daily deals on each day for ten years, and left one in five unfinished.
fn with_ten_years(folder: PathBuf) -> Fallible<PathBuf> {
    for variant in Variant::all().filter(|variant| variant.has_daily_deals()) {
        let mut state = VariantState::default();
        let mut won = Game::new(variant, Progress::new(2.try_into()?));
        let Verdict::Won(line) = solve_within(won.position(), Limit::unlimited()) else { return Err("no win".into()) };
        line[..line.len() - 1].iter().try_for_each(|&next| play(&mut won, next))?;
        for day in (FIRST_DAY..).take(3653) {
            let mut game = won.clone();
            let millis = 180_000 + u64::from(day.unsigned_abs()) * 7919 % 400_000;
            game.progress = Progress { day: Some(day), millis, helped: day % 7 == 0, played: true, ..game.progress };
            if day % 5 > 0 {
                play(&mut game, line[line.len() - 1])?;
            }
            state.start(game, day);
            state.count_turn(true, day);
        }
        write(&folder, &format::archive_name(variant), &format::write_archive(&state.archive))?;
    }
    Ok(folder)
}

fn write(folder: &Path, name: &str, bytes: &[u8]) -> std::io::Result<()> {
    ["json", "spare.json"].iter().try_for_each(|ending| fs::write(folder.join(format!("{name}.{ending}")), bytes))
}

fn play(game: &mut Game, next: Move) -> Fallible<()> {
    game.play(&[next], false).map(drop).map_err(|refusal| format!("{refusal:?}").into())
}

fn there_and_back(position: &Position) -> Option<[Move; 2]> {
    let after = |position: &Position, next: Move| {
        let mut after = position.clone();
        after.play(next).ok().map(|()| after)
    };
    position.legal_moves().into_iter().find_map(|away| {
        let there = after(position, away)?;
        there
            .legal_moves()
            .into_iter()
            .find(|&back| after(&there, back).as_ref() == Some(position))
            .map(|back| [away, back])
    })
}

/// The median time from a tap on the stock to its whole snapshot. The tap is saved like any move.
fn touch(folder: &Path, device: Device) -> Fallible<Duration> {
    let (app, now) = (Solitaire::open(folder, phone())?, Moment::default());
    let (x, y) = app.send(Input::Resume, now).stops.first().ok_or("no stock")?.frame.center();
    app.send(Input::Configure { device }, now);
    let times = (0..2000).map(|_| {
        let start = Instant::now();
        let moved = app.send(Input::Tap { x, y }, now).effects.pop();
        let time = start.elapsed();
        app.send(Input::Key { key: "z".into(), shift: false }, now);
        moved.map(|_| time).ok_or("the tap missed")
    });
    Ok(percentile(times.collect::<Result<_, _>>()?, 50))
}
