import type { Location } from "@hamper/domain/areas/location";
import type { Roads } from "@hamper/domain/planner/roads";
import { itemAt } from "@hamper/domain/solver/item-at";
import * as v from "valibot";
import { askMapServer } from "../../customers/addresses/ask-map-server.ts";

/** OSRM takes 100 points a request: here, 50 to start from and 50 to go to. */
const blockSize = 50;
const allRequestsMs = 8000;

/** Null where no road joins two places. Two points on one stretch of road can come back a little below zero. */
const Figures = v.array(v.array(v.nullable(v.pipe(v.number(), v.toMinValue(0), v.maxValue(50_000_000)))));
const Table = v.object({ code: v.literal("Ok"), distances: Figures, durations: Figures });
type Table = v.InferOutput<typeof Table>;

/** Asks for both directions between every two places. A pair that has no road keeps its `estimate`. */
export async function osrmRoads(url: string, places: Location[], estimate: Roads): Promise<Roads> {
  const signal = AbortSignal.timeout(allRequestsMs);
  const blocks = Array.from({ length: Math.ceil(places.length / blockSize) }, (_, block) =>
    places.slice(block * blockSize, (block + 1) * blockSize),
  );
  const tables: Table[][] = [];
  for (const from of blocks)
    tables.push(await Promise.all(blocks.map((to) => fetchTable(url, from, to, signal))));

  const joined = (figure: "distances" | "durations", estimates: Roads["metres"]): number[][] =>
    estimates.map((row, from) =>
      row.map((estimated, to) => {
        const table = itemAt(itemAt(tables, Math.floor(from / blockSize)), Math.floor(to / blockSize));
        return Math.round(itemAt(itemAt(table[figure], from % blockSize), to % blockSize) ?? estimated);
      }),
    );
  return { metres: joined("distances", estimate.metres), seconds: joined("durations", estimate.seconds) };
}

function fetchTable(url: string, from: Location[], to: Location[], signal: AbortSignal): Promise<Table> {
  const points = [...from, ...to].map(({ lat, lng }) => `${lng.toFixed(6)},${lat.toFixed(6)}`).join(";");
  const sources = [...from.keys()].join(";");
  const destinations = to.map((_, index) => from.length + index).join(";");
  const query = `annotations=duration,distance&sources=${sources}&destinations=${destinations}`;
  return askMapServer(`${url.replace(/\/$/, "")}/table/v1/driving/${points}?${query}`, Table, signal);
}
