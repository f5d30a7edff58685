use crate::{Failure, lines, table, warn};
use kabale_core::{DealNumber, Reply, Status, Terminal, Variant};
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

const HELP: &str = "\
Type a card (9c, 10h) to move it to its best place, or 9c-3 to put it on column 3. s deals from the stock.
By pile: 3-5 moves one card, 3-5/4 four; w is the waste, r1 and r2 the reserve, f a foundation.
Also: undo, redo, restart, new, hint, rewind, stats, quit.";

pub(crate) fn run(
    out: &mut impl Write,
    game: Option<Variant>,
    deal: Option<DealNumber>,
    folder: Option<PathBuf>,
    json: bool,
) -> Result<(), Failure> {
    let folder = folder.or_else(|| Some(dirs::data_dir()?.join("kabale")));
    let folder = folder.ok_or_else(|| Failure::call("there is no home folder to save in; name one with --data"))?;
    let mut terminal = Terminal::open(&folder, game, deal).map_err(Failure::call)?;
    let mut show = |reply: &Reply, is_first: bool| {
        reply.notices.iter().for_each(|notice| warn(notice));
        if json { lines::print_json(out, reply) } else { describe(out, reply, is_first) }
    };
    show(&terminal.run(""), true)?;
    for line in lines::typed() {
        let line = line?;
        let mut reply = terminal.run(line.as_deref().unwrap_or_default());
        reply.error = line.err().map(String::from).or(reply.error);
        show(&reply, false)?;
        if reply.is_last {
            break;
        }
    }
    Ok(())
}

fn describe(out: &mut impl Write, reply: &Reply, is_first: bool) -> io::Result<()> {
    if reply.is_last {
        return Ok(());
    }
    if let Some(error) = &reply.error {
        writeln!(out, "{error}")?;
    } else if let Some(stats) = reply.stats {
        writeln!(out, "Played {}, won {}.", stats.played, stats.won)?;
    } else {
        table::draw(out, &reply.position, reply.deal)?;
        if reply.status == Status::Won {
            writeln!(out, "It came out! Type new for another deal.")?;
        }
    }
    if let Some(advice) = &reply.advice {
        writeln!(out, "{advice}{}", reply.hint.map(|hint| format!(" ({hint})")).unwrap_or_default())?;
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
