// A player for a browser that Playwright can't drive. It finds its way by scripts, and presses with the mouse.

import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";
import { type Point, type Position, REACTION_MILLIS } from "../tools/player";
import type { ScenarioPlayer } from "./scenario";

const NEAR = 50;

export abstract class ScriptedPlayer implements ScenarioPlayer {
  private tapped: Point = { x: 0, y: 0 };

  abstract reload(): Promise<void>;
  abstract resize(width: number, height: number): Promise<void>;
  abstract submit(text: string): Promise<void>;
  /** `script` is the body of an async function. */
  abstract run<T>(script: string): Promise<T>;
  /** Presses at the first point, moves through the rest, and lets go. */
  protected abstract press(points: Point[]): Promise<void>;

  position() {
    return this.run<Position>("return JSON.parse(kabale.core.engine.position())");
  }

  where(pile: string, count = 1) {
    return this.middle(`[...document.querySelectorAll('.stop[data-pile="${pile}"]')].at(${-count})`);
  }

  async choose(...labels: string[]) {
    for (const label of labels) {
      const menu = await this.run<string | null>(`return kabale.screen.page ? null : kabale.screen.board.controls
        .find(({ menu }) => menu.some(({ label }) => label === ${JSON.stringify(label)}))?.command.label`);
      for (const name of menu ? [menu, label] : [label]) {
        const button = `[...(document.querySelector("dialog") ?? document).querySelectorAll("button")]
          .find((one) => (one.ariaLabel ?? (one.querySelector(".label") ?? one).textContent) === ${JSON.stringify(name)})`;
        await this.run("await Promise.all(document.getAnimations().map(({ finished }) => finished))");
        await this.run(`(${button}).scrollIntoView({ block: "nearest" })`);
        await this.tap(await this.middle(button));
      }
      await this.think();
    }
  }

  /** It waits before a tap near the one before, or the app would take it for the second half of a double tap. */
  async tap(point: Point) {
    if (Math.hypot(point.x - this.tapped.x, point.y - this.tapped.y) < NEAR) await sleep(REACTION_MILLIS);
    this.tapped = point;
    await this.press([point]);
  }

  drag(from: Point, to: Point) {
    this.tapped = from;
    return this.press([from, { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, to]);
  }

  private middle(element: string) {
    return this.run<Point>(`while (document.querySelector("[aria-busy]")) await new Promise(requestAnimationFrame);
      const { x, y, width, height } = (${element}).getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };`);
  }

  protected think() {
    return expect
      .poll(() => this.run('return document.body.dataset.state === "playing" && !kabale.screen.pending'))
      .toBe(true);
  }

  protected draw() {
    return this.run("await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))");
  }
}
