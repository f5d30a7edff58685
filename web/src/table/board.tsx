// All of the board but its cards.

import type { JSX } from "preact";
import type { Board, Control, Panel } from "../../generated/boundary";
import type { Context } from "../context";
import { cssColor } from "../system/theme";
import { ArrowView } from "./arrow";
import { CaptionView } from "./caption";
import { Picture } from "./picture";
import { at, type Style } from "./placement";
import { usePress } from "./repeat";
import { Stops } from "./stops";

function panelStyle({ frame, color, radius }: Panel): Style {
  return { ...at(frame), backgroundColor: cssColor(color), borderRadius: `${radius}px` };
}

function ControlView({ control, context }: { control: Control; context: Context }): JSX.Element {
  const { command, enabled, menu, panel, icon, caption } = control;
  const press = (): void => {
    if (menu.length > 0) context.openMenu({ owner: command.action, label: command.label });
    else context.act(command.action);
  };
  const repeats = context.details.repeating.includes(command.action);
  const handlers = usePress(enabled ? press : undefined, repeats ? context.details : undefined);
  const iconView = icon && context.art.around(icon.frame);
  // Disabled only in name, so that Undo keeps the focus when it has undone the last move.
  return (
    <button
      type="button"
      class="control"
      style={panelStyle(panel)}
      aria-label={command.label}
      aria-disabled={!enabled}
      aria-haspopup={menu.length > 0 ? "menu" : undefined}
      data-repeats={repeats ? "" : undefined}
      {...handlers}
    >
      {icon && iconView && (
        <Picture
          art={context.art}
          view={iconView}
          sprites={[icon]}
          tint={cssColor(caption.color)}
          style={at(iconView, panel.frame)}
        />
      )}
      <CaptionView caption={caption} parent={panel.frame} />
    </button>
  );
}

/** Buttons that stand side by side go from left to right, which is how Tab then takes them. */
function inReadingOrder(controls: Control[]): Control[] {
  const rows: Control[][] = [];
  for (const control of controls) {
    const row = rows.at(-1);
    if (row?.[0]?.panel.frame.y === control.panel.frame.y) row.push(control);
    else rows.push([control]);
  }
  return rows.flatMap((row) => row.sort((one, other) => one.panel.frame.x - other.panel.frame.x));
}

export function BoardView({ board, context }: { board: Board; context: Context }): JSX.Element {
  return (
    <>
      <div class="slots">
        {board.slots.map((slot, index) => {
          const view = context.art.around(slot.frame);
          return <Picture key={index} art={context.art} view={view} sprites={[slot]} style={at(view)} />;
        })}
      </div>
      {board.veil && <div class="veil" style={{ zIndex: board.veil.z, backgroundColor: cssColor(board.veil.color) }} />}
      <div class="furniture">
        {context.details.arrow.length > 0 && <ArrowView layers={context.details.arrow} />}
        <div>
          {board.panels.map((panel, index) => (
            <div key={index} class="panel" style={panelStyle(panel)} />
          ))}
          {board.captions.map((caption, index) => (
            <CaptionView key={index} caption={caption} />
          ))}
        </div>
        <Stops stops={board.stops} context={context} />
        <div>
          {inReadingOrder(board.controls).map((control) => (
            <ControlView key={control.command.action} control={control} context={context} />
          ))}
        </div>
      </div>
    </>
  );
}
