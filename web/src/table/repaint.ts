// A browser may drop what is on a canvas, as when its graphics process ends or memory is short.

const painters = new WeakMap<EventTarget, () => void>();

/** Has `paint` called whenever the canvas may have lost its picture, in place of any earlier such call. */
export function keepPainted(canvas: HTMLCanvasElement, paint: () => void): void {
  if (!painters.has(canvas)) canvas.addEventListener("contextrestored", () => painters.get(canvas)?.());
  painters.set(canvas, paint);
}

// Where the browser doesn't tell of it, the time away is taken to be when it happens.
if (!("oncontextrestored" in HTMLElement.prototype)) {
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) for (const canvas of document.querySelectorAll("canvas")) painters.get(canvas)?.();
  });
}
