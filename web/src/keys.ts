import type { Screen } from "../generated/boundary";

/** With Control or Command these undo and redo. The browser keeps the others, such as R to reload. */
const CHORDS = "zy";

/** Whether a key is for the core, while the table is in front. */
export function isGameKey(event: KeyboardEvent, screen: Screen): boolean {
  const key = event.key.toLowerCase();
  const known = event.ctrlKey || event.metaKey ? CHORDS : screen.keys;
  const pressesButton = key === " " && event.target instanceof HTMLButtonElement;
  return key.length === 1 && known.includes(key) && !event.altKey && !pressesButton;
}
