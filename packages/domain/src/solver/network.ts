import { itemAt } from "./item-at.ts";
import type { Matrix, Problem } from "./problem.ts";

/** The ways into and out of one place, each indexed by the place at the other end. */
export type Roads = {
  distanceTo: Int32Array;
  distanceFrom: Int32Array;
  timeTo: Int32Array;
  timeFrom: Int32Array;
};

/** Holds each matrix by row and by column, so that pricing a stop's insertions reads adjacent memory. */
export function roadsOf({ distances, travelTimes }: Problem, place: number): Roads {
  return {
    distanceTo: new Int32Array(itemAt(distances, place)),
    distanceFrom: column(distances, place),
    timeTo: new Int32Array(itemAt(travelTimes, place)),
    timeFrom: column(travelTimes, place),
  };
}

function column(matrix: Matrix, place: number): Int32Array {
  return new Int32Array(matrix.map((row) => row[place] as number));
}
