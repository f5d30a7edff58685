import type { JSX } from "preact";
import type { Command, Frame, MenuItem } from "../../generated/boundary";
import type { Context, OpenMenu } from "../context";
import type { Style } from "../table/placement";
import { FigureView } from "./figure";
import { Modal } from "./modal";

const GAP = 6;

/** On whichever side of `anchor` has more room. The style sheet keeps it within the window. */
function beside(anchor: Frame): Style {
  const above = anchor.y - GAP;
  const below = innerHeight - anchor.y - anchor.height - GAP;
  const side = above > below ? { bottom: `${innerHeight - above}px` } : { top: `${innerHeight - below}px` };
  return { ...side, "--left": `${anchor.x}px`, "--room": `${Math.max(above, below)}px` };
}

function moveFocus(event: KeyboardEvent): void {
  const items = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
  const index = items.indexOf(document.activeElement as HTMLButtonElement);
  const ways: Record<string, number> = { ArrowDown: (index + 1) % items.length, ArrowUp: index - 1, Home: 0, End: -1 };
  const next = ways[event.key];
  if (next === undefined) return;
  event.preventDefault();
  items.at(next)?.focus();
}

/** The items of a stop's menu are plain commands, which have no icon and are always enabled. */
export type Item = Partial<MenuItem> & { command: Command };

function ItemView({ item, context }: { item: Item; context: Context }): JSX.Element {
  const { command, icon, enabled = true, startsGroup } = item;
  const choose = enabled ? () => context.act(command.action) : undefined;
  return (
    <>
      {startsGroup && <hr />}
      <button type="button" role="menuitem" aria-disabled={!enabled} onClick={choose}>
        {icon && <FigureView figure={icon} context={context} />}
        {command.label}
      </button>
    </>
  );
}

export function MenuView(props: { menu: OpenMenu; anchor: Frame; items: Item[]; context: Context }): JSX.Element {
  const { menu, anchor, items, context } = props;
  const close = (): void => context.openMenu(undefined);
  return (
    <Modal kind="menu" label={menu.label} style={beside(anchor)} onCancel={close} onOutside={close}>
      <div role="menu" aria-label={menu.label} onKeyDown={moveFocus}>
        {items.map((item) => (
          <ItemView key={item.command.label} item={item} context={context} />
        ))}
      </div>
    </Modal>
  );
}
