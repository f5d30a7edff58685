//! What a shell needs to bring its own storage and to run jobs elsewhere, as the browser's does.
//! It may change in any release.

pub use crate::app::StartedJob;
pub use crate::host::{Clock, Host, ReadError, Storage, StorageNotice};
pub use crate::interface::Browser;
pub use crate::session::{Answer, Job};

use crate::interface::Platform;
use crate::text::Language;
use crate::{App, Device, Screen};
use std::collections::BTreeMap;

/// Opens the games that `host` has. The app starts out paused.
pub fn open_in_browser(host: Host, device: Device, browser: Browser) -> App {
    let app = App::on(host, device, Platform { has_files: true, browser: Some(browser) });
    app.offer_welcome();
    app
}

/// The first half of [`App::work`]: the most pressing job, if there is one.
pub fn start_job(app: &App) -> Option<StartedJob> {
    app.start_job()
}

/// The second half. There is no answer if the job was cancelled.
pub fn finish_job(app: &App, answer: Option<Answer>) -> Screen {
    app.finish_job(answer)
}

/// By language, the texts that a page needs when the core isn't running or isn't asked.
pub fn page_texts() -> BTreeMap<&'static str, BTreeMap<&'static str, String>> {
    const KEYS: [&str; 10] = [
        "description",
        "loading",
        "needs-scripts",
        "failed",
        "start-again",
        "elsewhere",
        "play-here",
        "copied",
        "not-copied",
        "table",
    ];
    let texts = |language: Language| KEYS.map(|key| (key, language.say(&format!("web-{key}")))).into();
    Language::ALL.map(|language| (language.tag(), texts(language))).into()
}
