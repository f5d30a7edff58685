import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Command, ItemGroup, OpenPage } from "../../generated/boundary";
import type { Context } from "../context";
import { Modal } from "./modal";
import { RowView } from "./row";

const BACK = "M15 5l-7 7 7 7";
const CLOSE = "M6 6l12 12M18 6L6 18";

function BarButton({ command, path, context }: { command: Command; path: string; context: Context }): JSX.Element {
  return (
    <button type="button" aria-label={command.label} title={command.label} onClick={() => context.act(command.action)}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={path} />
      </svg>
    </button>
  );
}

function GroupView({ group, order, context }: { group: ItemGroup; order: number; context: Context }): JSX.Element {
  const name = `group-${order}`;
  const rows = (
    <ul class={group.isTiled ? "tiles" : undefined}>
      {group.items.map((item, index) => (
        <li key={index}>
          <RowView item={item} group={name} level={group.title === null ? 2 : 3} context={context} />
        </li>
      ))}
    </ul>
  );
  if (group.title === null) return rows;
  const heading = <h2>{group.title}</h2>;
  return group.items.some(({ row }) => row.kind === "choice") ? (
    <fieldset>
      <legend>{heading}</legend>
      {rows}
    </fieldset>
  ) : (
    <section>
      {heading}
      {rows}
    </section>
  );
}

export function PageView({ page, context }: { page: OpenPage; context: Context }): JSX.Element {
  const body = useRef<HTMLDivElement>(null);
  const title = useRef<HTMLHeadingElement>(null);
  /** How far each page was scrolled, for when the way back leads to it. */
  const scrolled = useRef(new Map<string, number>());
  useLayoutEffect(() => {
    if (body.current) body.current.scrollTop = scrolled.current.get(page.id) ?? 0;
    (body.current?.querySelector<HTMLElement>('input[type="text"]') ?? title.current)?.focus();
  }, [page.id]);
  return (
    <Modal
      kind="page"
      label={page.title}
      onCancel={() => context.send({ kind: "back" })}
      onOutside={() => context.act(page.close.action)}
    >
      <div class="sheet">
        <div class="bar">
          {page.back && <BarButton command={page.back} path={BACK} context={context} />}
          <h1 ref={title} tabIndex={-1}>
            {page.title}
          </h1>
          <BarButton command={page.close} path={CLOSE} context={context} />
        </div>
        <div
          key={page.id}
          ref={body}
          class="groups"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a page of nothing but text must scroll by keyboard too.
          tabIndex={0}
          onScroll={(event) => scrolled.current.set(page.id, event.currentTarget.scrollTop)}
        >
          {page.groups.map((group, index) => (
            <GroupView key={index} group={group} order={index} context={context} />
          ))}
        </div>
      </div>
    </Modal>
  );
}
