import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { tidyUp } from "../../edge/housekeeping/tidy-up.ts";
import { tablesInBackupWith } from "../../testing/backup-text.ts";
import { booking } from "../../testing/bookings.ts";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";

const iPhone = { "user-agent": "Mozilla/5.0 (iPhone) Mobile/15E148" };
const flyer = { utm_source: "Flyer" };

async function counting() {
  const laundry = await createLaundry();
  const count = (news, { by = laundry.newCustomer(), headers = iPhone } = {}) =>
    by.post("/api/funnel/progress", { flow: "seven-step", language: "en", ...news }, headers);
  const read = (query = "") => dataOf(laundry.owner.get(`/api/reports/funnel?${query}`));
  const steps = async (query, flow = 0) =>
    (await read(query)).flows[flow].steps.map(({ reached }) => reached);
  return { laundry, count, read, steps };
}

test("steps add up by flow, language, device and source, and a saved order is the last, once", async () => {
  const { laundry, count, read, steps } = await counting();
  await Promise.all([1, 2, 3].map(() => count({ step: 1, attribution: flyer })));
  await count({ after: 1, step: 6, attribution: flyer });
  await count({ step: 2, language: "ar" }, { headers: {} });
  await count({ step: 3, flow: "five-step" });
  const body = booking({ attribution: flyer, visit: { obstacles: [] } });
  const headers = { ...iPhone, "idempotency-key": randomUUID() };
  await Promise.all([1, 2].map(() => dataOf(laundry.customer.post("/api/orders", body, headers))));

  expect(await steps()).toEqual([4, 2, 1, 1, 1, 1, 1]);
  expect(await steps("", 1)).toEqual([1, 1, 1, 0, 0, 0, 0]);
  expect(await steps("source=flyer&device=phone")).toEqual([3, 1, 1, 1, 1, 1, 1]);
  expect(await steps("language=ar&device=computer")).toEqual([1, 1, 0, 0, 0, 0, 0]);
  expect(await read("flow=seven-step")).toMatchObject({
    totals: { started: 4, booked: 1 },
    devices: [
      { name: "phone", started: 3, booked: 1 },
      { name: "computer", started: 1, booked: 0 },
    ],
  });
  expect((await laundry.owner.get("/api/reports/funnel.csv?source=flyer")).text.split("\r\n")[1]).toBe(
    "flyer,seven-step,en,phone,3,1,1,1,1,1,1,0,0,0,0,0,0,0",
  );
  expect((await (await counting()).read()).totals.started).toBe(0);
});

test("staff, robots, practice, and orders that no visit made count in no step", async () => {
  const { laundry, count, steps } = await counting();
  const visit = { obstacles: [] };
  await count({ step: 1 });
  await dataOf(count({ step: 1 }, { by: laundry.owner }));
  await dataOf(count({ step: 1 }, { headers: { "user-agent": "Mozilla/5.0 (compatible; Googlebot/2.1)" } }));
  await laundry.book({ visit, practice: true }, laundry.owner);
  await laundry.book({ visit }, laundry.integrator);
  await laundry.book({ attribution: flyer });

  expect(await steps()).toEqual([1, 0, 0, 0, 0, 0, 0]);
});

test("whoever meets an obstacle and still books has not left", async () => {
  const { laundry, count, read } = await counting();
  for (const obstacle of ["code_failed", "code_failed", "no_slot"]) await count({ obstacle });
  await laundry.book({ visit: { obstacles: ["code_failed", "code_failed"] } });

  expect((await read()).reasons.filter(({ met }) => met > 0)).toEqual([
    { reason: "no_slot", met: 1, left: 1 },
    { reason: "code_failed", met: 2, left: 1 },
  ]);
});

test("a save whose answer alone was lost is no reason for leaving", async () => {
  const { laundry, count, read } = await counting();
  const [saved, unsaved] = [randomUUID(), randomUUID()];
  await dataOf(laundry.customer.post("/api/orders", booking(), { "idempotency-key": saved }));
  for (const triedKey of [saved, unsaved]) await dataOf(count({ obstacle: "save_failed", triedKey }));

  expect((await read()).reasons).toContainEqual({ reason: "save_failed", met: 1, left: 1 });
});

