import type { Snapshot } from "../generated/boundary";

/** With Control or Command these undo and redo. The browser keeps the others, such as R to reload. */
const CHORDS = "zy";
const DOUBLE_PRESS_MILLIS = 400;

/** The character that the core is to get for a key while the table is in front, if the key is one of the core's. */
export function gameKey(event: KeyboardEvent, snapshot: Snapshot): string | undefined {
  const key = latinKey(event).toLowerCase();
  const known = event.ctrlKey || event.metaKey ? CHORDS : snapshot.keys;
  const pressesButton = key === " " && isOn(event.target, ".control");
  return key.length === 1 && known.includes(key) && !event.altKey && !pressesButton ? key : undefined;
}

/** Whether a key that is being held would press a button or close something again. Only buttons that repeat may have that. */
export function isUnwantedRepeat(event: KeyboardEvent): boolean {
  const isOnButton = isOn(event.target, "button:not([data-repeats]), input");
  return event.repeat && (event.key === "Escape" || (event.key === "Enter" && isOnButton));
}

/** On a Cyrillic or Greek keyboard, a letter stands for the one that has its place on an English keyboard. */
function latinKey({ key, code }: KeyboardEvent): string {
  const isOtherScript = /^\p{Letter}$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  return (isOtherScript && /^Key([A-Z])$/.exec(code)?.[1]) || key;
}

/** Tells the second half of a double press of Enter or the space bar, which would press whatever the first gave the focus. */
export class DoublePress {
  private last: { key: string; time: number; target: EventTarget | null } | undefined;

  /** It must hear of every key that goes down. */
  isSecondHalf({ key, timeStamp, target, shiftKey }: KeyboardEvent): boolean {
    const { last } = this;
    if (last?.key === key && timeStamp - last.time < DOUBLE_PRESS_MILLIS && last.target !== target) return true;
    const presses = (key === "Enter" && !shiftKey) || (key === " " && isOn(target, "button:not(.stop)"));
    this.last = presses ? { key, time: timeStamp, target } : undefined;
    return false;
  }
}

function isOn(target: EventTarget | null, selector: string): boolean {
  return target instanceof Element && target.matches(selector);
}
