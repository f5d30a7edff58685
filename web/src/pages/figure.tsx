import type { JSX } from "preact";
import type { Figure } from "../../generated/boundary";
import type { Context } from "../context";
import { Picture } from "../table/picture";

export function FigureView({ figure, context }: { figure: Figure; context: Context }): JSX.Element {
  const { width, height, sprites } = figure;
  return (
    <Picture art={context.art} view={{ x: 0, y: 0, width, height }} sprites={sprites} style={{ width: `${width}px` }} />
  );
}
