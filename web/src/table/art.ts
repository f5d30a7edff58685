import type { Drawing, Frame, Layer, Sprite } from "../../generated/boundary";
import { cssColor } from "../system/theme";
import { keepPainted } from "./repaint";

/** Shadows and marks reach outside a frame by up to this share of its width. */
export const OVERHANG = 0.05;

interface Picture {
  width: number;
  height: number;
  coats: { path: Path2D; color: string; stroke: number }[];
}

/** A layer's path, written as SVG writes it. */
export function pathData({ steps }: Layer): string {
  const commands = steps.map((step) => {
    if (step.kind === "start") return `M${step.x} ${step.y}`;
    if (step.kind === "line") return `L${step.x} ${step.y}`;
    return step.kind === "curve" ? `C${step.x1} ${step.y1} ${step.x2} ${step.y2} ${step.x} ${step.y}` : "Z";
  });
  return commands.join("");
}

/** One edition of the core's drawings, each made into paths when it is first needed. */
export class Art {
  private readonly pictures = new Map<number, Picture>();

  constructor(
    readonly edition: number,
    readonly density: number,
    private readonly drawing: (index: number) => Drawing | null,
  ) {}

  /** Paints sprites on a canvas that shows `view`, with a pixel for each of the screen's. */
  paint(canvas: HTMLCanvasElement, view: Frame, sprites: Sprite[], tint?: string): void {
    keepPainted(canvas, () => this.paint(canvas, view, sprites, tint));
    const width = Math.round(view.width * this.density);
    const height = Math.round(view.height * this.density);
    // Setting a size costs a layout, even if it is the same.
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = canvas.getContext("2d");
    if (!context) return;
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    context.lineCap = context.lineJoin = "round";
    for (const { frame, drawing, overlay } of sprites) {
      for (const picture of (overlay === null ? [drawing] : [drawing, overlay]).map((index) => this.picture(index))) {
        context.setTransform(this.density, 0, 0, this.density, 0, 0);
        context.translate(frame.x - view.x, frame.y - view.y);
        context.scale(frame.width / picture.width, frame.height / picture.height);
        for (const { path, color, stroke } of picture.coats) {
          context.fillStyle = context.strokeStyle = tint ?? color;
          context.lineWidth = stroke;
          if (stroke > 0) context.stroke(path);
          else context.fill(path);
        }
      }
    }
  }

  /** A frame with room for what reaches outside it, and a size in whole pixels. */
  around(frame: Frame): Frame {
    const whole = (length: number): number => Math.ceil(length * this.density) / this.density;
    const margin = whole(frame.width * OVERHANG);
    const width = whole(frame.width) + 2 * margin;
    const height = whole(frame.height) + 2 * margin;
    return { x: frame.x - margin, y: frame.y - margin, width, height };
  }

  private picture(index: number): Picture {
    let picture = this.pictures.get(index);
    if (!picture) {
      const { width, height, layers } = this.drawing(index) ?? { width: 1, height: 1, layers: [] };
      const coats = layers.map((layer) => ({
        path: new Path2D(pathData(layer)),
        color: cssColor(layer.color),
        stroke: layer.stroke,
      }));
      picture = { width, height, coats };
      this.pictures.set(index, picture);
    }
    return picture;
  }
}
