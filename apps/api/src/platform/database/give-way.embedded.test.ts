import { sql } from "drizzle-orm";
import { expect, onTestFinished, test } from "vitest";
import { listen } from "../../server.ts";
import { booking } from "../../testing/bookings.ts";
import { callerOf } from "../../testing/command.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { oldTickets, switchingLaundry } from "../../testing/switching.ts";

/** A booking over the network, which only the event loop can let in. */
async function bookFromOutside(laundry) {
  await listen(laundry.app, laundry.installation);
  onTestFinished(() => laundry.app.close());
  return () => callerOf(laundry.installation.config, laundry.key)("POST", "/api/orders", booking());
}

test.each([
  ["statements", (db) => db.execute(sql`select pg_sleep(0.01)`)],
  ["transactions", (db) => db.transaction((tx) => tx.execute(sql`select pg_sleep(0.01)`))],
])("a booking is answered in the middle of a long loop of %s", async (_, step) => {
  const laundry = await createLaundry();
  const book = await bookFromOutside(laundry);
  const events = [];

  const booked = book().then(({ status }) => events.push(status));
  for (let steps = 0; steps < 1000 && events.length === 0; steps++) await step(laundry.installation.db);
  events.push("the loop ends");
  await booked;

  expect(events).toEqual([201, "the loop ends"]);
});

test("a booking is saved between two stops of one Auto-assign", async () => {
  const laundry = await createLaundry();
  await laundry.hire("technician");
  const book = await bookFromOutside(laundry);
  await book();
  const targets = [];
  while (targets.length < 25) {
    const { id, version } = await laundry.act(await laundry.book({}, laundry.integrator), "accept");
    targets.push({ id, version, leg: "pickup" });
  }

  // The booking leaves as the first stop is announced.
  const heard = [];
  const bookings = [];
  const stopListening = await laundry.installation.listen("hamper_live", (payload) => {
    const { orderId } = JSON.parse(payload);
    if (orderId && heard.push(orderId) === 1) bookings.push(book());
  });
  await laundry.owner.post("/api/bulk-actions", { action: "assign", targets });
  const [{ data: order }] = await Promise.all(bookings);
  await stopListening();

  expect(heard[0]).toBe(targets[0].id);
  expect(heard.slice(0, heard.indexOf(targets[24].id))).toContain(order.id);
});

test("a booking is saved between two orders of one import", async () => {
  const laundry = await switchingLaundry();
  const book = await bookFromOutside(laundry);
  await book();

  // The booking leaves as the first order is announced.
  const bookings = [];
  const stopListening = await laundry.installation.listen("hamper_live", () => {
    if (bookings.length === 0) bookings.push(book());
  });
  await laundry.importCsv(oldTickets(60));
  const [{ data: order }] = await Promise.all(bookings);
  await stopListening();

  // H-1001 came before the import, so H-1062 is the last of them all.
  expect(order.refNo).toMatch(/^H-10[0-5]\d$/);
  expect(await laundry.orders()).toHaveLength(62);
});
