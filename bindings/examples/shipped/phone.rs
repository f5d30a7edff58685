//! The APK's library in a process of its own, with this machine's beside it.

use kabale::UniFfiTag;
use kabale_core::{App, Device, Input, Moment, Screen};
use std::io::{Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use uniffi::Lower;

pub(crate) type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

/// As uniffi passes it.
pub(crate) fn bytes<T: Lower<UniFfiTag>>(value: T) -> Vec<u8> {
    let mut buffer = Vec::new();
    T::write(value, &mut buffer);
    buffer
}

fn device() -> Device {
    Device {
        width: 360.0,
        height: 780.0,
        inset_left: 0.0,
        inset_top: 24.0,
        inset_right: 0.0,
        inset_bottom: 16.0,
        text_scale: 1.0,
        language: "en".into(),
        dark: false,
        reduce_motion: false,
        assistive: true,
    }
}

/// It is killed when it is dropped.
pub(crate) struct Library(Child);

impl Library {
    /// Starts the command that this program was given, and has it open `folder`. Gives uniffi's status too.
    pub(crate) fn open(folder: &Path) -> Outcome<(Self, u8)> {
        let mut words = std::env::args().skip(1);
        let mut command = Command::new(words.next().ok_or("usage: shipped COMMAND...")?);
        let mut library = Self(command.args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?);
        let (status, _) = library.call(b'n', &[folder.to_string_lossy().as_bytes().to_vec(), bytes(device())])?;
        Ok((library, status))
    }

    pub(crate) fn call(&mut self, request: u8, buffers: &[Vec<u8>]) -> Outcome<(u8, Vec<u8>)> {
        let (input, output) = self.0.stdin.as_mut().zip(self.0.stdout.as_mut()).ok_or("no pipes")?;
        let framed = buffers
            .iter()
            .flat_map(|buffer| (buffer.len() as u64).to_le_bytes().into_iter().chain(buffer.iter().copied()));
        input.write_all(&[request].into_iter().chain(framed).collect::<Vec<u8>>())?;
        let mut head = [0; 9];
        output.read_exact(&mut head).map_err(|_| "the library's process has ended")?;
        let [status, length @ ..] = head;
        let mut answer = vec![0; u64::from_le_bytes(length).try_into()?];
        output.read_exact(&mut answer)?;
        Ok((status, answer))
    }

    pub(crate) fn expect(&mut self, request: u8, buffers: &[Vec<u8>], expected: Vec<u8>, what: &str) -> Outcome {
        if self.call(request, buffers)? == (0, expected) {
            Ok(())
        } else {
            Err(format!("{what} isn't the host's").into())
        }
    }
}

impl Drop for Library {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Both get every input, and must answer with the same bytes.
pub(crate) struct Pair {
    pub(crate) library: Library,
    pub(crate) host: App,
    pub(crate) screen: Screen,
    pub(crate) now: Moment,
}

impl Pair {
    pub(crate) fn open(folder: &Path) -> Outcome<Self> {
        let ((mut library, _), host) =
            (Library::open(&folder.join("phone"))?, App::open(&folder.join("host"), device())?);
        let now = Moment { millis: 0, day: 20_812 };
        let screen = host.send(Input::Tick, now);
        library.expect(b's', &[bytes(Input::Tick), bytes(now)], bytes(screen.clone()), "the first screen")?;
        let mut pair = Self { library, host, screen, now };
        pair.send(Input::Resume)?;
        Ok(pair)
    }

    /// And does the thinking that it leads to.
    pub(crate) fn send(&mut self, input: Input) -> Outcome {
        self.now.millis += 1000;
        self.screen = self.host.send(input.clone(), self.now);
        let what = format!("the screen after {input:?}");
        self.library.expect(b's', &[bytes(input), bytes(self.now)], bytes(self.screen.clone()), &what)?;
        while self.screen.pending {
            self.screen = self.host.work();
            self.library.expect(b'w', &[], bytes(self.screen.clone()), &format!("{what} and some thinking"))?;
        }
        Ok(())
    }
}
