//! Soft, wooden tones, made here so that no sound files are needed.

use crate::boundary::Cue;
use std::f32::consts::TAU;

const SAMPLES_PER_SECOND: u32 = 22_050;
/// The time from the start of one note to that of the next.
const NOTE_SECONDS: f32 = 0.11;
/// A note swells for this long, since one that starts at once clicks.
const SWELL_SECONDS: f32 = 0.003;
/// A sound ends this many fades after its last note starts, when that note can no longer be heard.
const FADES_TO_SILENCE: f32 = 6.0;
/// A faint tone at three times the pitch makes a note sound like wood.
const OVERTONE_PITCH: f32 = 3.0;
const OVERTONE_LOUDNESS: f32 = 0.25;
/// The loudness of one note. It is low enough that the notes of a win, added up, stay within 16 bits.
const LOUDNESS: f32 = 7000.0;

struct Tune {
    /// The notes' pitches in hertz, in the order in which they start.
    pitches: &'static [f32],
    /// The time that a note takes to fade to about a third.
    fade_seconds: f32,
}

impl Tune {
    fn of(cue: Cue) -> Self {
        match cue {
            Cue::Place => Self { pitches: &[392.0], fade_seconds: 0.018 },
            Cue::Refuse => Self { pitches: &[247.0, 220.0], fade_seconds: 0.03 },
            Cue::Suit => Self { pitches: &[523.3, 784.0], fade_seconds: 0.12 },
            Cue::Win => Self { pitches: &[523.3, 659.3, 784.0, 1046.5], fade_seconds: 0.22 },
        }
    }

    fn seconds(&self) -> f32 {
        NOTE_SECONDS * (self.pitches.len() - 1) as f32 + FADES_TO_SILENCE * self.fade_seconds
    }

    fn sample_at(&self, seconds: f32) -> i16 {
        let mut sum = 0.0;
        for (note, pitch) in self.pitches.iter().enumerate() {
            let age = (seconds - NOTE_SECONDS * note as f32).max(0.0);
            let tone = (TAU * pitch * age).sin() + OVERTONE_LOUDNESS * (TAU * pitch * OVERTONE_PITCH * age).sin();
            let swell = (age / SWELL_SECONDS).min(1.0);
            let fade = (-age / self.fade_seconds).exp();
            sum += tone * swell * fade;
        }
        (sum * LOUDNESS) as i16
    }
}

/// A cue's sound as a WAV file.
pub(crate) fn wav(cue: Cue) -> Vec<u8> {
    const PCM: u16 = 1;
    const CHANNELS: u16 = 1;
    const BYTES_PER_SAMPLE: u16 = 2;

    let tune = Tune::of(cue);
    let sample_count = (tune.seconds() * SAMPLES_PER_SECOND as f32) as u32;
    let samples = (0..sample_count).map(|index| tune.sample_at(index as f32 / SAMPLES_PER_SECOND as f32));
    let data: Vec<u8> = samples.flat_map(i16::to_le_bytes).collect();

    let mut format = Vec::new();
    format.extend(PCM.to_le_bytes());
    format.extend(CHANNELS.to_le_bytes());
    format.extend(SAMPLES_PER_SECOND.to_le_bytes());
    format.extend((SAMPLES_PER_SECOND * u32::from(BYTES_PER_SAMPLE)).to_le_bytes());
    format.extend(BYTES_PER_SAMPLE.to_le_bytes());
    format.extend((8 * BYTES_PER_SAMPLE).to_le_bytes());
    chunk(b"RIFF", &[b"WAVE".to_vec(), chunk(b"fmt ", &format), chunk(b"data", &data)].concat())
}

/// A WAV file is made of chunks, each of which has a name, a length and its contents.
fn chunk(name: &[u8; 4], contents: &[u8]) -> Vec<u8> {
    [name, &(contents.len() as u32).to_le_bytes(), contents].concat()
}
