// Speech, sound and vibration. Where the browser can't give one, play goes on without it.

import type { Cue, Screen } from "../../generated/boundary";
import { Core } from "../core";

const VIBRATIONS: Record<Cue, number[]> = { place: [8], refuse: [20, 50, 20], suit: [30], win: [30, 70, 30, 70, 60] };
const KEPT_SENTENCES = 3;

let audio: AudioContext | undefined;
const sounds = new Map<Cue, Promise<AudioBuffer>>();

export function giveFeedback({ speech, sound, haptic }: Screen): void {
  if (speech !== null) say(speech);
  if (sound !== null) play(sound).catch(() => {});
  if (haptic !== null && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(VIBRATIONS[haptic]);
}

/** Each is a new line of a log, so that the same words are said again. */
function say(text: string): void {
  const log = document.getElementById("speech");
  log?.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (log && log.childElementCount > KEPT_SENTENCES) log.firstElementChild?.remove();
}

async function play(cue: Cue): Promise<void> {
  audio ??= new AudioContext();
  const decoded = sounds.get(cue) ?? audio.decodeAudioData(Core.sound(cue).slice().buffer);
  sounds.set(cue, decoded);
  await audio.resume();
  const source = new AudioBufferSourceNode(audio, { buffer: await decoded });
  source.connect(audio.destination);
  source.start();
}