test("a visit that changes language takes its counts along, and only those that were made", async () => {
  const { count, read, steps } = await counting();
  await count({ step: 1 });
  await count({ step: 2, obstacle: "no_slot" });
  const toArabic = { language: "ar", after: 2, step: 2, switched: { from: "en", obstacles: ["no_slot"] } };
  for (const news of [toArabic, toArabic]) await dataOf(count(news));

  expect(await steps("language=en")).toEqual([1, 0, 0, 0, 0, 0, 0]);
  expect(await steps("language=ar")).toEqual([1, 1, 0, 0, 0, 0, 0]);
  expect((await read("language=ar")).reasons).toContainEqual({ reason: "no_slot", met: 1, left: 1 });
});

test("only a listed area that is switched off counts as asked for", async () => {
  const { laundry, read } = await counting();
  const areas = await dataOf(laundry.customer.get("/api/areas"));
  const [mirdif, deira] = ["Mirdif", "Deira"].map((name) => areas.find((area) => area.name === name).id);
  await dataOf(laundry.owner.patch("/api/areas", { served: { [mirdif]: false } }));
  for (const areaId of [mirdif, mirdif, deira, "Villa Quillon"])
    await dataOf(laundry.customer.post("/api/funnel/unserved-areas", { areaId }));

  expect((await read()).areas).toEqual([{ id: mirdif, name: "Mirdif, Dubai", asked: 2, served: false }]);
  expect(await tablesInBackupWith(laundry.app, laundry.owner, "Quillon")).toEqual([]);
  expect(await tablesInBackupWith(laundry.app, laundry.owner, mirdif)).toContain("unserved_asks");
});

test("revenue by source is the overview's, on the day of delivery and less refunds", async () => {
  const { laundry, read } = await counting();
  const tagged = await laundry.book({ attribution: flyer });
  const phoned = await laundry.book({}, laundry.owner);
  const practice = await laundry.book({ practice: true }, laundry.owner);
  await laundry.book({ attribution: { ttclid: "x" } });
  laundry.clock.set("2027-01-14 10:00");
  for (const order of [tagged, phoned, practice]) await laundry.advance(order, "delivered");
  const pay = (path, amountFils) =>
    dataOf(
      laundry.owner.post(`/api/orders/${phoned.id}/${path}`, {
        key: randomUUID(),
        method: "cash",
        amountFils,
        note: "Stain",
      }),
    );
  await pay("payments", 6900);
  await pay("refunds", 900);

  expect((await read()).sources).toMatchObject([
    { name: "flyer", delivered: 1, revenueFils: 6900 },
    { name: "office", delivered: 1, revenueFils: 6000 },
  ]);
  expect((await dataOf(laundry.owner.get("/api/overview"))).current.totals.revenueFils).toBe(12_900);
  expect((await read("to=2027-01-13")).sources).toEqual([]);
});

test("a day keeps fifty sources apart, however many arrive at once, and the rest as other", async () => {
  const { count, read } = await counting();
  const from = (utm_source) => dataOf(count({ step: 1, attribution: { utm_source } }));
  await from("flyer");
  await Promise.all(Array.from({ length: 55 }, (_, index) => from(`made-up-${index}`)));
  await from("flyer");
  await from("");

  const { sources } = await read();
  expect(sources).toHaveLength(52);
  expect(Object.fromEntries(sources.map(({ name, started }) => [name, started]))).toMatchObject({
    flyer: 2,
    other: 6,
    direct: 1,
  });
});

test("a visitor who counts too often is stopped, and can still book", async () => {
  const { laundry, count, read } = await counting();
  const by = laundry.customer;
  for (let sent = 0; sent < 60; sent++) await dataOf(count({ step: 1 }, { by }));

  expect((await count({ step: 1 }, { by })).status).toBe(429);
  expect((await by.post("/api/orders", booking())).status).toBe(201);
  expect((await read()).totals.started).toBe(60);
});

test("days are Dubai's, and are forgotten after two years", async () => {
  const { laundry, count } = await counting();
  const startedOn = async (day) =>
    (await dataOf(laundry.integrator.get(`/api/reports/funnel?from=${day}&to=${day}`))).totals.started;
  for (const at of ["2020-03-01 23:59", "2020-03-02 00:00"]) {
    laundry.clock.set(at);
    await count({ step: 1 });
  }
  expect([await startedOn("2020-03-01"), await startedOn("2020-03-02")]).toEqual([1, 1]);

  await tidyUp.run({ ...laundry.installation, now: () => new Date("2022-03-03T08:00Z") });

  expect([await startedOn("2020-03-01"), await startedOn("2020-03-02")]).toEqual([0, 1]);
});
