//! The measuring tools behind `scripts/bench`, and the tuner. See docs/solver.md.

use kabale_core::lab::{self, percentile};
use kabale_core::{Position, Variant, solve};
use serde::{Deserialize, de::IgnoredAny};
use std::error::Error;
use std::time::Duration;

type Fallible = Result<(), Box<dyn Error>>;

const USAGE: &str = "usage: lab summary | memory | levels | digest | hints FIRST | jobs FIRST | speed FOLDER
       lab coach | lines | careless | proofs | way-back | reviews | moments | live GAME FIRST COUNT
       lab verdicts GAME FIRST COUNT MILLISECONDS
       lab puzzles GAME | find-puzzles GAME FILE DAYS
       lab tune GAME FILE [DEALS] | daily GAME FILE | train GAME FILE";

fn main() -> Fallible {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["summary"] => summary()?,
        ["memory"] => memory()?,
        ["digest"] => lab::digest(),
        ["levels"] => lab::levels(),
        ["speed", folder] => lab::speed(folder.as_ref())?,
        ["hints", first] => lab::hints(first.parse()?),
        ["jobs", first] => lab::jobs(first.parse()?),
        ["coach", game, first, count] => lab::coach(game.parse()?, first.parse()?, count.parse()?),
        ["lines", game, first, count] => lab::lines(game.parse()?, first.parse()?, count.parse()?),
        ["careless", game, first, count] => lab::careless_chances(game.parse()?, first.parse()?, count.parse()?),
        ["verdicts", game, first, count, millis] => {
            lab::verdicts(game.parse()?, first.parse()?, count.parse()?, Duration::from_millis(millis.parse()?));
        }
        ["way-back", game, first, count] => lab::way_back(game.parse()?, first.parse()?, count.parse()?),
        ["reviews", game, first, count] => lab::reviews(game.parse()?, first.parse()?, count.parse()?, false),
        ["moments", game, first, count] => lab::reviews(game.parse()?, first.parse()?, count.parse()?, true),
        ["live", game, first, count] => lab::live_verdict(game.parse()?, first.parse()?, count.parse()?),
        ["proofs", game, first, count] => lab::proofs(game.parse()?, first.parse()?, count.parse()?)?,
        ["daily", game, file] => {
            let table = lab::daily_table(game.parse()?).ok_or("the game has no daily deals, or a day has no deal")?;
            std::fs::write(file, table)?;
        }
        ["puzzles", game] => lab::check_puzzles(game.parse()?)?,
        ["find-puzzles", game, file, days] => find_puzzles(game.parse()?, file, days.parse()?)?,
        ["train", game, file] => {
            std::fs::write(file, lab::train(game.parse()?).ok_or("the game has no learned value")?)?
        }
        ["tune", game, file] => tune(game.parse()?, file, None)?,
        ["tune", game, file, deals] => tune(game.parse()?, file, Some(deals.parse()?))?,
        _ => return Err(USAGE.into()),
    }
    Ok(())
}

fn tune(variant: Variant, file: &str, deals: Option<u32>) -> Fallible {
    std::fs::write(file, lab::tune(variant, deals)?)?;
    println!("Wrote {file}. Measure it with scripts/bench solver before you keep it.");
    Ok(())
}

/// Writes the table anew after each day, so that a long run can be watched.
fn find_puzzles(variant: Variant, file: &str, days: usize) -> Fallible {
    let mut table = Vec::new();
    for index in 0..days {
        table.extend(lab::find_puzzle(variant, index).ok_or("the game has no puzzles, or a day has none")?);
        std::fs::write(file, &table)?;
    }
    Ok(())
}

/// One line of `kabale solve --json`.
#[derive(Deserialize)]
struct Solved {
    deal: u32,
    verdict: String,
    moves: Vec<IgnoredAny>,
    millis: f64,
}

/// Sums up the output of `kabale solve --json`.
fn summary() -> Fallible {
    /// Deals that aren't won are listed if they are no more than this many.
    const MOST_LISTED: usize = 10;
    let input = serde_json::Deserializer::from_reader(std::io::stdin().lock());
    let lines = input.into_iter().collect::<Result<Vec<Solved>, _>>()?;
    let with = |verdict: &'static str| lines.iter().filter(move |line| line.verdict == verdict);
    let [won, lost] = ["won", "lost"].map(|verdict| 100.0 * with(verdict).count() as f64 / lines.len() as f64);
    let millis = percentile(with("won").map(|line| line.millis).collect(), 50);
    let moves = percentile(with("won").map(|line| line.moves.len()).collect(), 50);
    let mean = lines.iter().map(|line| line.millis).sum::<f64>() / lines.len() as f64;
    print!("{won:.1} % won, {lost:.1} % lost, {:.1} % decided; ", won + lost);
    println!("median win {millis:.2} ms, {moves} moves; mean {mean:.3} ms a deal");
    for verdict in ["lost", "unknown"] {
        let deals: Vec<u32> = with(verdict).map(|line| line.deal).collect();
        if (1..=MOST_LISTED).contains(&deals.len()) {
            println!("  {verdict}: {deals:?}");
        }
    }
    Ok(())
}

/// The most memory that this process has held after long searches of hard deals. It reads Linux's `/proc`.
fn memory() -> Fallible {
    for variant in Variant::all() {
        for deal in 1..=4 {
            solve(&Position::deal(variant, deal.try_into()?), Duration::from_secs(4));
        }
    }
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("not known on this system");
    println!("Peak memory of the whole process, over 4 s searches of every game: {}", peak.trim());
    Ok(())
}
