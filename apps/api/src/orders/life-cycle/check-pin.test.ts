import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { createLaundry } from "../../testing/laundry.ts";
import { orders } from "../records/tables.ts";

const inMarina = { street: "Marina Gate 1", area: "Dubai Marina", location: { lat: 25.0866, lng: 55.1472 } };
const inDeira = { ...inMarina, area: "Deira" };

async function bookAt(address) {
  const laundry = await createLaundry();
  const order = await laundry.book({ address }, laundry.integrator);
  const flagsAfter = async (action) => (await laundry.act(order, action)).flags;
  return { laundry, order, flagsAfter, edit: (address) => flagsAfter({ action: "edit", address }) };
}

test("correcting only the area flags the old pin, until it is moved or cleared", async () => {
  const { order, edit } = await bookAt(inMarina);
  expect(order.flags).toEqual([]);

  expect(await edit(inDeira)).toEqual(["pin_far"]);
  expect(await edit({ ...inDeira, location: { lat: 25.27, lng: 55.31 } })).toEqual([]);
  expect(await edit(inDeira)).toEqual(["pin_far"]);
  expect(await edit({ ...inDeira, location: null })).toEqual([]);
});

test("a far pin is flagged at booking, and not again once the office has vouched for it", async () => {
  const { order, flagsAfter, edit } = await bookAt(inDeira);
  expect(order.flags).toEqual(["pin_far"]);

  expect(await flagsAfter({ action: "clear_flag", flag: "pin_far" })).toEqual([]);
  expect(await edit({ ...inDeira, details: "Flat 4" })).toEqual([]);
});

test("the flag goes when the order is cancelled, and returns when that is taken back", async () => {
  const { flagsAfter } = await bookAt(inDeira);
  expect(await flagsAfter({ action: "cancel", note: "Wrong order" })).toEqual([]);
  expect(await flagsAfter({ action: "take_back" })).toEqual(["pin_far"]);
});

test("an order that was stored with a far pin is not flagged by being read or moved", async () => {
  const { laundry, order, flagsAfter } = await bookAt(inDeira);
  await laundry.installation.db.update(orders).set({ flags: [] }).where(eq(orders.id, order.id));

  expect(await laundry.read(order)).toMatchObject({ flags: [], version: order.version });
  expect(await flagsAfter("accept")).toEqual([]);
});
