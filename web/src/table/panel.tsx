import type { JSX } from "preact";
import type { Panel } from "../../generated/boundary";
import { cssColor } from "../system/theme";
import { at, type Style } from "./placement";

export function panelStyle({ frame, color, radius }: Panel): Style {
  return { ...at(frame), backgroundColor: cssColor(color), borderRadius: `${radius}px` };
}

export function PanelView({ panel }: { panel: Panel }): JSX.Element {
  return <div class="panel" style={panelStyle(panel)} />;
}
