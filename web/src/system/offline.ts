// The page's side of the service worker, and of keeping its storage.

const PATIENCE_MILLIS = 2000;

/** A browser that has no service workers, or blocks them, plays online only. */
export function keepForOffline(): void {
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

/** If a newer version is waiting and no other tab uses this one, starts again as that version. */
export async function takeWaitingUpdate(): Promise<void> {
  const workers = navigator.serviceWorker;
  const waiting = workers?.controller && (await workers.getRegistration().catch(() => undefined))?.waiting;
  if (!waiting) return;
  // Also if it comes late: this version's files are gone by then.
  workers.addEventListener("controllerchange", () => location.reload());
  await new Promise<void>((goOn) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data: takesOver }: MessageEvent<boolean>) => takesOver || goOn();
    waiting.postMessage(null, [port2]);
    setTimeout(goOn, PATIENCE_MILLIS);
  });
}

/** Some browsers ask the player about this, so it waits until there is a move to keep. */
export function askForLastingStorage(): void {
  navigator.storage?.persist?.().catch(() => {});
}
