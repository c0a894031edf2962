import type { Problem } from "./problem.ts";

// The search adds a few figures at a time, and is fast only while the sums fit 32 bits.
const largestFigure = 100_000_000;

/** Throws a RangeError that names the first part of the problem the solver cannot work with. */
export function checkProblem({ distances, travelTimes, stops, vehicles }: Problem): void {
  const lastPlace = distances.length - 1;
  for (const [name, matrix] of Object.entries({ distances, travelTimes })) {
    if (matrix.length !== distances.length || matrix.some((row) => row.length !== matrix.length)) {
      throw new RangeError(`${name} must be ${distances.length} by ${distances.length}`);
    }
    matrix.forEach((row, from) => {
      const to = row.findIndex((figure) => !isWhole(figure, largestFigure));
      if (to >= 0) check(`${name}[${from}]`, { [to]: row[to] }, largestFigure);
    });
  }
  stops.forEach(({ place, opens, closes, serviceTime, delivery, pickup, pinnedTo }, index) => {
    const name = `stops[${index}]`;
    check(name, { place }, lastPlace);
    check(name, { closes, serviceTime, delivery, pickup }, largestFigure);
    check(name, { opens }, closes);
    if (pinnedTo !== undefined) check(name, { pinnedTo }, vehicles.length - 1);
  });
  vehicles.forEach(({ startPlace, endPlace, shiftStart, shiftEnd, capacity, underway }, index) => {
    const name = `vehicles[${index}]`;
    check(name, { startPlace, endPlace }, lastPlace);
    check(name, { shiftStart, shiftEnd, capacity, ...underway }, largestFigure);
  });
}

function check(owner: string, figures: Record<string, number | undefined>, largest: number): void {
  for (const [name, figure] of Object.entries(figures)) {
    if (figure === undefined || !isWhole(figure, largest)) {
      throw new RangeError(`${owner}.${name} must be a whole number from 0 to ${largest}, not ${figure}`);
    }
  }
}

function isWhole(figure: number, largest: number): boolean {
  return Number.isInteger(figure) && figure >= 0 && figure <= largest;
}
