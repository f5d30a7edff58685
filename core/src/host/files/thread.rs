//! The one thread that writes, so that a touch never waits for the disk.

use crate::host::writer::{Backlog, Save, Writer};
use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};

/// What the thread is asked to do.
enum Order {
    Write(Save),
    Retry,
    /// The thread drops this sender once all earlier orders are done, which wakes whoever waits on its receiver.
    Report(mpsc::Sender<()>),
    Stop,
}

pub(super) struct ThreadWriter {
    orders: mpsc::Sender<Order>,
    thread: Option<JoinHandle<()>>,
    is_failing: Arc<AtomicBool>,
}

impl ThreadWriter {
    pub(super) fn start() -> io::Result<Self> {
        let (orders, inbox) = mpsc::channel();
        let is_failing = Arc::<AtomicBool>::default();
        let flag = is_failing.clone();
        let thread = thread::Builder::new().name("kabale-saves".into()).spawn(move || serve(&inbox, &flag))?;
        Ok(Self { orders, thread: Some(thread), is_failing })
    }
}

impl Writer for ThreadWriter {
    fn queue(&self, save: Save) {
        let _ = self.orders.send(Order::Write(save));
    }

    fn retry(&self) {
        let _ = self.orders.send(Order::Retry);
    }

    fn flush(&self) {
        let (done, waiting) = mpsc::channel();
        let _ = self.orders.send(Order::Report(done));
        let _ = waiting.recv();
    }

    fn is_failing(&self) -> bool {
        self.is_failing.load(Ordering::Relaxed)
    }
}

impl Drop for ThreadWriter {
    fn drop(&mut self) {
        let _ = self.orders.send(Order::Stop);
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

/// The thread's loop. It takes all orders that have come before it writes, so that newer saves replace older ones.
fn serve(inbox: &mpsc::Receiver<Order>, is_failing: &AtomicBool) {
    let mut backlog = Backlog::default();
    let mut is_stopping = false;
    while !is_stopping && let Ok(first) = inbox.recv() {
        let mut reports = Vec::new();
        for order in std::iter::once(first).chain(inbox.try_iter()) {
            match order {
                Order::Write(save) => backlog.add(save),
                // Any order leads to another try at the whole backlog.
                Order::Retry => {}
                Order::Report(done) => reports.push(done),
                Order::Stop => is_stopping = true,
            }
        }
        backlog.write();
        is_failing.store(!backlog.is_empty(), Ordering::Relaxed);
        drop(reports);
    }
}
