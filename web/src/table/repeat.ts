import { useEffect, useRef } from "preact/hooks";
import type { Repetition } from "../../generated/boundary";

interface Handlers {
  onPointerDown(event: PointerEvent): void;
  onPointerUp(): void;
  onPointerLeave(): void;
  onPointerCancel(): void;
  onClick(event: MouseEvent): void;
}

/** A button's handlers. With a `timing` it repeats while it is held, and letting go then adds no press. */
export function usePress(press: (() => void) | undefined, timing: Repetition | null): Handlers {
  const state = useRef({ press, timer: 0, hasRepeated: false }).current;
  state.press = press;
  const stop = (): void => clearTimeout(state.timer);
  useEffect(() => stop, []);
  const repeat = (): void => {
    state.hasRepeated = true;
    if (!state.press || document.hidden) return;
    state.timer = window.setTimeout(repeat, timing?.intervalMillis);
    state.press();
  };
  return {
    onPointerDown(event) {
      stop();
      state.hasRepeated = false;
      if (timing && event.button === 0) state.timer = window.setTimeout(repeat, timing.delayMillis);
    },
    onPointerUp: stop,
    onPointerLeave: stop,
    onPointerCancel: stop,
    onClick(event) {
      // A click by the keyboard has no count.
      if (!state.hasRepeated || event.detail === 0) press?.();
    },
  };
}
