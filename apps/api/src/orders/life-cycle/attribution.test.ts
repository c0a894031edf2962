import { randomUUID } from "node:crypto";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { tablesInBackupWith } from "../../testing/backup-text.ts";
import { booking } from "../../testing/bookings.ts";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { bookOccurrences } from "../series/book-occurrences.ts";

const advert = { utm_medium: "cpc", utm_campaign: "=1+1", utm_term: "wash-quillon", gclid: "CjClick" };

test("an order keeps its tags and the hosts that sent it, for the office and its export", async () => {
  const laundry = await createLaundry();
  const sent = {
    ...advert,
    referrer: "https://www.google.ae/search?q=sam",
    site: "laundry.ae",
    phone: "050",
  };
  const order = await laundry.book({ attribution: sent });

  expect((await laundry.read(order)).attribution).toEqual({
    ...advert,
    referrer: "google.ae",
    site: "laundry.ae",
  });
  const { text } = await laundry.owner.get("/api/orders/export.csv");
  expect(Papa.parse(text, { header: true }).data[0]).toMatchObject({
    Source: "google",
    Campaign: "'=1+1",
    "Referring site": "google.ae",
    "Click ids": "gclid=CjClick",
  });
});

test("an order with no tags goes by who placed it, and a key's own tags count", async () => {
  const laundry = await createLaundry();
  const booked = [
    await laundry.book(),
    await laundry.book({}, laundry.owner),
    await laundry.book({}, laundry.integrator),
    await laundry.book({ attribution: { utmSource: "Careem" } }, laundry.integrator),
  ];
  expect(booked.map((order) => order.traffic_source)).toEqual(["direct", "office", "api", "careem"]);
});

test("no tag, however long or broken, refuses a booking", async () => {
  const laundry = await createLaundry();
  const broken = { utm_source: `${"x".repeat(99)}😀${"x".repeat(9000)}`, utm_medium: "a\0b", gclid: {} };

  const order = await laundry.book({ attribution: broken, visit: "yes" });
  expect(order.attribution).toEqual({ utm_source: "x".repeat(99), utm_medium: "a b" });
  for (const attribution of ["flyer", 7, null, []])
    expect((await laundry.book({ attribution })).attribution).toBeNull();
});

test("a retry with other tags, or none, is the same order with the first", async () => {
  const laundry = await createLaundry();
  const headers = { "idempotency-key": randomUUID() };
  const send = (origin) => dataOf(laundry.customer.post("/api/orders", booking(origin), headers));

  const { id } = await send({ attribution: { utm_source: "flyer" }, visit: { obstacles: [] } });
  await send({ attribution: { utm_source: "tiktok" }, visit: { obstacles: ["save_failed"] } });
  await send({});

  expect(await laundry.orders()).toMatchObject([{ id, traffic_source: "flyer" }]);
});

test("a series' later orders keep its source and campaign, but not its click", async () => {
  const laundry = await createLaundry();
  const first = await laundry.book({ frequency: "weekly", attribution: advert, visit: { obstacles: [] } });
  await laundry.act(first, "accept");
  laundry.clock.set("2027-01-12 00:05");
  await bookOccurrences.run(laundry.installation);

  const [later] = await laundry.orders();
  expect(later).toMatchObject({ pickup_date: "2027-01-19", traffic_source: "google" });
  expect(later.attribution).toEqual({ utm_medium: "cpc", utm_campaign: "=1+1" });
  expect((await dataOf(laundry.owner.get("/api/reports/funnel"))).totals.booked).toBe(1);
});

test("a customer's export has their tags, and erasing them leaves only the source and campaign", async () => {
  const laundry = await createLaundry();
  const order = await laundry.advance(await laundry.book({ attribution: advert }), "delivered");
  const { id } = await dataOf(laundry.owner.post("/api/privacy/search", { phone: order.customer_phone }));
  const tablesWith = (text) => tablesInBackupWith(laundry.app, laundry.owner, text);
  expect(JSON.parse((await laundry.owner.get(`/api/privacy/${id}/export.json`)).text).orders).toMatchObject([
    { attribution: advert },
  ]);
  expect(await tablesWith("CjClick")).toEqual(["orders"]);

  await dataOf(laundry.owner.post(`/api/privacy/${id}/erase`, {}));

  expect([...(await tablesWith("CjClick")), ...(await tablesWith("wash-quillon"))]).toEqual([]);
  expect(await laundry.read(order)).toMatchObject({
    traffic_source: "google",
    attribution: { utm_medium: "cpc" },
  });
});
