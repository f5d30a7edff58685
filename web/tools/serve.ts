// serve.ts FOLDER: serves the site on this machine, and opens it in a browser if there is a display.

import { spawn } from "node:child_process";
import { Server } from "./server";

// Always the same, since a browser keeps the games of each port apart.
const port = Number(process.env.KABALE_PORT ?? 8652);

function openBrowser(url: string): void {
  const isMac = process.platform === "darwin";
  if (!isMac && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) return;
  const opener = spawn(isMac ? "open" : "xdg-open", [url], { stdio: "ignore", detached: true });
  opener.on("error", () => console.log("No browser could be started. Open the address yourself.")).unref();
}

try {
  const { url } = await new Server(process.argv[2] ?? ".").start(port);
  console.log(`\nKabale is at ${url}  (Ctrl+C stops it)`);
  openBrowser(url);
} catch (error) {
  console.error(
    `error: Port ${port} can't be used (${error}). Kabale may be running already; KABALE_PORT names another.`,
  );
  process.exitCode = 1;
}
