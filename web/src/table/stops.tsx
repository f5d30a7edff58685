// The cards and piles for a screen reader and for the keyboard, as buttons that can't be seen until they have the focus.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { TableStop } from "../../generated/boundary";
import type { Context } from "../context";
import { focusTable } from "./focus";
import { at } from "./placement";
import { neighbor } from "./stop-keys";

export function Stops({ stops, context }: { stops: TableStop[]; context: Context }): JSX.Element {
  const group = useRef<HTMLFieldSetElement>(null);
  const last = useRef<TableStop | undefined>(undefined);
  // The focus follows its card. If that is covered, it stays with the pile.
  const current =
    stops.find((stop) => stop.id === last.current?.id) ??
    stops.findLast((stop) => stop.pile === last.current?.pile) ??
    stops[0];
  const hadFocus = document.activeElement?.matches(".stop, .control") === true;
  useLayoutEffect(() => {
    // Moving or removing an element takes the focus from it, be it a stop or a button.
    if (hadFocus && document.activeElement === document.body) focusTable();
  });

  const element = (stop: TableStop | undefined): HTMLElement | undefined =>
    stop && (group.current?.children[stops.indexOf(stop)] as HTMLElement | undefined);
  const follow = (stop: TableStop): void => {
    for (const other of group.current?.querySelectorAll<HTMLElement>('[tabindex="0"]') ?? []) other.tabIndex = -1;
    element(stop)?.setAttribute("tabindex", "0");
    last.current = stop;
  };
  const offerPlaces = (stop: TableStop): void => {
    if (stop.commands.length > 0) context.openMenu({ owner: stop.id, label: stop.label });
    else if (stop.action !== null && stop.id.startsWith("card")) context.act(stop.action);
  };
  const press = (stop: TableStop, event: KeyboardEvent): void => {
    if (event.altKey || event.ctrlKey || event.metaKey || (event.repeat && event.key === "Enter")) return;
    const next = neighbor(stops, stop, event.key);
    if (next) element(next)?.focus();
    else if (event.key === "Enter" && event.shiftKey) offerPlaces(stop);
    else return;
    event.preventDefault();
  };

  return (
    <fieldset ref={group} class="stops" tabIndex={-1} aria-label={context.texts.table}>
      {stops.map((stop) => (
        <button
          key={stop.id}
          type="button"
          class="stop"
          style={at(stop.frame)}
          data-id={stop.id}
          data-pile={stop.pile}
          tabIndex={stop === current ? 0 : -1}
          aria-label={stop.label}
          aria-disabled={stop.action === null}
          onFocus={() => follow(stop)}
          onKeyDown={(event) => press(stop, event)}
          // The space bar deals, and some browsers would also click the button when it comes up.
          onKeyUp={(event) => event.key === " " && event.preventDefault()}
          onClick={() => stop.action !== null && !context.wasJustTouched() && context.act(stop.action)}
          onContextMenu={() => context.wasJustTouched() || offerPlaces(stop)}
        />
      ))}
    </fieldset>
  );
}
