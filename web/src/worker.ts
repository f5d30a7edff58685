// Does the core's jobs, one at a time, off the page's thread.

import { initSync, runJob } from "../generated/kabale";

export interface Order {
  module: WebAssembly.Module;
  job: string;
}

/** A failure before "started" is the browser's, and one after it is the core's. */
export type Report = { kind: "started" } | { kind: "answer"; answer: string };

addEventListener("message", ({ data }: MessageEvent<Order>) => {
  initSync({ module: data.module });
  postMessage({ kind: "started" } satisfies Report);
  postMessage({ kind: "answer", answer: runJob(data.job) } satisfies Report);
});
