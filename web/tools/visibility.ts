import type { Page } from "@playwright/test";

/** Playwright keeps every page visible, so this only has the page believe it. */
export function setHidden(page: Page, hidden: boolean) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}
