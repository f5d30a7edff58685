const NAME = "kabale-saves";
/** How long a tab that doesn't answer may keep the saves. */
const PATIENCE_MILLIS = 1500;
/** The time for a message to come. Without Web Locks, as over plain HTTP, it is the other tab's time to finish saving. */
const GRACE_MILLIS = 150;

export interface Owner {
  /** `tenure` is aborted in the instant that the saves are no longer this tab's, which may be without warning. */
  gain(tenure: AbortSignal): Promise<void>;
  /** Follows each `gain`. Unless another tab has taken the saves, they are still this one's until it ends. */
  lose(): Promise<void>;
  /** This tab is without the saves, and isn't asking for them. */
  standBy(): void;
}

/** When a tab asked for the saves, and a random number that parts two tabs that asked at the same time. */
type Claim = [time: number, lot: number];

function isLater([time, lot]: Claim, [otherTime, otherLot]: Claim): boolean {
  return time === otherTime ? lot > otherLot : time > otherTime;
}

function pause(millis: number): Promise<void> {
  return new Promise((goOn) => setTimeout(goOn, millis));
}

/** Lets one tab at a time have the saves: the last to claim them. */
export class Ownership {
  private readonly channel = new BroadcastChannel(NAME);
  /** The latest claim that this tab has made or heard of. */
  private latest: Claim = [0, 0];
  /** Aborting it gives up the wait for the lock. */
  private waiting: AbortController | undefined;
  /** Aborting it lets go of the lock. */
  private tenure: AbortController | undefined;
  /** Gaining and losing take turns. */
  private queue: Promise<void> = Promise.resolve();
  private claimsInQueue = 0;

  constructor(private readonly owner: Owner) {
    // Tabs that start together hear each other's claims, and all but one of them must give way.
    this.channel.onmessage = ({ data }: MessageEvent<Claim | number>) => {
      // A tab of an earlier release sends only the time.
      const claim: Claim = typeof data === "number" ? [data, 1] : data;
      if (!isLater(claim, this.latest)) return;
      this.latest = claim;
      this.waiting?.abort();
      // A claim of this tab's that was already in the queue makes a later one yet.
      void this.giveWayIf(() => this.latest === claim);
    };
  }

  claim(): Promise<void> {
    this.claimsInQueue++;
    return this.enqueue(() => {
      this.claimsInQueue--;
      return this.take();
    });
  }

  release(): Promise<void> {
    this.waiting?.abort();
    return this.giveWayIf(() => true);
  }

  /** Has the owner lose the saves and gain them again, if it has them. */
  renew(): Promise<void> {
    const claim = this.latest;
    return this.enqueue(async () => {
      if (!this.tenure) return;
      await this.letGo();
      if (this.latest === claim) await this.take();
    });
  }

  private enqueue(step: () => Promise<void>): Promise<void> {
    this.queue = this.queue.then(step);
    return this.queue;
  }

  private giveWayIf(isStillDue: () => boolean): Promise<void> {
    return this.enqueue(async () => {
      if (!isStillDue()) return;
      await this.letGo();
      if (this.claimsInQueue === 0) this.owner.standBy();
    });
  }

  private async take(): Promise<void> {
    if (this.tenure) return;
    this.latest = [Math.max(Date.now(), this.latest[0] + 1), Math.random()];
    this.channel.postMessage(this.latest);
    const tenure = new AbortController();
    this.waiting = new AbortController();
    // A tab that has given way must not take the lock by force from the one that it gave way to.
    if (!(await this.lockInTime(tenure, this.waiting.signal))) return tenure.abort();
    this.tenure = tenure;
    await this.owner.gain(tenure.signal);
  }

  private async letGo(): Promise<void> {
    if (!this.tenure) return;
    await this.owner.lose();
    this.tenure.abort();
    this.tenure = undefined;
  }

  /** False if the wait is called off. */
  private async lockInTime(tenure: AbortController, calledOff: AbortSignal): Promise<boolean> {
    const request = new AbortController();
    calledOff.addEventListener("abort", () => request.abort());
    // A busy tab may get its timer before the messages that have come meanwhile, and the second pause lets those in.
    void pause(PATIENCE_MILLIS)
      .then(() => pause(GRACE_MILLIS))
      .then(() => request.abort());
    await this.lock(tenure, { signal: request.signal })
      .catch(() => (calledOff.aborted ? undefined : this.lock(tenure, { steal: true })))
      .catch(() => pause(GRACE_MILLIS));
    return !calledOff.aborted;
  }

  /** Holds the lock until `tenure` is aborted, and aborts that if another tab takes the lock. */
  private lock(tenure: AbortController, options: LockOptions): Promise<void> {
    return new Promise((locked, refused) => {
      let isHeld = false;
      // Chromium overlooks an abort that comes right after the request, and grants the lock in its turn.
      options.signal?.addEventListener("abort", refused);
      const hold = async (): Promise<void> => {
        if (options.signal?.aborted) return;
        isHeld = true;
        locked();
        if (!tenure.signal.aborted) await new Promise((unlock) => tenure.signal.addEventListener("abort", unlock));
      };
      navigator.locks.request(NAME, options, hold).catch((error) => {
        if (!isHeld) return refused(error);
        if (tenure.signal.aborted) return;
        tenure.abort();
        void this.giveWayIf(() => this.tenure === tenure);
      });
    });
  }
}
