// WebKitGTK through WebDriver. Playwright's own WebKit is a download, and this one is a system package.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import type { Point } from "../tools/player";
import { ScriptedPlayer } from "./scripted-player";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as { port: number };
  server.close();
  return port;
}

export class WebKit extends ScriptedPlayer {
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
    await this.draw();
  }

  async submit(text: string) {
    const field = Object.values(await this.call("/element", { using: "css selector", value: "#entry" }))[0];
    await this.call(`/element/${field}/value`, { text: `${text}\uE007` });
    await this.think();
  }

  run<T>(script: string): Promise<T> {
    return this.call("/execute/sync", { script: `return (async () => { ${script} })()`, args: [] });
  }

  protected async press(points: Point[]) {
    const [first, ...rest] = points.map(({ x, y }) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) }));
    const actions = [first, { type: "pointerDown", button: 0 }, ...rest, { type: "pointerUp", button: 0 }];
    await this.call("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  private async call(path: string, body: object) {
    const response = await fetch(this.address + path, { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
}
