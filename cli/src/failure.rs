//! What ends a command early, and how trouble is reported.

use std::io::{self, Write};

#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    /// Input couldn't be read, or output couldn't be written.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The command can't be run with these arguments. The text says why.
    #[error("{0}")]
    Arguments(String),
}

impl Failure {
    pub(crate) fn arguments(cause: impl ToString) -> Self {
        Self::Arguments(cause.to_string())
    }
}

/// Writes one line to standard error.
pub(crate) fn warn(message: &str) {
    let _ = writeln!(io::stderr(), "kabale: {message}");
}
