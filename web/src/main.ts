// Starts the app, and runs it for as long as this tab is the one in front.

import { Core, loadCore } from "./core";
import { Model } from "./model";
import { Ownership } from "./saves/ownership";
import { Saves } from "./saves/saves";
import { Shell } from "./shell";
import { fail, setState } from "./state";
import { DeviceWatcher, describeBrowser } from "./system/device";
import { keepForOffline, takeWaitingUpdate } from "./system/offline";
import { Thinker } from "./thinker";

async function start(): Promise<void> {
  const [module] = await Promise.all([loadCore(), takeWaitingUpdate()]);
  const model = new Model(new Thinker(module));
  const saves = new Saves(() => model.send({ kind: "tick" }));
  const device = new DeviceWatcher((now) => model.send({ kind: "configure", device: now }));
  const ownership = new Ownership({
    async gain() {
      const hasChanged = await saves.open();
      if (hasChanged || !model.core) model.open(new Core(saves, device.now(), describeBrowser()));
      model.resume(device.now());
      setState("playing");
      followLink();
    },
    async lose(isTaken) {
      // Another tab may be writing already, so this one's last save is dropped.
      if (isTaken) saves.close();
      shell.interrupt();
      model.pause();
      saves.close();
      await saves.settled();
      if (!document.hidden) setState("elsewhere");
    },
  });
  const shell = new Shell(model, () => ownership.claim());

  function followLink(): void {
    if (location.hash.length < 2 || !model.isResumed) return;
    const link = location.hash;
    // Or a reload would offer the deal again.
    history.replaceState(history.state, "", location.pathname + location.search);
    model.call((core) => core.openLink(link));
  }

  const followVisibility = (): Promise<void> => (document.hidden ? ownership.release() : ownership.claim()).catch(fail);
  document.addEventListener("visibilitychange", followVisibility);
  document.getElementById("play-here")?.addEventListener("click", followVisibility);
  addEventListener("focus", followVisibility);
  addEventListener("pageshow", followVisibility);
  addEventListener("pagehide", () => ownership.release().catch(fail));
  addEventListener("hashchange", followLink);
  // For tests and for reports of faults, as `Engine.position` is on the phones.
  Object.assign(window, { kabale: model });
  await followVisibility();
  keepForOffline();
}

start().catch(fail);
