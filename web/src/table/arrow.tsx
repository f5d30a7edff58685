import type { JSX } from "preact";
import type { Layer } from "../../generated/boundary";
import { cssColor } from "../system/theme";
import { pathData } from "./art";

export function ArrowView({ layers }: { layers: Layer[] }): JSX.Element {
  return (
    <svg class="arrow" aria-hidden="true">
      {layers.map((layer, index) => (
        <path
          key={index}
          d={pathData(layer)}
          fill={layer.stroke > 0 ? "none" : cssColor(layer.color)}
          stroke={cssColor(layer.color)}
          stroke-width={layer.stroke}
        />
      ))}
    </svg>
  );
}
