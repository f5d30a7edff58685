use crate::session::Request;

/// Thinking that lasts longer than this shows its progress, is spoken of, and can be stopped.
const PATIENCE_MILLIS: i64 = 300;
pub(super) const PROGRESS_STEP_MILLIS: i64 = 250;
/// The progress bar never looks finished.
const MOST_PROGRESS: f32 = 0.96;

/// The player's wait for an answer.
#[derive(Clone, Copy)]
pub(crate) struct Wait {
    pub(crate) request: Request,
    pub(crate) since: i64,
    /// It has lasted long, and the player has been told.
    pub(crate) is_long: bool,
}

impl Wait {
    pub(crate) fn has_lasted(self, now: i64) -> bool {
        now.saturating_sub(self.since) >= PATIENCE_MILLIS
    }

    pub(crate) fn next_tick(self, now: i64) -> i32 {
        let left = PATIENCE_MILLIS.saturating_sub(now.saturating_sub(self.since));
        (if self.is_long { PROGRESS_STEP_MILLIS } else { left.clamp(1, PATIENCE_MILLIS) }) as i32
    }

    /// The share that is used of the time that it may take on a slow phone, or of its positions if that is more.
    pub(crate) fn progress(self, now: i64, share_spent: f32) -> f32 {
        let longest = if self.request == Request::WayBack { 20_000.0 } else { 4000.0 };
        (now.saturating_sub(self.since) as f32 / longest).max(share_spent).clamp(0.0, MOST_PROGRESS)
    }
}
