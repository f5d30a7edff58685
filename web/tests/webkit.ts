// WebKitGTK through WebDriver. Playwright's own WebKit is a download, and this one is a system package.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import type { Point, Position } from "../tools/player";
import type { ScenarioPlayer } from "./scenario";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as { port: number };
  server.close();
  return port;
}

export class WebKit implements ScenarioPlayer {
  private driver: ChildProcess | undefined;
  private address = "";

  async start() {
    const port = await freePort();
    // Its sandbox can't be set up inside a container, and it opens nothing but this site.
    const env = { ...process.env, LANGUAGE: "en", WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: "1" };
    const command = ["-a", "-s", "-screen 0 1600x1200x24", "WebKitWebDriver", `--port=${port}`];
    this.driver = spawn("xvfb-run", command, { env, stdio: "ignore", detached: true });
    this.address = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${this.address}/status`)).toPass();
    const { sessionId } = await this.call("/session", { capabilities: {} });
    this.address += `/session/${sessionId}`;
  }

  async stop() {
    await fetch(this.address, { method: "DELETE" }).catch(() => {});
    if (this.driver?.pid) process.kill(-this.driver.pid);
  }

  async open(url: string) {
    await this.call("/url", { url });
    await this.think();
  }

  async reload() {
    await this.call("/refresh", {});
    await this.think();
  }

  /** The browser's own bar keeps its window wider than a narrow phone. */
  async resize(width: number, height: number) {
    const [outerWidth, outerHeight] = await this.run<number[]>(
      "return [outerWidth - innerWidth, outerHeight - innerHeight]",
    );
    await this.call("/window/rect", {
      x: 0,
      y: 0,
      width: width + (outerWidth ?? 0),
      height: height + (outerHeight ?? 0),
    });
    await expect.poll(() => this.run("return innerHeight")).toBe(height);
    await this.run("await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))");
  }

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

  async submit(text: string) {
    const field = Object.values(await this.call("/element", { using: "css selector", value: "#entry" }))[0];
    await this.call(`/element/${field}/value`, { text: `${text}\uE007` });
    await this.think();
  }

  tap(point: Point) {
    return this.press([point]);
  }

  drag(from: Point, to: Point) {
    return this.press([from, { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, to]);
  }

  /** `script` is the body of an async function. */
  run<T>(script: string): Promise<T> {
    return this.call("/execute/sync", { script: `return (async () => { ${script} })()`, args: [] });
  }

  private async press(points: Point[]) {
    const [first, ...rest] = points.map(({ x, y }) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) }));
    const actions = [first, { type: "pointerDown", button: 0 }, ...rest, { type: "pointerUp", button: 0 }];
    await this.call("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  private middle(element: string) {
    return this.run<Point>(`while (document.querySelector("[aria-busy]")) await new Promise(requestAnimationFrame);
      const { x, y, width, height } = (${element}).getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };`);
  }

  private think() {
    return expect
      .poll(() => this.run('return document.body.dataset.state === "playing" && !kabale.screen.pending'))
      .toBe(true);
  }

  private async call(path: string, body: object) {
    const response = await fetch(this.address + path, { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
}
