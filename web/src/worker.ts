// Does the core's jobs, one at a time, off the page's thread.

import { initSync, runJob } from "../generated/kabale";

export interface Order {
  module: WebAssembly.Module;
  job: string;
}

addEventListener("message", ({ data }: MessageEvent<Order>) => {
  initSync({ module: data.module });
  postMessage(runJob(data.job));
});
