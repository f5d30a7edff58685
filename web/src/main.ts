// Starts the app, and runs it for as long as this tab is the one in front.

import type { Files } from "../generated/kabale";
import { Core, loadCore } from "./core";
import { Model } from "./model";
import { IndexedDatabase } from "./saves/database";
import { LocalJournal } from "./saves/journal";
import { Ownership } from "./saves/ownership";
import { Saves } from "./saves/saves";
import { PAGE_CLOCK } from "./saves/stores";
import { Shell } from "./shell";
import { fail, setState } from "./state";
import { DeviceWatcher, describeBrowser } from "./system/device";
import { keepForOffline, takeWaitingUpdate } from "./system/offline";
import { Thinker } from "./thinker";

/** A table that waits for its saves for longer than this is covered, so that it doesn't seem frozen. */
const COVER_MILLIS = 700;

function exportAndEnd(core: Core): string {
  // An input tells it the date.
  core.send({ kind: "tick" });
  const text = new TextDecoder().decode(core.engine.exportFile());
  core.engine.free();
  return text;
}

async function start(): Promise<void> {
  const [module] = await Promise.all([loadCore(), takeWaitingUpdate()]);
  const model = new Model(new Thinker(module));
  const device = new DeviceWatcher((now) => model.send({ kind: "configure", device: now }));
  const openCore = (files: Files): Core => new Core(files, device.now(), describeBrowser());
  const saves = new Saves(
    { journal: new LocalJournal(), database: new IndexedDatabase(), clock: PAGE_CLOCK },
    {
      onChange: () => model.send({ kind: "tick" }),
      onReadable: () => void ownership.renew().catch(fail),
      exportOf: (files) => exportAndEnd(openCore(files)),
    },
  );
  const ownership: Ownership = new Ownership({
    async gain(tenure) {
      const cover = setTimeout(() => setState("loading"), COVER_MILLIS);
      const hasChanged = await saves.open(tenure);
      clearTimeout(cover);
      if (hasChanged) model.open(openCore(saves));
      if (tenure.aborted) return;
      model.resume(device.now());
      setState("playing");
      followLink();
    },
    async lose() {
      shell.interrupt();
      model.pause();
      await saves.close();
    },
    standBy() {
      if (!document.hidden) setState("elsewhere");
    },
  });
  const shell = new Shell(model, () => ownership.claim());

  function followLink(): void {
    if (location.hash.length < 2 || !model.isResumed) return;
    const link = location.hash;
    // The link is taken off the address, or a reload would offer the deal again.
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
  // For tests and for reports of faults, as `position` is on the phones.
  Object.assign(window, { kabale: model });
  await followVisibility();
  keepForOffline();
}

start().catch(fail);
