import { expect, test } from "vitest";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { holderOf } from "../../testing/order-link.ts";
import { bookOccurrences } from "./book-occurrences.ts";

/** Its first pickup is on Tuesday 12 January at 10:00. */
async function recurring({ frequency = "weekly", settings, unverified } = {}) {
  const laundry = await createLaundry({ settings });
  const first = await laundry.book({ frequency }, unverified ? undefined : laundry.owner);
  const runOn = (date) => {
    laundry.clock.set(`${date} 00:05`);
    return bookOccurrences.run(laundry.installation);
  };
  const later = async () =>
    (await laundry.orders()).filter((order) => order.id !== first.id && order.frequency !== "once").reverse();
  const dates = async () => (await later()).map((order) => `${order.pickup_date} ${order.stage}`);
  return { laundry, first, runOn, later, dates, link: holderOf(laundry, first) };
}

test("two runs at once and a third book one occurrence, and a cancelled one is not booked again", async () => {
  const { laundry, runOn, later, dates } = await recurring();
  await runOn("2027-01-11");
  expect(await dates()).toEqual([]);

  await Promise.all([runOn("2027-01-12"), runOn("2027-01-12")]);
  await runOn("2027-01-12");
  expect(await dates()).toEqual(["2027-01-19 new"]);

  await laundry.act((await later())[0], { action: "cancel", note: "Away" });
  await runOn("2027-01-13");
  expect(await dates()).toEqual(["2027-01-19 cancelled"]);
});

test("an occurrence has today's rates and the corrected address, at the times first booked", async () => {
  const { laundry, first, runOn, later } = await recurring({ frequency: "every-two-weeks" });
  await laundry.act(first, { action: "edit", address: { street: "Marina Gate 2" } });
  await laundry.act(first, {
    action: "reschedule",
    pickupDetails: { date: "Tomorrow", time: "15:00" },
    note: "Once",
  });
  const dearer = { priceFils: 9600, turnaroundDays: 1 };
  await dataOf(
    laundry.owner.patch("/api/settings/services/wash-fold", {
      terms: { "seven-step": dearer, "five-step": dearer },
    }),
  );

  await runOn("2027-01-19");

  expect(await later()).toMatchObject([
    {
      pickup_date: "2027-01-26",
      pickup_time: "10:00-11:00",
      delivery_date: "2027-01-28",
      delivery_option: "reception",
      address: { street: "Marina Gate 2" },
      total_amount: 100,
      flags: [],
    },
  ]);
});

test("one that meets a closed or a full slot is booked and flagged", async () => {
  const { laundry, runOn, later } = await recurring({
    settings: { stopsPerHour: 1, closedDates: ["2027-01-19"] },
  });
  await laundry.book({ pickupDetails: { date: "2027-01-26" } });

  for (const date of ["2027-01-12", "2027-01-19", "2027-01-26"]) await runOn(date);

  expect((await later()).map(({ flags }) => flags)).toEqual([
    ["needs_rescheduling"],
    ["needs_rescheduling"],
    [],
  ]);
});

test("an unverified order starts its series only when the office accepts it", async () => {
  const { laundry, first, runOn, dates } = await recurring({ unverified: true });
  await runOn("2027-01-12");
  expect(await dates()).toEqual([]);

  await laundry.act(first, "accept");
  await runOn("2027-01-12");

  expect(await dates()).toEqual(["2027-01-19 new"]);
});

test("rejecting the first order ends the series", async () => {
  const { laundry, first, runOn, dates } = await recurring();

  await laundry.act(first, { action: "reject", note: "Too far" });
  await runOn("2027-01-12");

  expect(await dates()).toEqual([]);
});

test("a skipped day is cancelled if booked and passed over if not, and the series goes on", async () => {
  const { link, runOn, dates } = await recurring();
  await runOn("2027-01-12");

  for (const date of ["2027-01-19", "2027-01-26", "2027-02-02"])
    await dataOf(link.post("/series/skip", { date }));
  await dataOf(link.post("/series/skip", { date: "2027-02-02", skipped: false }));
  expect((await link.post("/series/skip", { date: "2027-01-27" })).status).toBe(409);
  for (const date of ["2027-01-19", "2027-01-26"]) await runOn(date);

  expect(await dates()).toEqual(["2027-01-19 cancelled", "2027-02-02 new"]);
});

test("stopping cancels what follows, keeps this order, and is not for another laundry to do", async () => {
  const { laundry, first, link, runOn, dates } = await recurring();
  const rival = await createLaundry();
  await runOn("2027-01-12");
  expect((await rival.owner.post(`/api/orders/${first.id}/series/stop`, {})).status).toBe(404);

  expect((await link.post("/series/stop")).data).toMatchObject({ status: "stopped", upcoming: [] });
  await runOn("2027-01-19");

  expect(await dates()).toEqual(["2027-01-19 cancelled"]);
  expect((await laundry.read(first)).stage).toBe("new");
});

test("after weeks switched off, only days still to come are booked", async () => {
  const { runOn, dates } = await recurring();

  await runOn("2027-02-04");

  expect(await dates()).toEqual(["2027-02-09 new"]);
});

test.each(["hidden", "removed"])("a service that is %s repeats at its last price, flagged", async (how) => {
  const { laundry, runOn, later } = await recurring();
  const { services: all } = await dataOf(laundry.owner.get("/api/settings"));
  const [washFold, ...others] = all;
  const services = how === "hidden" ? [{ ...washFold, hidden: true }, ...others] : others;
  await dataOf(laundry.owner.patch("/api/settings", { services }));

  await runOn("2027-01-12");
  await runOn("2027-01-19");

  const flagged = { total_amount: 69, flags: ["no_longer_offered"] };
  expect(await later()).toMatchObject([flagged, flagged]);
});
