//! `kabale play`: a saved game, played by typed lines.

use crate::failure::{Failure, warn};
use crate::lines;
use kabale_core::{DealNumber, Reply, Status, Terminal, Variant};
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

const HELP: &str = "\
Type a card (9c, 10h) to move it to its best place, or 9c-3 to put it on column 3. s deals from the stock.
By pile: 3-5 moves one card, 3-5/4 four; w is the waste, r1 a place of the reserve or a free cell, f a foundation.
fH-5 takes a heart down from its foundation, p19-w takes a card off the peaks, and p22+p28 or 9c+4h removes a pair.
Also: undo, redo, restart, new, hint, rewind, stats, quit.";

pub(crate) fn run(
    out: &mut impl Write,
    game: Option<Variant>,
    deal: Option<DealNumber>,
    folder: Option<PathBuf>,
    json: bool,
) -> Result<(), Failure> {
    let folder = folder.or_else(|| Some(dirs::data_dir()?.join("kabale")));
    let folder =
        folder.ok_or_else(|| Failure::arguments("there is no home folder to save in; name one with --data"))?;
    let mut terminal = Terminal::open(&folder, game, deal).map_err(Failure::arguments)?;
    let mut show = |reply: &Reply, is_first: bool| {
        for notice in &reply.notices {
            warn(notice);
        }
        if json { lines::print_json(out, reply) } else { describe(out, reply, is_first) }
    };
    // A blank line changes nothing, and gives the state as it is.
    show(&terminal.run(""), true)?;
    for line in lines::typed() {
        let reply = match line? {
            Ok(line) => terminal.run(&line),
            Err(bad_line) => {
                let mut unchanged = terminal.run("");
                unchanged.error = Some(bad_line.to_string());
                unchanged
            }
        };
        show(&reply, false)?;
        if reply.is_last {
            break;
        }
    }
    Ok(())
}

/// Writes a reply for a person to read. The first one is followed by the help.
fn describe(out: &mut impl Write, reply: &Reply, is_first: bool) -> io::Result<()> {
    if reply.is_last {
        return Ok(());
    }
    if let Some(error) = &reply.error {
        writeln!(out, "{error}")?;
    } else if let Some(stats) = reply.stats {
        writeln!(out, "Played {}, won {}.", stats.played, stats.won)?;
    } else {
        writeln!(out, "{}", reply.position.drawing(reply.deal))?;
        if reply.status == Status::Won {
            writeln!(out, "It came out! Type new for another deal.")?;
        }
    }
    if let Some(advice) = &reply.advice {
        match reply.hint {
            Some(hint) => writeln!(out, "{advice} ({hint})")?,
            None => writeln!(out, "{advice}")?,
        }
    }
    if reply.verdict == Some("lost") {
        writeln!(out, "Type rewind, restart or new.")?;
    }
    if is_first {
        writeln!(out, "{HELP}")?;
    }
    if io::stdin().is_terminal() {
        write!(out, "> ")?;
    }
    out.flush()
}
