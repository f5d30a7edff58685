//! `kabale`: solitaire in the terminal, and for scripts. See docs/command-line.md.

mod advise;
mod failure;
mod lines;
mod play;
mod puzzle;
mod replay;
mod review;
mod solve;

use clap::{Parser, Subcommand};
use failure::{Failure, warn};
use kabale_core::{DealNumber, Position, Variant};
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

/// Every failure ends with this exit code, which is the usual one for a wrong argument.
const FAILURE_CODE: u8 = 2;

/// Wasp, Josephine, Klondike and fifteen other solitaires, with a solver.
#[derive(Parser)]
#[command(name = "kabale", version, arg_required_else_help = false)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Print one JSON object a line
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Print a deal
    Deal {
        /// An id such as wasp, or an English or Danish name
        game: Variant,
        #[arg(value_name = "N", allow_negative_numbers = true)]
        deal: DealNumber,
    },
    /// Answer each line {"game", "deal", "moves"} of standard input with the position that it leads to
    Replay,
    /// Answer each line {"game", "deal", "moves"} of standard input with the moves that mattered most in that game
    Review,
    /// Answer each position of standard input, with "??" for its unseen cards, with the moves of a player who can't peek
    Advise,
    /// Play, saving every move
    Play {
        /// By default, the game that was played last
        game: Option<Variant>,
        /// Start this deal, unless it is the saved one
        #[arg(long, value_name = "N", allow_negative_numbers = true)]
        deal: Option<DealNumber>,
        /// Where games are saved
        #[arg(long, value_name = "DIR")]
        data: Option<PathBuf>,
    },
    /// Print a day's puzzle: a position that can be won, but seldom by careless play
    Puzzle {
        game: Variant,
        #[arg(value_name = "YYYY-MM-DD")]
        day: puzzle::Day,
    },
    /// Find out whether deals can be won
    Solve {
        game: Variant,
        /// The first and the last deal, or just one
        #[arg(value_name = "A..B")]
        deals: solve::Deals,
        /// The time limit for each deal
        #[arg(long, value_name = "N", default_value_t = 1000, allow_negative_numbers = true)]
        ms: u64,
        /// Make these moves first
        #[arg(long, value_name = "MOVES", default_value = "")]
        after: String,
    },
}

fn main() -> ExitCode {
    let outcome = match Arguments::try_parse() {
        Ok(arguments) => run(arguments),
        Err(error) if error.use_stderr() => Err(Failure::Arguments(one_line(&error))),
        // clap hands over the text of `--help` and `--version` as errors too.
        Err(help) => help.print().map_err(Failure::Io),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading has seen enough.
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            warn(&failure.to_string());
            ExitCode::from(FAILURE_CODE)
        }
    }
}

fn run(Arguments { command, json }: Arguments) -> Result<(), Failure> {
    let out = &mut anstream::stdout().lock();
    match command {
        Command::Deal { game, deal } if json => Ok(writeln!(out, "{}", Position::deal(game, deal).to_json())?),
        Command::Deal { game, deal } => Ok(writeln!(out, "{}", Position::deal(game, deal).notation().drawing(deal))?),
        Command::Replay => replay::run(out),
        Command::Review => review::run(out),
        Command::Advise => advise::run(out),
        Command::Play { game, deal, data } => play::run(out, game, deal, data, json),
        Command::Puzzle { game, day } => puzzle::run(out, game, day, json),
        Command::Solve { game, deals, ms, after } => {
            solve::run(out, game, &deals, Duration::from_millis(ms), &after, json)
        }
    }
}

/// Joins the first paragraph of clap's message, which names the cause, into one line. The rest is about usage.
fn one_line(error: &clap::Error) -> String {
    let text = error.to_string();
    let cause: Vec<&str> = text.lines().take_while(|line| !line.is_empty()).map(str::trim).collect();
    cause.join(" ").trim_start_matches("error: ").to_owned()
}
