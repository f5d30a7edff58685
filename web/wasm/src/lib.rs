//! The core for the browser. It holds no logic. Values cross as JSON, whose types `web/bindgen` writes.

mod storage;

use kabale_core::shell::{self, Clock, Host, Job};
use kabale_core::{App, Drawing, Frame, Moment, Screen};
use serde_json::{from_str, to_string};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use storage::{BrowserStorage, Files};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

fn clock() -> Clock {
    Clock::new(|| Duration::from_micros((now() * 1000.0) as u64))
}

/// Does a job and gives its answer. It blocks, so it is for a worker.
#[wasm_bindgen(js_name = runJob)]
pub fn run_job(job: &str) -> Result<String, JsError> {
    Ok(to_string(&from_str::<Job>(job)?.run(&clock(), &AtomicBool::new(false)))?)
}

#[wasm_bindgen]
pub struct Engine {
    app: App,
    /// The flag of the job that is out.
    cancelled: Arc<AtomicBool>,
    /// The last screen's `art`, and its drawings once they are asked for.
    art: (i32, Vec<Drawing>),
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new(files: Files, seed: u64, device: &str, browser: &str) -> Result<Self, JsError> {
        let host = Host::new(Arc::new(BrowserStorage::new(files)), clock(), seed);
        let app = shell::open_in_browser(host, from_str(device)?, from_str(browser)?);
        Ok(Self { app, cancelled: Arc::default(), art: Default::default() })
    }

    pub fn send(&mut self, input: &str, millis: f64, day: i32) -> Result<String, JsError> {
        self.give(self.app.send(from_str(input)?, Moment { millis: millis as i64, day }))
    }

    pub fn press(&self, x: f32, y: f32, count: i32, millis: f64, day: i32) -> bool {
        self.app.press(Some(Frame { x, y, width: 0.0, height: 0.0 }), count, Moment { millis: millis as i64, day })
    }

    pub fn slide(&self, dx: f32, dy: f32) {
        self.app.slide(dx, dy);
    }

    #[wasm_bindgen(js_name = isOnCard)]
    pub fn is_on_card(&self, x: f32, y: f32) -> bool {
        self.app.is_on_card(x, y)
    }

    pub fn key(
        &mut self,
        key: &str,
        shift: bool,
        is_repeat: bool,
        focused_pile: Option<String>,
        millis: f64,
        day: i32,
    ) -> Result<String, JsError> {
        self.give(self.app.key(key, shift, is_repeat, focused_pile.as_deref(), Moment { millis: millis as i64, day }))
    }

    #[wasm_bindgen(js_name = startJob)]
    pub fn start_job(&mut self) -> Result<Option<String>, JsError> {
        let Some(started) = shell::start_job(&self.app) else { return Ok(None) };
        self.cancelled = started.cancelled;
        Ok(Some(to_string(&started.job)?))
    }

    #[wasm_bindgen(js_name = isJobCancelled)]
    pub fn is_job_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    #[wasm_bindgen(js_name = finishJob)]
    pub fn finish_job(&mut self, answer: &str) -> Result<String, JsError> {
        self.cancelled = Arc::default();
        self.give(shell::finish_job(&self.app, from_str(answer)?))
    }

    /// One at a time, since all of them at once would hold up the page.
    pub fn drawing(&mut self, index: usize) -> Result<String, JsError> {
        let (_, drawings) = &mut self.art;
        if drawings.is_empty() {
            *drawings = self.app.drawings();
        }
        Ok(to_string(&drawings.get(index))?)
    }

    pub fn details(&self) -> Result<String, JsError> {
        Ok(to_string(&self.app.details())?)
    }

    pub fn sound(cue: &str) -> Result<Vec<u8>, JsError> {
        Ok(App::sound(from_str(cue)?))
    }

    pub fn position(&self) -> Option<String> {
        self.app.position().map(|position| position.to_json())
    }

    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(&mut self, link: &str) -> Result<String, JsError> {
        self.give(self.app.open_link(link))
    }

    #[wasm_bindgen(js_name = takeExportRequest)]
    pub fn take_export_request(&self) -> Option<String> {
        self.app.take_export_request()
    }

    #[wasm_bindgen(js_name = takeImportRequest)]
    pub fn take_import_request(&self) -> bool {
        self.app.take_import_request()
    }

    #[wasm_bindgen(js_name = exportFile)]
    pub fn export_file(&self) -> Vec<u8> {
        self.app.export()
    }

    #[wasm_bindgen(js_name = importReadLimit)]
    pub fn import_read_limit() -> usize {
        App::LARGEST_IMPORT + 1
    }

    #[wasm_bindgen(js_name = importFile)]
    pub fn import_file(&mut self, file: Option<Vec<u8>>) -> Result<String, JsError> {
        self.give(self.app.import_chosen(file.as_deref()))
    }

    fn give(&mut self, screen: Screen) -> Result<String, JsError> {
        if screen.art != self.art.0 {
            self.art = (screen.art, Vec::new());
        }
        Ok(to_string(&screen)?)
    }
}
