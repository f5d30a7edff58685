import type { Palette, Snapshot } from "../../generated/boundary";

/** Turns the core's 0xAARRGGBB into #RRGGBBAA. */
export function cssColor(argb: number): string {
  return `#${(((argb << 8) | (argb >>> 24)) >>> 0).toString(16).padStart(8, "0")}`;
}

let applied = "";

/** Gives the style sheet the palette, and the browser's own bars the colour of what is under them. */
export function applyTheme({ palette, lighting, textZoom, language, pages }: Snapshot): void {
  const hasPage = pages.length > 0;
  const theme = JSON.stringify([palette, lighting, textZoom, language, hasPage]);
  if (theme === applied) return;
  applied = theme;
  const root = document.documentElement;
  root.lang = language;
  root.style.colorScheme = palette.dark ? "dark" : "light";
  for (const [name, value] of Object.entries(palette) as [keyof Palette, number | boolean][]) {
    if (typeof value === "number") root.style.setProperty(`--${name}`, cssColor(value));
  }
  const { x, y, radius, lit, shaded } = lighting;
  const cloth = `radial-gradient(circle ${radius}px at ${x}px ${y}px, ${cssColor(lit)}, ${cssColor(shaded)})`;
  root.style.setProperty("--cloth", cloth);
  root.style.setProperty("--text-zoom", String(textZoom));
  const bars = cssColor(hasPage ? palette.page : palette.tableTop).slice(0, -2);
  document.querySelector('meta[name="theme-color"]')?.setAttribute("content", bars);
}
