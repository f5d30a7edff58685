import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { PageItem, PageRow } from "../../generated/boundary";
import type { Context } from "../context";
import { type Shared, share } from "../system/share";
import { FigureView } from "./figure";

type Row<Kind> = Extract<PageRow, { kind: Kind }>;

function Words({ label, detail, badge }: { label: string; detail: string | null; badge?: string | null }): JSX.Element {
  return (
    <span class="words">
      <span class="label">{label}</span> {detail !== null && <span class="detail">{detail}</span>}{" "}
      {badge && <span class="badge">{badge}</span>}
    </span>
  );
}

function EntryView({ row, context }: { row: Row<"entry">; context: Context }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [isEdited, setEdited] = useState(false);
  const problem = isEdited ? null : row.problem;
  const submit = (event: Event): void => {
    event.preventDefault();
    setEdited(false);
    context.send({ kind: "submit", text: field.current?.value ?? "" });
  };
  return (
    <form class="stack" onSubmit={submit}>
      <label for="entry">{row.label}</label>
      <input
        ref={field}
        id="entry"
        type="text"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterkeyhint="go"
        onInput={() => setEdited(true)}
        aria-invalid={problem !== null}
        aria-describedby="problem"
      />
      <p id="problem" class="problem" role="alert">
        {problem}
      </p>
      <button type="submit" class="button">
        {row.button}
      </button>
    </form>
  );
}

function ShareView({ row, context }: { row: Row<"share">; context: Context }): JSX.Element {
  const [outcome, setOutcome] = useState<Shared>("handed-over");
  return (
    <div class="stack">
      <button type="button" class="button" onClick={() => share(row.text).then(setOutcome)}>
        {row.label}
      </button>
      <p class="outcome" role="status">
        {outcome === "handed-over" ? "" : context.texts[outcome]}
      </p>
    </div>
  );
}

interface Props {
  item: PageItem;
  /** A name that the choices of one group share. */
  group: string;
  /** The level of a heading within the row. */
  level: 2 | 3;
  context: Context;
}

export function RowView({ item: { row, sample }, group, level, context }: Props): JSX.Element {
  const Lead = `h${level}` as const;
  switch (row.kind) {
    case "paragraph":
      return (
        <div class="stack">
          {row.lead !== null && <Lead class="lead">{row.lead}</Lead>}
          <p>{row.text}</p>
        </div>
      );
    case "illustration":
      return (
        <figure class="stack">
          <FigureView figure={row.figure} context={context} />
          <figcaption>{row.text}</figcaption>
        </figure>
      );
    case "link":
      return (
        <button type="button" class="line link" onClick={() => context.act(row.command.action)}>
          {row.figure && <FigureView figure={row.figure} context={context} />}
          <Words label={row.command.label} detail={row.detail} badge={row.badge} />
        </button>
      );
    case "flag":
      return (
        <label class="line">
          <Words label={row.command.label} detail={row.detail} />
          <input
            type="checkbox"
            role="switch"
            checked={row.on}
            aria-checked={row.on}
            onChange={() => context.act(row.command.action)}
          />
        </label>
      );
    case "choice":
      return (
        <label class="line choice">
          <input type="radio" name={group} checked={row.chosen} onChange={() => context.act(row.command.action)} />
          <Words label={row.command.label} detail={row.detail} />
          {sample && <FigureView figure={sample} context={context} />}
        </label>
      );
    case "fact":
      return (
        <dl class="line">
          <dt class="words">{row.label}</dt>
          <dd>{row.value}</dd>
        </dl>
      );
    case "entry":
      return <EntryView row={row} context={context} />;
    case "share":
      return <ShareView row={row} context={context} />;
    case "danger":
      return (
        <button type="button" class="line warning" onClick={() => context.act(row.command.action)}>
          {row.command.label}
        </button>
      );
  }
}
