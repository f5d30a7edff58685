import type { JSX } from "preact";
import type { Caption, Frame } from "../../generated/boundary";
import { cssColor } from "../system/theme";
import { at } from "./placement";

/** The style sheet has the same line height and font. */
const LINE_HEIGHT = 1.25;
const FONT = "Roboto, system-ui, sans-serif";
const SHRINK_STEP = 0.96;
/** No text is made smaller than this, even if it then reaches outside its frame. */
const SMALLEST_SIZE = 12;
const MEASURED_SIZE = 100;
/** Small text is spaced a little wider than large. */
const SLACK = 1.03;

const ruler = document.createElement("canvas").getContext("2d");
const widths = new Map<string, number>();

/** A word's width, as a multiple of the text's size. It is measured on a canvas, since asking the page would cost a layout. */
function wordWidth(word: string, bold: boolean): number {
  // All digits are equally wide on the table, which also keeps the clock from filling the cache.
  const key = (bold ? "b" : "n") + word.replace(/\d/g, "0");
  let width = widths.get(key);
  if (width === undefined && ruler) {
    ruler.font = `${bold ? 600 : 400} ${MEASURED_SIZE}px ${FONT}`;
    width = (ruler.measureText(key.slice(1)).width * SLACK) / MEASURED_SIZE;
    widths.set(key, width);
  }
  return width ?? 0;
}

function fits({ text, frame, bold, lines }: Caption, size: number): boolean {
  const room = frame.width / size;
  const space = wordWidth(" ", bold);
  let count = 1;
  let used = -space;
  for (const width of text.split(" ").map((word) => wordWidth(word, bold))) {
    if (width > room) return false;
    used += space + width;
    if (used > room) {
      count += 1;
      used = width;
    }
  }
  return count <= lines && (count === 1 || count * size * LINE_HEIGHT <= frame.height);
}

function fittingSize(caption: Caption): number {
  let size = caption.size;
  while (size > SMALLEST_SIZE && !fits(caption, size)) size = Math.max(size * SHRINK_STEP, SMALLEST_SIZE);
  return size;
}

export function CaptionView({ caption, parent }: { caption: Caption; parent?: Frame }): JSX.Element {
  const style = {
    ...at(caption.frame, parent),
    color: cssColor(caption.color),
    fontSize: `${fittingSize(caption)}px`,
    fontWeight: caption.bold ? 600 : 400,
    textAlign: caption.justify,
    whiteSpace: caption.lines === 1 ? "pre" : "normal",
  };
  return (
    <span class="caption" style={style} aria-hidden={caption.spoken ? undefined : true}>
      {caption.text}
    </span>
  );
}
