import type { Device, Input, Screen } from "../generated/boundary";
import type { Core } from "./core";
import { currentState, fail } from "./state";
import type { Thinker } from "./thinker";

/** Sends inputs to the core, runs its jobs and its ticks, and holds its latest screen. */
export class Model {
  core: Core | undefined;
  screen: Screen | undefined;
  isResumed = false;
  onScreen: (screen: Screen, core: Core) => void = () => {};
  private tick: number | undefined;

  constructor(readonly thinker: Thinker) {}

  /** Takes the place of the core before, whose games another tab has gone on with. */
  open(core: Core): void {
    this.core?.engine.free();
    this.core = core;
  }

  resume(device: Device): void {
    this.isResumed = true;
    this.call((core) => {
      core.send({ kind: "configure", device });
      return core.send({ kind: "resume" });
    });
  }

  pause(): void {
    this.send({ kind: "pause" });
    this.isResumed = false;
  }

  send(input: Input): void {
    this.call((core) => core.send(input));
  }

  /** Every call to the core comes through here, so that a panic anywhere stops the app. */
  call(act: (core: Core) => Screen | undefined): void {
    if (!this.core || !this.isResumed || currentState() === "failed") return;
    try {
      const screen = act(this.core);
      if (screen) this.show(screen, this.core);
    } catch (error) {
      this.thinker.cancel();
      fail(error);
    }
  }

  private show(screen: Screen, core: Core): void {
    this.screen = screen;
    clearTimeout(this.tick);
    if (screen.tickMillis !== null) this.tick = window.setTimeout(() => this.send({ kind: "tick" }), screen.tickMillis);
    if (core.engine.isJobCancelled()) this.thinker.cancel();
    if (screen.pending && !this.thinker.isBusy) this.think(core);
    this.onScreen(screen, core);
  }

  private think(core: Core): void {
    const job = core.engine.startJob();
    if (job === undefined) return;
    const finish = (answer: string | undefined): void =>
      this.call((present) => present.finishJob(present === core ? answer : undefined));
    this.thinker.run(job).then(finish, fail);
  }
}
