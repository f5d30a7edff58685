import type { Order } from "./worker";

/** Runs jobs in a worker. Shared memory would take headers that static hosts lack, so cancelling ends the worker. */
export class Thinker {
  private worker: Worker | undefined;
  private settle: ((answer: string | undefined) => void) | undefined;

  constructor(private readonly module: WebAssembly.Module) {}

  get isBusy(): boolean {
    return this.settle !== undefined;
  }

  /** Gives nothing if it is cancelled. */
  run(job: string): Promise<string | undefined> {
    return new Promise<string | undefined>((resolve, reject) => {
      this.settle = resolve;
      this.worker ??= new Worker(WORKER_URL);
      this.worker.onmessage = ({ data }: MessageEvent<string>) => resolve(data);
      this.worker.onerror = (event) => reject(new Error(`The worker failed: ${event.message}`));
      this.worker.postMessage({ module: this.module, job } satisfies Order);
    }).finally(() => {
      this.settle = undefined;
    });
  }

  cancel(): void {
    if (!this.settle) return;
    this.worker?.terminate();
    this.worker = undefined;
    this.settle(undefined);
  }
}
