import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Frame, Sprite } from "../../generated/boundary";
import type { Art } from "./art";
import type { Style } from "./placement";

interface Props {
  art: Art;
  view: Frame;
  sprites: Sprite[];
  style: Style;
  tint?: string;
}

/** Sprites that stand still, on one canvas. Some text beside it always says the same. */
export function Picture({ art, view, sprites, style, tint }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const contents = JSON.stringify([view, sprites, tint]);
  useLayoutEffect(() => {
    // This keeps it off the graphics card, where it would be one more layer to put together in every frame.
    canvas.current?.getContext("2d", { willReadFrequently: true });
    if (canvas.current) art.paint(canvas.current, view, sprites, tint);
  }, [art, contents]);
  return <canvas ref={canvas} style={style} />;
}
