import type { Screen } from "../generated/boundary";

/** With Control or Command these undo and redo. The browser keeps the others, such as R to reload. */
const CHORDS = "zy";

/** The character that the core is to get for a key while the table is in front, if the key is one of the core's. */
export function gameKey(event: KeyboardEvent, screen: Screen): string | undefined {
  const key = latinKey(event).toLowerCase();
  const known = event.ctrlKey || event.metaKey ? CHORDS : screen.keys;
  const pressesButton = key === " " && event.target instanceof Element && event.target.matches(".control");
  return key.length === 1 && known.includes(key) && !event.altKey && !pressesButton ? key : undefined;
}

/** Whether a key that is being held would press a button or close something again. Only buttons that repeat may have that. */
export function isUnwantedRepeat(event: KeyboardEvent): boolean {
  const isOnButton = event.target instanceof Element && event.target.matches("button:not([data-repeats]), input");
  return event.repeat && (event.key === "Escape" || (event.key === "Enter" && isOnButton));
}

/** On a Cyrillic or Greek keyboard, a letter stands for the one that has its place on an English keyboard. */
function latinKey({ key, code }: KeyboardEvent): string {
  const isOtherScript = /^\p{Letter}$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  return (isOtherScript && /^Key([A-Z])$/.exec(code)?.[1]) || key;
}
