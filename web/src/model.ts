import type { Device, Input, Screen, Snapshot } from "../generated/boundary";
import type { Core } from "./core";
import { currentState, fail } from "./state";
import type { Thinker } from "./thinker";

/** Sends inputs to the core, runs its jobs and its ticks, and holds its latest snapshot. */
export class Model {
  core: Core | undefined;
  snapshot: Snapshot | undefined;
  isResumed = false;
  onSnapshot: (snapshot: Snapshot, core: Core) => void = () => {};
  private tick: number | undefined;

  constructor(readonly thinker: Thinker) {}

  /** Tests and reports of faults read this as `kabale.screen`. The page itself never does. */
  get screen(): Screen | undefined {
    return this.core?.screen();
  }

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
  call(act: (core: Core) => Snapshot | undefined): void {
    if (!this.core || !this.isResumed || currentState() === "failed") return;
    try {
      const snapshot = act(this.core);
      if (snapshot) this.show(snapshot, this.core);
    } catch (error) {
      this.thinker.cancel();
      fail(error);
    }
  }

  private show(snapshot: Snapshot, core: Core): void {
    this.snapshot = snapshot;
    clearTimeout(this.tick);
    const { tickMillis } = snapshot;
    if (tickMillis !== null) this.tick = window.setTimeout(() => this.send({ kind: "tick" }), tickMillis);
    if (core.engine.isJobCancelled()) this.thinker.cancel();
    if (snapshot.pending && !this.thinker.isBusy) this.think(core);
    this.onSnapshot(snapshot, core);
  }

  private think(core: Core): void {
    const job = core.engine.startJob();
    if (job === undefined) return;
    const finish = (answer: string | undefined): void =>
      this.call((present) => present.finishJob(present === core ? answer : undefined));
    this.thinker.run(job).then(finish, fail);
  }
}
