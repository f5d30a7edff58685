// Where the arrow keys lead among the stops.

import type { TableStop } from "../../generated/boundary";

/** The stops of each place, in reading order. The foundations share a name, and are a place each. */
function places(stops: TableStop[]): TableStop[][] {
  const all: TableStop[][] = [];
  for (const stop of stops) {
    const last = all.at(-1);
    if (last?.[0]?.pile === stop.pile && stop.pile !== "f") last.push(stop);
    else all.push([stop]);
  }
  return all;
}

/** Left and right go round the places, to the top card of each. Up and down stay in one. */
export function neighbor(stops: TableStop[], from: TableStop, key: string): TableStop | undefined {
  const all = places(stops);
  const index = all.findIndex((place) => place.includes(from));
  const own = all[index] ?? [];
  const ways: Record<string, TableStop | undefined> = {
    ArrowLeft: all.at(index - 1)?.at(-1),
    ArrowRight: all[(index + 1) % all.length]?.at(-1),
    ArrowUp: own[own.indexOf(from) - 1] ?? from,
    ArrowDown: own[own.indexOf(from) + 1] ?? from,
    Home: all[0]?.at(-1),
    End: all.at(-1)?.at(-1),
  };
  return ways[key];
}
