import type { Frame } from "../../generated/boundary";

export type Style = Record<string, string | number | undefined>;

/** Puts an element in `frame`, inside one that is itself at `parent`. */
export function at(frame: Frame, parent?: Frame): Style {
  return {
    left: `${frame.x - (parent?.x ?? 0)}px`,
    top: `${frame.y - (parent?.y ?? 0)}px`,
    width: `${frame.width}px`,
    height: `${frame.height}px`,
  };
}
