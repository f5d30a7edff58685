//! Plays the APK's own arm64 library against this machine's. `scripts/test shipped` gives it the command that runs `host.c`.

mod phone;

use kabale_core::{App, Cue, Input, PageRow, Status};
use phone::{Library, Outcome, Pair, bytes};
use serde_json::Value;
use std::path::Path;

type Check = fn(&Path) -> Outcome;

fn main() -> Outcome {
    let checks: [(&str, Check); 6] = [
        ("wins by dragging", wins),
        ("the solver, the coach and a review", thinking),
        ("daily deals", daily_deals),
        ("art and sounds", art),
        ("a panic is caught", panic),
        ("the lock, and a move outlives a kill", lock),
    ];
    for (name, check) in checks {
        check(tempfile::tempdir()?.path()).map_err(|error| format!("{name}: {error}"))?;
        println!("ok: {name}");
    }
    Ok(())
}

fn ensure(holds: bool, otherwise: &str) -> Outcome {
    if holds { Ok(()) } else { Err(otherwise.into()) }
}

fn choose(pair: &mut Pair, labels: &[&str]) -> Outcome {
    for label in labels {
        let (screen, mut offered) = (&pair.screen, Vec::new());
        offered.extend(screen.question.iter().flat_map(|question| &question.confirm));
        if let Some(page) = &screen.page {
            offered.extend(page.groups.iter().flat_map(|group| &group.rows).filter_map(|row| match row {
                PageRow::Flag { command, .. } | PageRow::Choice { command, .. } => Some(command),
                _ => None,
            }));
            offered.push(&page.close);
        }
        offered.extend(screen.board.controls.iter().flat_map(|control| control.menu.iter().chain([&control.command])));
        let command = offered.into_iter().find(|command| command.label == *label).ok_or(format!("no {label}"))?;
        pair.send(Input::Act { action: command.action.clone() })?;
    }
    Ok(())
}

fn deal(pair: &mut Pair, text: String) -> Outcome {
    choose(pair, &["Deal by number"])?;
    pair.send(Input::Submit { text })?;
    if pair.screen.question.is_some() { choose(pair, &["Give up"]) } else { Ok(()) }
}

/// Taps the stock, and drags everything else.
fn play(pair: &mut Pair, next: &str) -> Outcome {
    let middle = |pile: &str, count: usize| {
        let stop = pair.screen.board.stops.iter().rev().filter(|stop| stop.pile == pile).nth(count - 1);
        stop.map(|stop| (stop.frame.x + stop.frame.width / 2.0, stop.frame.y + stop.frame.height / 2.0))
            .ok_or("no such card")
    };
    let parts: Vec<&str> = next.split(['-', '+', '/']).collect();
    let (x, y) = middle(parts[0], parts.get(2).map_or(Ok(1), |count| count.parse())?)?;
    let Some(to) = parts.get(1) else { return pair.send(Input::Tap { x, y }) };
    let end = middle(to, 1)?;
    pair.send(Input::Lift { x, y })?;
    pair.send(Input::Release { dx: end.0 - x, dy: end.1 - y })
}

fn replay(pair: &mut Pair, line: &Value) -> Outcome {
    deal(pair, format!("{} {}", line["game"].as_str().ok_or("no game")?, line["deal"]))?;
    line["moves"].as_array().into_iter().flatten().filter_map(Value::as_str).try_for_each(|next| play(pair, next))
}

fn first_of_each_game(lines: &str) -> Outcome<Vec<Value>> {
    let mut lines = lines.lines().map(serde_json::from_str).collect::<Result<Vec<Value>, _>>()?;
    lines.dedup_by_key(|line| line["game"].clone());
    Ok(lines)
}

fn wins(folder: &Path) -> Outcome {
    let pair = &mut Pair::open(folder)?;
    choose(pair, &["Settings", "Automatic moves", "Close"])?;
    for line in first_of_each_game(include_str!("../../../tests/wins.jsonl"))? {
        replay(pair, &line)?;
        ensure(pair.host.position().is_some_and(|position| position.status() == Status::Won), "a game was not won")?;
    }
    Ok(())
}

fn thinking(folder: &Path) -> Outcome {
    let pair = &mut Pair::open(folder)?;
    choose(pair, &["Settings", "Automatic moves", "Close"])?;
    for line in first_of_each_game(include_str!("../../../tests/losses.jsonl"))? {
        replay(pair, &line)?;
        choose(pair, &["Hint", "What went wrong?", "Go through the game", "Play on from here", "Hint", "Play it"])?;
    }
    choose(pair, &["Settings", "The coach", "Close", "Restart"])?;
    (0..20).try_for_each(|_| choose(pair, &["Hint", "Play it"]))
}

fn daily_deals(folder: &Path) -> Outcome {
    let pair = &mut Pair::open(folder)?;
    for game in ["wasp", "josephine"] {
        deal(pair, format!("{game} 1"))?;
        for day in (20_000..26_000).step_by(97) {
            pair.now.day = day;
            pair.send(Input::Tick)?;
            choose(pair, &["Today’s deal"])?;
        }
    }
    Ok(())
}

fn art(folder: &Path) -> Outcome {
    let Pair { mut library, host, .. } = Pair::open(folder)?;
    library.expect(b'd', &[], bytes(host.drawings()), "the art")?;
    let mut cues = [Cue::Place, Cue::Refuse, Cue::Suit, Cue::Win].into_iter();
    cues.try_for_each(|cue| library.expect(b'c', &[bytes(cue)], bytes(App::sound(cue)), "a sound"))
}

fn panic(folder: &Path) -> Outcome {
    const PANICKED: u8 = 2;
    let pair = &mut Pair::open(folder)?;
    ensure(pair.library.call(b'!', &[])?.0 == PANICKED, "there was no panic")?;
    play(pair, "s")
}

fn lock(folder: &Path) -> Outcome {
    const REFUSED: u8 = 1;
    let mut pair = Pair::open(folder)?;
    play(&mut pair, "s")?;
    pair.send(Input::Pause)?;
    ensure(Library::open(&folder.join("phone"))?.1 == REFUSED, "a second engine was let in")?;
    let played = pair.host.position();
    drop(pair);
    ensure(Pair::open(folder)?.host.position() == played, "the move was lost")
}
