// The scenario that the Rust, Kotlin and Swift tests run too.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { ROOT } from "../tools/paths";
import type { Player } from "../tools/player";

type Touch = { card?: string; pile: string; to?: string };
type Step = {
  choose?: string;
  submit?: string;
  tap?: Touch;
  drag?: Touch;
  resize?: [number, number];
  reopen?: true;
  expect?: object;
};

export type ScenarioPlayer = Pick<
  Player,
  "choose" | "submit" | "tap" | "drag" | "where" | "position" | "reload" | "resize"
>;

export async function playScenario(player: ScenarioPlayer) {
  const { width, height, steps } = JSON.parse(readFileSync(join(ROOT, "tests/scenario.json"), "utf8"));
  const point = async ({ card, pile }: Touch) => {
    const column = (await player.position()).columns[Number(pile) - 1] ?? [];
    return player.where(pile, card ? column.length - column.lastIndexOf(card) : 1);
  };
  await player.resize(width, height);
  for (const [index, step] of (steps as Step[]).entries()) {
    if (step.choose) await player.choose(step.choose);
    else if (step.submit) await player.submit(step.submit);
    else if (step.tap) await player.tap(await point(step.tap));
    else if (step.drag) await player.drag(await point(step.drag), await player.where(step.drag.to ?? ""));
    else if (step.resize) await player.resize(...step.resize);
    else if (step.reopen) await player.reload();
    else expect(await player.position(), `step ${index}`).toEqual(step.expect);
  }
}
