// The instances count in tenths, truncated (the DIMACS convention); the solver counts in whole numbers.
export const scale = 10;

/** Reads a VRPLIB instance with time windows, whose first node is the depot, as a problem for the solver. */
export function readInstance(text) {
  const header = (key) => text.match(new RegExp(`^${key}\\s*:\\s*(\\S+)`, "m"))?.[1];
  const required = (key) => Number(header(key) ?? fail(`${key} is missing`));
  const section = (name) => {
    const body = text.match(new RegExp(`^${name}([^A-Z]*)`, "m"))?.[1] ?? fail(`${name} is missing`);
    const lines = body.trim().split("\n");
    if (lines.length !== required("DIMENSION")) fail(`${name} does not have DIMENSION rows`);
    return lines.map((line) => line.trim().split(/\s+/).slice(1).map(Number));
  };

  const points = section("NODE_COORD_SECTION");
  const demands = section("DEMAND_SECTION");
  const [depot, ...customers] = section("TIME_WINDOW_SECTION");
  const serviceTime = Number(header("SERVICE_TIME") ?? 0) * scale;
  const distances = points.map(([x, y]) =>
    points.map(([toX, toY]) => Math.floor(scale * Math.sqrt((x - toX) ** 2 + (y - toY) ** 2))),
  );
  return {
    distances,
    travelTimes: distances,
    stops: customers.map(([opens, closes], index) => ({
      place: index + 1,
      opens: opens * scale,
      closes: closes * scale,
      serviceTime,
      delivery: demands[index + 1][0],
      pickup: 0,
    })),
    vehicles: Array(required("VEHICLES")).fill({
      startPlace: 0,
      endPlace: 0,
      shiftStart: depot[0] * scale,
      shiftEnd: depot[1] * scale,
      capacity: required("CAPACITY"),
    }),
  };
}

export function formatSolution({ routes, distance }) {
  const lines = routes
    .filter((route) => route.length > 0)
    .map((route, index) => `Route #${index + 1}: ${route.map((stop) => stop + 1).join(" ")}`);
  return [...lines, `Cost ${(distance / scale).toFixed(1)}`].join("\n");
}

function fail(cause) {
  throw new Error(`Not a VRPLIB instance with time windows: ${cause}`);
}
