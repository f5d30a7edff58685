// Replays the table of poses that the Kotlin and Swift tests replay too.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { CardTable } from "../src/table/card-table";
import { ROOT } from "../tools/paths";

type Values = Record<string, number>;
type Step = { at: number; show?: Values; drag?: { x: number; y: number }; expect?: Values };

function show(table: CardTable, values: Values, now: number) {
  const { x = 0, y = 0, width = 50, drawing = 0, overlay = null, z = 0, delay = 0, shake = 0 } = values;
  const [travels, covered, lifted] = [values.travels === 1, values.covered === 1, values.lifted === 1];
  const sprite = { frame: { x, y, width, height: 70 }, drawing, overlay };
  const cards = [{ id: 0, sprite, z, delayMillis: delay, travels, covered, lifted, shake }];
  const origin = values.origin === undefined ? null : { x: values.origin, y: 0, width: 50, height: 70 };
  const rest = { back: 99, slots: [], veil: null, panels: [], captions: [], controls: [], stops: [] };
  const pace = values.still ? 0 : 1;
  const millis = { glideMillis: 200 * pace, turnMillis: 100 * pace, shakeMillis: 120 * pace, holdMillis: 400 };
  const board = { deal: values.deal ?? 0, origin, cards, settleMillis: values.settle ?? 0, ...rest };
  table.show(board, { ...millis, shakeDistance: 6, slop: 10 }, now);
}

function valuesOf(table: CardTable): Record<string, unknown> {
  const { pose, isDrawn } = table.cards.get(0) ?? {};
  const looks = { ...pose?.sprite.frame, ...pose?.sprite, breadth: pose?.breadth, z: pose?.z };
  return { ...looks, aloft: pose?.isAloft, drawn: isDrawn, moving: table.isMoving };
}

const cases: { name: string; steps: Step[] }[] = JSON.parse(readFileSync(join(ROOT, "tests/poses.json"), "utf8"));

test("every pose of the shared table", () => {
  expect(cases.length).toBeGreaterThan(0);
  for (const { name, steps } of cases) {
    const table = new CardTable();
    for (const step of steps) {
      if (step.show) show(table, step.show, step.at);
      if (step.drag) table.drag(step.drag);
      table.advance(step.at);
      for (const [key, expected] of Object.entries(step.expect ?? {})) {
        expect(Number(valuesOf(table)[key]), `${name}: ${key} at ${step.at}`).toBeCloseTo(expected, 2);
      }
    }
  }
});
