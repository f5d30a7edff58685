const NAME = "kabale-saves";
/** How long a tab that doesn't answer may keep the saves. */
const PATIENCE_MILLIS = 1500;
/** Without Web Locks, as over plain HTTP, this is the other tab's time to finish saving. */
const GRACE_MILLIS = 150;

export interface Owner {
  gain(): Promise<void>;
  /** `isTaken` if another tab didn't wait for this. */
  lose(isTaken: boolean): Promise<void>;
}

/** Lets one tab at a time have the saves: the last to claim them. */
export class Ownership {
  private readonly channel = new BroadcastChannel(NAME);
  private unlock: (() => void) | undefined;
  private claimedAt = 0;
  /** Gaining and losing take turns. */
  private queue: Promise<void> = Promise.resolve();

  constructor(private readonly owner: Owner) {
    // Two tabs that start together each hear the other's claim, and only one of them must give way.
    this.channel.onmessage = ({ data }: MessageEvent<number>) => {
      if (data >= this.claimedAt) void this.release();
    };
  }

  claim(): Promise<void> {
    return this.enqueue(async () => {
      if (this.unlock) return;
      this.claimedAt = Date.now();
      this.channel.postMessage(this.claimedAt);
      this.unlock = await this.lock({ signal: AbortSignal.timeout(PATIENCE_MILLIS) })
        .catch(() => this.lock({ steal: true }))
        .catch(() => new Promise<() => void>((resolve) => setTimeout(() => resolve(() => {}), GRACE_MILLIS)));
      await this.owner.gain();
    });
  }

  release(isTaken = false): Promise<void> {
    return this.enqueue(async () => {
      const unlock = this.unlock;
      if (!unlock) return;
      this.unlock = undefined;
      await this.owner.lose(isTaken);
      unlock();
    });
  }

  private enqueue(step: () => Promise<void>): Promise<void> {
    this.queue = this.queue.then(step);
    return this.queue;
  }

  /** Gives the way to unlock. */
  private lock(options: LockOptions): Promise<() => void> {
    return new Promise((locked, refused) => {
      let isHeld = false;
      const hold = (): Promise<void> =>
        new Promise((unlock) => {
          isHeld = true;
          locked(unlock);
        });
      navigator.locks.request(NAME, options, hold).catch((error) => (isHeld ? this.release(true) : refused(error)));
    });
  }
}
