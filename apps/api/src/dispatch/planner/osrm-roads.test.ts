import { once } from "node:events";
import { createServer } from "node:http";
import { straightRoads } from "@hamper/domain/planner/roads";
import { figuresOf, timeRoutes } from "@hamper/domain/planner/time-routes";
import { eq } from "drizzle-orm";
import { expect, onTestFinished, test } from "vitest";
import { serviceReports } from "../../identity/service-reports/tables.ts";
import { dataOf } from "../../testing/client.ts";
import { createFleet, routesOf } from "../../testing/planning.ts";
import { measureRoutes } from "./measure-routes.ts";
import { osrmRoads } from "./osrm-roads.ts";

/** A stand-in for OSRM's table service, on roads where going south takes twice as long as going north. */
async function startOsrm(answerInstead) {
  const server = createServer((request, response) => {
    if (answerInstead) return answerInstead(response);
    const { pathname, searchParams } = new URL(request.url, "http://localhost");
    const latitudes = pathname
      .replace("/table/v1/driving/", "")
      .split(";")
      .map((point) => Number(point.split(",")[1]));
    if (latitudes.length > 100) return response.writeHead(400).end('{"code":"TooBig"}');
    const [sources, destinations] = ["sources", "destinations"].map((name) =>
      searchParams
        .get(name)
        .split(";")
        .map((index) => latitudes[index]),
    );
    const table = (figure) =>
      sources.map((from) => destinations.map((to) => (to === island ? null : figure((to - from) * 100))));
    response.end(
      JSON.stringify({
        code: "Ok",
        distances: table((steps) => Math.abs(steps) * 1000),
        durations: table((steps) => (steps > 0 ? steps * 60 : steps * -120)),
      }),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => new Promise((resolve) => server.close(resolve).closeAllConnections()));
  return `http://127.0.0.1:${server.address().port}`;
}

const reportsOf = ({ id, installation }) =>
  installation.db.select().from(serviceReports).where(eq(serviceReports.partnerId, id));

const island = 25.07;

test("130 places are fetched 100 at a time, each way, and one with no road keeps its estimate", async () => {
  const places = Array.from({ length: 130 }, (_, step) => ({ lat: 25 + step / 100, lng: 55 }));
  const estimate = straightRoads(places, { detourFactor: 1, speedKmh: 60 });

  const { metres, seconds } = await osrmRoads(await startOsrm(), places, estimate);

  expect([seconds[3][129], seconds[129][3], seconds[60][49], seconds[77][77]]).toEqual([
    7560, 15_120, 1320, 0,
  ]);
  expect([metres[129][3], metres[0][7]]).toEqual([126_000, 7784]);
});

const minutesOf = (plan) =>
  timeRoutes(plan).flatMap(({ stops }) => stops.map(({ minute }) => minute - 9 * 60));
const morning = { time: "09:00-12:00" };

test("a plan uses road times when there is a server, and keeps them once applied", async () => {
  const fleet = await createFleet({ env: { OSRM_URL: `${await startOsrm()}/` } });
  await fleet.acceptAt(5, { time: "09:00-10:00" });
  await fleet.acceptAt(65, { time: "10:00-11:00" });

  const proposal = await fleet.propose();
  await dataOf(fleet.apply(proposal));

  expect([proposal.roadSource, minutesOf(proposal), minutesOf(await fleet.plan())]).toEqual([
    "osrm",
    [0, 67],
    [0, 67],
  ]);
});

test("a route made by hand is timed in straight lines at once, and by road a moment later", async () => {
  const fleet = await createFleet({ env: { OSRM_URL: await startOsrm() } });
  await fleet.arrange([[await fleet.acceptAt(15, morning), await fleet.acceptAt(5, morning)]]);
  expect(minutesOf(await fleet.plan())).toEqual([0, 34]);

  await measureRoutes.run(fleet.installation, { partnerId: fleet.id, date: "2027-01-12" });

  expect(minutesOf(await fleet.plan())).toEqual([0, 27]);
});

test("a figure below zero counts as zero, and the rest of the table is used", async () => {
  const table = '{"code":"Ok","distances":[[0,-0.3],[5200.4,0]],"durations":[[0,-1.2],[610,0]]}';
  const fleet = await createFleet({ env: { OSRM_URL: await startOsrm((response) => response.end(table)) } });
  await fleet.acceptAt(5);

  const { roadSource, day } = await fleet.propose();

  expect([roadSource, day.stops[0].approach]).toEqual(["osrm", { from: null, metres: 0, seconds: 0 }]);
  expect(await reportsOf(fleet)).toMatchObject([{ service: "roads", failing: false }]);
});

test.each([
  ["is down", "unreachable", (response) => response.writeHead(502).end("<h1>Bad Gateway</h1>")],
  ["hangs up", "unreachable", (response) => response.destroy()],
  ["refuses", "bad_answer", (response) => response.writeHead(400).end('{"code":"NoTable"}')],
  [
    "answers with too little",
    "bad_answer",
    (response) => response.end('{"code":"Ok","distances":[[0],[0]],"durations":[[0],[0]]}'),
  ],
])("when the road server %s, the plan uses straight lines and says so", async (_, trouble, answer) => {
  const fleet = await createFleet({ env: { OSRM_URL: await startOsrm(answer) } });
  const order = await fleet.acceptAt(5);

  const proposal = await fleet.propose();

  expect([proposal.roadSource, figuresOf(timeRoutes(proposal)).metres]).toEqual(["fallback", 2 * 7784]);
  expect(Object.values(routesOf(proposal)).flat()).toEqual([order.ref_no]);
  expect(await reportsOf(fleet)).toMatchObject([{ service: "roads", failing: true, trouble }]);
});
