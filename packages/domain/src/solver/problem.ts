/**
 * Every figure is a whole number from 0 to 100,000,000, in units of the caller's choice, such as metres and
 * seconds since midnight. Places, stops and vehicles are known by their index.
 */
export type Problem = {
  distances: Matrix;
  travelTimes: Matrix;
  stops: readonly Stop[];
  vehicles: readonly Vehicle[];
  /** Routes to improve on. Taking one of their stops to another vehicle counts as `changeCost` more distance. */
  current?: { routes: readonly Route[]; changeCost: number };
};

/** Read as `matrix[from][to]`. It need not be symmetric, and a detour may beat the direct way. */
export type Matrix = readonly (readonly number[])[];

export type Stop = {
  place: number;
  /** Service starts between `opens` and `closes`, both included. An early vehicle waits. */
  opens: number;
  closes: number;
  serviceTime: number;
  /** Load that is on board from the start of the route to this stop. */
  delivery: number;
  /** Load that is on board from this stop to the end of the route. */
  pickup: number;
  /** The only vehicle that may serve this stop. */
  pinnedTo?: number;
  /** Its delivery is still at the depot, even if the vehicle that it is pinned to has left. */
  atDepot?: boolean;
};

export type Vehicle = {
  startPlace: number;
  endPlace: number;
  /** When it leaves `startPlace`. */
  shiftStart: number;
  /** When it must have reached `endPlace`. */
  shiftEnd: number;
  capacity: number;
  /** Set once it has left the depot: it carries what it has collected, and delivers only what is pinned to it. */
  underway?: { collected: number };
};

/** Stops in driving order. In a list of routes, the index is the vehicle. */
export type Route = readonly number[];

/** A vehicle that has left cannot deliver what it did not load. */
export function mayServe(vehicleIndex: number, vehicle: Vehicle, stop: Stop): boolean {
  if (stop.pinnedTo !== undefined) return stop.pinnedTo === vehicleIndex;
  return vehicle.underway === undefined || stop.delivery === 0;
}
