// The Rust core, with types in place of JSON.

import type { Browser, Device, Drawing, Hover, Input, Screen, Snapshot } from "../generated/boundary";
import init, { Engine, type Files } from "../generated/kabale";

const DAY_MILLIS = 86_400_000;

/** Gives the compiled module too, for the worker. */
export async function loadCore(): Promise<WebAssembly.Module> {
  const response = await fetch(MODULE_URL);
  if (!response.ok) throw new Error(`${MODULE_URL}: ${response.status}`);
  // Compiling during the download takes a content type that not every host sends.
  const module =
    response.headers.get("content-type") === "application/wasm"
      ? await WebAssembly.compileStreaming(response)
      : await WebAssembly.compile(await response.arrayBuffer());
  await init({ module_or_path: module });
  return module;
}

/** The local date, as days since 1970-01-01. */
function today(): number {
  const now = new Date();
  return Math.floor((now.getTime() - now.getTimezoneOffset() * 60_000) / DAY_MILLIS);
}

function decoded(link: string): string {
  try {
    return decodeURIComponent(link);
  } catch {
    return link;
  }
}

export class Core {
  /** For the calls that take and give no JSON. */
  readonly engine: Engine;

  constructor(files: Files, device: Device, browser: Browser) {
    const [seed = 0n] = crypto.getRandomValues(new BigUint64Array(1));
    this.engine = new Engine(files, seed, JSON.stringify(device), JSON.stringify(browser));
  }

  static get importReadLimit(): number {
    return Engine.importReadLimit();
  }

  static sound(name: string): Uint8Array | undefined {
    return Engine.sound(name);
  }

  send(input: Input): Snapshot {
    // Half of a surrogate pair can be pasted, and is no JSON that Rust reads.
    const whole = (_: string, value: unknown): unknown =>
      typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value;
    return JSON.parse(this.engine.send(JSON.stringify(input, whole), performance.now(), today()));
  }

  /** Tells whether a press was meant for what it lands on. */
  press(x: number, y: number, count: number): boolean {
    return this.engine.press(x, y, count, performance.now(), today());
  }

  setPointer(isMouse: boolean): Snapshot {
    return JSON.parse(this.engine.setPointer(isMouse));
  }

  hover(x: number, y: number): Hover {
    return JSON.parse(this.engine.hover(x, y));
  }

  key(key: string, shift: boolean, isRepeat: boolean, focusedPile: string | undefined): Snapshot {
    return JSON.parse(this.engine.key(key, shift, isRepeat, focusedPile, performance.now(), today()));
  }

  /** There is no answer if the job was cancelled. */
  finishJob(answer: string | undefined): Snapshot {
    return JSON.parse(this.engine.finishJob(answer ?? "null"));
  }

  /** The latest snapshot in the form that scripts outside the page know. */
  screen(): Screen | undefined {
    return JSON.parse(this.engine.screen()) ?? undefined;
  }

  drawing(index: number): Drawing | null {
    return JSON.parse(this.engine.drawing(index));
  }

  openLink(link: string): Snapshot {
    return JSON.parse(this.engine.openLink(decoded(link)));
  }

  /** There is no file if it could not be read. */
  importFile(file: Uint8Array | undefined): Snapshot {
    return JSON.parse(this.engine.importFile(file));
  }
}
