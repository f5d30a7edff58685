// All of the board but its cards.

import { Fragment, type JSX } from "preact";
import type { Snapshot, TableButton } from "../../generated/boundary";
import type { Context } from "../context";
import { cssColor } from "../system/theme";
import { ArrowView } from "./arrow";
import { CaptionView } from "./caption";
import { PanelView, panelStyle } from "./panel";
import { Picture } from "./picture";
import { at } from "./placement";
import { usePress } from "./repeat";
import { Stops } from "./stops";

function ButtonView({ button, context }: { button: TableButton; context: Context }): JSX.Element {
  const { command, enabled, menu, panel, icon, picture, caption, details, repetition } = button;
  const press = (): void => {
    if (menu.length > 0) context.openMenu({ owner: command.action, label: command.label });
    else context.act(command.action);
  };
  const handlers = usePress(enabled ? press : undefined, repetition);
  const iconView = icon && context.art.around(icon.frame);
  const pictureView = picture && context.art.around(picture.frame);
  // Disabled only in name, so that Undo keeps the focus when it has undone the last move.
  return (
    <button
      type="button"
      class="control"
      style={panelStyle(panel)}
      aria-label={command.label}
      aria-disabled={!enabled}
      aria-haspopup={menu.length > 0 ? "menu" : undefined}
      data-repeats={repetition ? "" : undefined}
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
      {picture && pictureView && (
        <Picture art={context.art} view={pictureView} sprites={[picture]} style={at(pictureView, panel.frame)} />
      )}
      {[caption, ...details].map((text, index) => (
        // The space keeps the words of two captions apart for voice control, which reads the visible text.
        <Fragment key={index}>
          {index > 0 && " "}
          <CaptionView caption={text} parent={panel.frame} />
        </Fragment>
      ))}
    </button>
  );
}

/** Buttons that stand side by side go from left to right, which is how Tab then takes them. */
function inReadingOrder(buttons: TableButton[]): TableButton[] {
  const rows: TableButton[][] = [];
  for (const button of buttons) {
    const row = rows.at(-1);
    if (row?.[0]?.panel.frame.y === button.panel.frame.y) row.push(button);
    else rows.push([button]);
  }
  return rows.flatMap((row) => row.sort((one, other) => one.panel.frame.x - other.panel.frame.x));
}

/** All that lies above the cards, or on a sheet in their place. */
function Furniture({ snapshot, context }: { snapshot: Snapshot; context: Context }): JSX.Element {
  return (
    <>
      {snapshot.arrows.length > 0 && <ArrowView layers={snapshot.arrows} />}
      <div>
        {snapshot.panels.map((panel, index) => (
          <PanelView key={index} panel={panel} />
        ))}
        {snapshot.captions.map((caption, index) => (
          <CaptionView key={index} caption={caption} />
        ))}
      </div>
      <Stops stops={snapshot.stops} context={context} />
      <div>
        {inReadingOrder(snapshot.buttons).map((button) => (
          <ButtonView key={button.command.action} button={button} context={context} />
        ))}
      </div>
    </>
  );
}

export function BoardView({ snapshot, context }: { snapshot: Snapshot; context: Context }): JSX.Element {
  const { sheet, slots, veil } = snapshot;
  if (sheet) {
    return (
      <div key={sheet.id} class="furniture scroller">
        <div style={{ height: `${sheet.height}px` }}>
          <Furniture snapshot={snapshot} context={context} />
        </div>
      </div>
    );
  }
  return (
    <>
      <div class="slots">
        {slots.map((slot, index) => {
          const view = context.art.around(slot.frame);
          return <Picture key={index} art={context.art} view={view} sprites={[slot]} style={at(view)} />;
        })}
      </div>
      {veil && <div class="veil" style={{ zIndex: veil.z, backgroundColor: cssColor(veil.color) }} />}
      <div class="furniture">
        <Furniture snapshot={snapshot} context={context} />
      </div>
    </>
  );
}
