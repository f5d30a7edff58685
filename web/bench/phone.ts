import type { Browser, CDPSession } from "@playwright/test";
import { PHONE, seed } from "../tools/browser";
import { Player } from "../tools/player";

export interface Phone {
  player: Player;
  system: CDPSession;
}

/** A new visitor, whose main thread is `slowdown` times slower than this machine's. */
export async function withPhone<T>(browser: Browser, slowdown: number, use: (phone: Phone) => Promise<T>): Promise<T> {
  const context = await browser.newContext(PHONE);
  try {
    await seed(context);
    const page = await context.newPage();
    const system = await context.newCDPSession(page);
    await system.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    return await use({ player: new Player(page), system });
  } finally {
    await context.close();
  }
}

export function percentile(values: number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1] ?? Number.NaN;
}
