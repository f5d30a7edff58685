import type { JSX } from "preact";
import type { Question } from "../../generated/boundary";
import type { Context } from "../context";
import { Modal } from "./modal";

/** The harmless answer comes first, and so gets the focus. */
export function QuestionView({ question, context }: { question: Question; context: Context }): JSX.Element {
  const { title, text, confirm, cancel } = question;
  const decline = (): void => context.act(cancel.action);
  return (
    <Modal kind="question" label={title} describedBy="question-text" onCancel={() => context.send({ kind: "back" })}>
      <div>
        <h2>{title}</h2>
        <p id="question-text">{text}</p>
        <div class="answers">
          <button type="button" class={confirm ? "button plain" : "button"} onClick={decline}>
            {cancel.label}
          </button>
          {confirm && (
            <button type="button" class="button danger" onClick={() => context.act(confirm.action)}>
              {confirm.label}
            </button>
          )}
        </div>
      </div>
    </Modal>
  );
}
