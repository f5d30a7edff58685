//! Reading standard input line by line, and answering in lines of JSON.

use serde::Serialize;
use std::io::{self, BufRead, Read, Write};

/// This many bytes hold the longest game many times over. The limit keeps input without line breaks from filling the memory.
const LONGEST_LINE: usize = 16 * 1024 * 1024;
const BYTE_ORDER_MARK: char = '\u{feff}';

/// Why one line is refused. The next line is read all the same.
#[derive(Debug, thiserror::Error)]
pub(crate) enum BadLine {
    #[error("a line may be at most 16 MB")]
    TooLong,
    #[error("the input isn't UTF-8 text; if it is UTF-16, save it as UTF-8")]
    NotUtf8,
}

pub(crate) type Line = Result<String, BadLine>;

/// The lines of standard input that aren't blank, trimmed and without a byte-order mark.
pub(crate) fn typed() -> impl Iterator<Item = io::Result<Line>> {
    let mut input = io::stdin().lock();
    std::iter::from_fn(move || next_line(&mut input).transpose())
}

/// Returns `None` at the end of the input.
fn next_line(input: &mut impl BufRead) -> io::Result<Option<Line>> {
    loop {
        let mut bytes = Vec::new();
        input.take(LONGEST_LINE as u64).read_until(b'\n', &mut bytes)?;
        if bytes.is_empty() {
            return Ok(None);
        }
        if bytes.len() == LONGEST_LINE && !bytes.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            return Ok(Some(Err(BadLine::TooLong)));
        }
        let line = String::from_utf8_lossy(&bytes);
        let line = line.trim_matches(|c: char| c.is_whitespace() || c == BYTE_ORDER_MARK);
        // In UTF-16, every other byte of plain text is zero.
        if line.contains('\0') {
            return Ok(Some(Err(BadLine::NotUtf8)));
        }
        if !line.is_empty() {
            return Ok(Some(Ok(line.to_owned())));
        }
    }
}

/// Writes `value` as one line, and flushes it, since a program may be waiting for the answer before it sends more.
pub(crate) fn print_json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(value)?;
    line.push(b'\n');
    out.write_all(&line)?;
    out.flush()
}
