//! An input goes in, a screen comes out.
//!
//! `intent` reads the input as actions, `update` carries them out, `feedback` tells of the events that they cause, and
//! `screen` describes the result. Only `update` changes anything.

mod exchange;
mod feedback;
mod gesture;
mod gestures;
mod intent;
mod job;
mod keys;
mod model;
#[cfg(any(test, feature = "lab"))]
pub(crate) mod monkey;
mod reviewing;
mod screen;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod update;

pub use job::StartedJob;

use crate::boundary::{Cue, Details, Device, Drawing, Input, Moment, Page, Screen};
use crate::games::Position;
use crate::host::{Clock, Host};
use crate::interface::Platform;
use crate::session::{Answer, OpenError, Task, open_error};
use crate::text::Language;
use crate::view::Appearance;
use feedback::Feedback;
use model::Model;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, Weak};

/// The whole app behind its screens. It can be shared between threads.
///
/// ```
/// use kabale_core::{App, Device, Input, Moment};
/// # let folder = tempfile::tempdir()?;
/// # let device = Device {
/// #     width: 360.0, height: 780.0, inset_left: 0.0, inset_top: 24.0, inset_right: 0.0, inset_bottom: 16.0,
/// #     text_scale: 1.0, language: "da".into(), dark: false, reduce_motion: false, assistive: false,
/// # };
/// let app = App::open(folder.path(), device)?;
/// let mut screen = app.send(Input::Resume, Moment::default());
/// while screen.pending {
///     screen = app.work();
/// }
/// assert_eq!(screen.board.cards.len(), 52);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct App(Mutex<Running>);

/// The model, with the screens that it has given and the jobs that it has out.
struct Running {
    model: Model,
    serial: i64,
    clock: Clock,
    /// Each with the flag that cancels it, which lives as long as the job does.
    jobs: Vec<(Task, Weak<AtomicBool>)>,
}

impl App {
    /// Opens the games saved in `folder`. The app starts out paused.
    pub fn open(folder: &Path, device: Device) -> Result<Self, OpenError> {
        let language = Language::from_tag(&device.language);
        Ok(Self::on(
            Host::files(folder).map_err(|error| open_error(error, folder, language))?,
            device,
            Platform::default(),
        ))
    }

    /// Takes one input. It waits for neither the solver nor, except on [`Input::Pause`], the disk.
    pub fn send(&self, input: Input, now: Moment) -> Screen {
        self.lock().update(input == Input::Tick, |model| update::take_input(model, input, now))
    }

    /// Does one piece of the work that a screen has called pending. Inputs go on being taken meanwhile.
    pub fn work(&self) -> Screen {
        let clock = self.lock().clock.clone();
        self.finish_job(self.start_job().and_then(|started| started.run(&clock)))
    }

    /// What goes with the latest screen.
    pub fn details(&self) -> Details {
        let Model { session, interface } = &self.lock().model;
        crate::view::details(session, interface)
    }

    /// The pages that lead to the latest screen's, and last that one.
    pub fn pages(&self) -> Vec<Page> {
        let Model { session, interface } = &self.lock().model;
        crate::view::pages(session, interface)
    }

    /// What to tell the player after a panic. `language` is a tag such as `da-DK`.
    pub fn failure_text(language: &str) -> String {
        Language::from_tag(language).say("web-failed")
    }

    /// The label of the button that opens the saves anew after a panic.
    pub fn start_again_label(language: &str) -> String {
        Language::from_tag(language).say("web-start-again")
    }

    /// Has a player with no games choose one, instead of being dealt Wasp. Call it before the first input.
    pub fn offer_welcome(&self) {
        update::offer_welcome(&mut self.lock().model);
    }

    /// The art that sprites refer to by index.
    pub fn drawings(&self) -> Vec<Drawing> {
        let Model { session, interface } = &self.lock().model;
        Appearance::new(session, interface).drawings()
    }

    /// A cue's sound, as a WAV file.
    pub fn sound(cue: Cue) -> Vec<u8> {
        crate::view::wav(cue)
    }

    /// The position on the table, if there is one yet.
    pub fn position(&self) -> Option<Position> {
        self.lock().model.session.position().cloned()
    }

    pub(crate) fn on(host: Host, device: Device, platform: Platform) -> Self {
        let clock = host.clock.clone();
        Self(Mutex::new(Running { model: update::open(host, device, platform), serial: 0, clock, jobs: Vec::new() }))
    }

    pub(crate) fn start_job(&self) -> Option<StartedJob> {
        let Running { model, jobs, .. } = &mut *self.lock();
        let started = StartedJob { job: model.task().and_then(|_| model.session.job())?, cancelled: Arc::default() };
        jobs.push((started.job.task, Arc::downgrade(&started.cancelled)));
        Some(started)
    }

    pub(crate) fn finish_job(&self, answer: Option<Answer>) -> Screen {
        self.lock().update(true, |model| update::take_answer(model, answer))
    }

    fn lock(&self) -> MutexGuard<'_, Running> {
        self.0.lock().unwrap_or_else(|poisoned| {
            let mut running = poisoned.into_inner();
            update::stop_saving(&mut running.model);
            running
        })
    }
}

impl Running {
    /// Makes a change, cancels the jobs that are no longer the most pressing one, and gives the next screen.
    /// `is_unprompted` if the player did nothing to bring the change about.
    fn update(&mut self, is_unprompted: bool, change: impl FnOnce(&mut Model) -> Feedback) -> Screen {
        let feedback = change(&mut self.model);
        let wanted = self.model.task();
        self.jobs.retain(|(task, flag)| {
            flag.upgrade()
                .inspect(|cancelled| _ = cancelled.fetch_or(Some(*task) != wanted, Ordering::Relaxed))
                .is_some()
        });
        self.serial += 1;
        let screen = screen::screen(&self.model, self.serial, feedback);
        update::note_screen(&mut self.model, &screen, is_unprompted);
        screen
    }
}
