//! What all files have in common: JSON of a bounded size, a version, and last a checksum.

use super::FileError;
use super::v1::{AnyFile, VERSION};
use crate::play::MOST_MOVES;
use serde::{Deserialize, Serialize};

/// Two games, each with the most turns, a plan as long and a jump to take back, and the few values around them.
const MOST_VALUES: usize = 6 * MOST_MOVES + 10_000;
/// One turn with all of a game's moves, each as long as `10-12/13 `.
const LONGEST_STRING: usize = 9 * MOST_MOVES;
const CHECKSUM_KEY: &[u8] = br#","checksum":""#;
/// Eight hexadecimal digits, a quote and a brace.
const AFTER_KEY: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Checksum {
    /// The first release wrote none.
    None,
    Right,
    Wrong,
}

pub(super) fn write(file: &impl Serialize) -> Vec<u8> {
    // Nothing here can fail to serialise: every key is a string.
    let mut bytes = serde_json::to_vec(file).unwrap_or_default();
    bytes.pop();
    let ending = ending(&bytes);
    [&bytes, CHECKSUM_KEY, ending.as_bytes()].concat()
}

pub(super) fn read<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Result<(T, Checksum), FileError> {
    read_to_depth(bytes, usize::MAX)
}

/// Reads a file that holds other files two levels down. Those are left as text, and each has limits of its own when it is read.
pub(super) fn read_bundle<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Result<(T, Checksum), FileError> {
    read_to_depth(bytes, 2)
}

/// `T` must not parse values that lie deeper than `parsed_depth`, since they aren't counted.
fn read_to_depth<'a, T: Deserialize<'a>>(bytes: &'a [u8], parsed_depth: usize) -> Result<(T, Checksum), FileError> {
    // Windows editors put a byte-order mark on what they save.
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let is_too_large = is_too_large(bytes, parsed_depth);
    let checksum = if is_too_large { Checksum::None } else { checksum(bytes) };
    match version(bytes, is_too_large) {
        Some(version) if version > VERSION => Err(FileError::Newer),
        _ if is_too_large => Err(FileError::TooLarge),
        Some(VERSION) => Ok((serde_json::from_slice(bytes).map_err(|_| FileError::Damaged)?, checksum)),
        _ => Err(FileError::Damaged),
    }
}

/// A later release may have larger files. It writes the version first, so those needn't be parsed.
fn version(bytes: &[u8], is_too_large: bool) -> Option<u64> {
    let head = || [bytes.split(|&byte| byte == b',').next().filter(|head| head.len() < 100).unwrap_or_default(), b"}"];
    let file = if is_too_large { serde_json::from_slice(&head().concat()) } else { serde_json::from_slice(bytes) };
    file.ok().map(|file: AnyFile| file.version)
}

fn ending(body: &[u8]) -> String {
    format!("{:08x}\"}}", crc32fast::hash(body))
}

/// It covers all that stands before its key, less the white space that an editor may have put between values.
fn checksum(bytes: &[u8]) -> Checksum {
    let compact: Vec<u8> = with_quoting(bytes)
        .filter(|(byte, is_quoted)| *is_quoted || !byte.is_ascii_whitespace())
        .map(|(byte, _)| byte)
        .collect();
    let (rest, found) = compact.split_at(compact.len().saturating_sub(AFTER_KEY));
    match rest.strip_suffix(CHECKSUM_KEY) {
        None => Checksum::None,
        Some(body) if found == ending(body).as_bytes() => Checksum::Right,
        Some(_) => Checksum::Wrong,
    }
}

/// Whether parsing could take far more memory than the file does.
fn is_too_large(bytes: &[u8], parsed_depth: usize) -> bool {
    if bytes.len() <= MOST_VALUES {
        return false;
    }
    let (mut values, mut string_length, mut depth) = (0, 0, 0_usize);
    for (byte, is_quoted) in with_quoting(bytes) {
        string_length = if is_quoted { string_length + 1 } else { 0 };
        match byte {
            _ if is_quoted => {}
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        values += usize::from(!is_quoted && depth <= parsed_depth && matches!(byte, b',' | b'[' | b'{'));
        if values > MOST_VALUES || string_length > LONGEST_STRING {
            return true;
        }
    }
    false
}

/// Each byte, and whether a string is open after it.
fn with_quoting(bytes: &[u8]) -> impl Iterator<Item = (u8, bool)> {
    let (mut is_quoted, mut is_escaped) = (false, false);
    bytes.iter().map(move |&byte| {
        is_quoted ^= byte == b'"' && !is_escaped;
        is_escaped = is_quoted && byte == b'\\' && !is_escaped;
        (byte, is_quoted)
    })
}
