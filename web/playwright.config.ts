import { defineConfig } from "@playwright/test";
import { LAUNCH, PHONE } from "./tools/browser";

export default defineConfig({
  testDir: "tests",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  timeout: 240_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: { ...PHONE, launchOptions: LAUNCH, actionTimeout: 30_000 },
});
