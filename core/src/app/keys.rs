//! What hardware keys mean.

use crate::interface::{Action, Start};
use crate::rules::Variant;

/// Every character that `action` knows.
pub(super) const KEYS: &str = "zuyrd hn";

pub(super) fn action(key: &str, shift: bool, variant: Variant) -> Option<Action> {
    Some(match key.to_lowercase().as_str() {
        "z" | "u" if !shift => Action::Undo,
        "z" | "u" | "y" | "r" => Action::Redo,
        "d" | " " => Action::Stock,
        "h" => Action::Hint,
        "n" => Action::Start(variant, Start::New),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn exactly_the_announced_keys_mean_something() {
        for key in (' '..='~').filter(|key| !key.is_uppercase()) {
            assert_eq!(action(&key.to_string(), false, Variant::default()).is_some(), KEYS.contains(key), "{key}");
        }
    }
}
