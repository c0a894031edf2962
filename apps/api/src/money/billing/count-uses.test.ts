import { expect, test } from "vitest";
import { foldCounts } from "../../platform/counts/running-counts.ts";
import { billingLaundry } from "../../testing/billing.ts";
import { dataOf } from "../../testing/client.ts";
import { forgetOldUses, recentUses } from "./count-uses.ts";

const one = (name) => ({ id: `item:${name}`, quantity: 1 });
const byId = (uses) => Object.fromEntries(uses.map(({ id, bills }) => [id, bills]));
const usesOf = async ({ owner }) => byId(await dataOf(owner.get("/api/rate-uses")));

test("a rate counts once for each bill that it stands on, in its own laundry", async () => {
  const [laundry, other] = [await billingLaundry(), await billingLaundry()];
  const rug = { name: "Rug", priceFils: 3000, quantity: 1 };
  await laundry.orderAt("ready", {
    items: [{ id: "item:shirt", quantity: 30 }, one("shirt"), one("suit"), rug],
  });
  await laundry.orderAt("delivered", { items: [one("suit")] });
  await foldCounts.run(laundry.installation);

  expect(await usesOf(laundry)).toEqual({ "item:shirt": 1, "item:suit": 2 });
  expect(await usesOf(other)).toEqual({});
});

test("a line that is corrected or taken back stops counting", async () => {
  const laundry = await billingLaundry();
  const order = await laundry.orderAt("picked_up", { items: [one("shirt")] });

  await laundry.act(order, { action: "itemise", items: [one("suit")] });
  expect(await usesOf(laundry)).toEqual({ "item:suit": 1 });

  await laundry.act(order, { action: "take_back", note: "Wrong bag" });
  expect(await usesOf(laundry)).toEqual({ "item:shirt": 1 });
});

test("neither a practice order nor a customer's own count counts", async () => {
  const laundry = await billingLaundry();
  await laundry.orderAt("ready", { practice: true, items: [one("suit")] });
  const order = await laundry.advance(await laundry.book({ items: [one("shirt")] }), "picked_up");
  expect(await usesOf(laundry)).toEqual({});

  await laundry.act(order, { action: "itemise", items: [one("shirt")] });
  expect(await usesOf(laundry)).toEqual({ "item:shirt": 1 });
});

test("January's bills count until the end of March, and are then forgotten", async () => {
  const laundry = await billingLaundry();
  const { db } = laundry.installation;
  const usesAt = async (instant) => byId(await recentUses(db, laundry.id, new Date(instant)));
  await laundry.orderAt("ready", { items: [one("shirt")] });

  await forgetOldUses(db, new Date("2027-03-31T19:59Z"));
  expect(await usesAt("2027-03-31T19:59Z")).toEqual({ "item:shirt": 1 });
  expect(await usesAt("2027-03-31T20:00Z")).toEqual({});

  await forgetOldUses(db, new Date("2027-03-31T20:00Z"));
  expect(await usesAt("2027-01-31T12:00Z")).toEqual({});
  expect((await dataOf(laundry.integrator.get("/api/orders/counts"))).total).toBe(1);
});
