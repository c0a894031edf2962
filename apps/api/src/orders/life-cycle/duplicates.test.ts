import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { booking } from "../../testing/bookings.ts";
import { dataOf } from "../../testing/client.ts";
import { atTheCodeStep } from "../../testing/code-step.ts";
import { createLaundry } from "../../testing/laundry.ts";

const unaware = { separate: undefined };

async function verifiedCustomer(options) {
  const world = await atTheCodeStep(options);
  const proof = async () => {
    await dataOf(world.send());
    return { ...unaware, ...(await dataOf(world.check())) };
  };
  return { ...world, proof };
}

test("a verified phone that has just booked these slots is shown that order, even if it fills them", async () => {
  const { laundry, proof, book } = await verifiedCustomer({ settings: { stopsPerHour: 1 } });
  const first = await dataOf(book({ ...(await proof()), frequency: "weekly" }));
  const again = { ...(await proof()), separate: false, flow: "five-step", tip: 10 };

  const lost = await dataOf(book(again));

  expect(first.alreadyBooked).toBeUndefined();
  expect(lost).toEqual({ ...first, alreadyBooked: true });
  expect(await dataOf(book(again))).toEqual(lost);
  expect(await laundry.orders()).toMatchObject([{ id: first.id, flags: [] }]);
});

test("of two at once from a verified phone, one is saved and both are shown it", async () => {
  const { laundry, proof, book } = await verifiedCustomer();
  const proofs = [await proof(), await proof()];

  const [one, other] = await Promise.all(proofs.map((each) => dataOf(book(each))));

  expect(one.id).toBe(other.id);
  expect(await laundry.orders()).toHaveLength(1);
});

test.each([
  ["another pickup", () => ({ pickupDetails: { time: "11:00-12:00" } })],
  ["another delivery", () => ({ deliveryDetails: { date: "+3 days" } })],
  ["a booking that says it is separate", () => ({ separate: true })],
  ["one made over an hour later", (laundry) => void laundry.clock.advance({ minutes: 61 })],
  [
    "one after a cancellation",
    async (laundry, first) => void (await laundry.act(first, { action: "cancel", note: "Asked to" })),
  ],
])("%s is a new order, and is not flagged", async (_title, differ) => {
  const { laundry, proof, book } = await verifiedCustomer();
  const first = await dataOf(book(await proof()));
  const change = await differ(laundry, first);

  const second = await dataOf(book({ ...(await proof()), ...change }));

  expect(second.id).not.toBe(first.id);
  expect((await laundry.read(second)).flags).toEqual([]);
});

test.each([
  ["services", { selectedServices: [{ id: "ironing" }] }],
  ["address", { address: { street: "The office", area: "Dubai Marina" } }],
  ["frequency", { frequency: "weekly" }],
  ["comments", { comments: "The second bag" }],
])("a form that knows nothing of repeats does not lose a booking with other %s", async (_part, change) => {
  const { laundry, phoneNumber, proof, book } = await verifiedCustomer();
  const first = await dataOf(book(await proof()));
  const customerDetails = { phoneNumber, comments: change.comments };

  const second = await dataOf(book({ ...(await proof()), ...change, customerDetails }));

  expect(second.id).not.toBe(first.id);
  expect(second.flags).not.toContain("possible_duplicate");
  expect((await laundry.read(second)).flags).toContain("possible_duplicate");
});

test.each([
  ["it filled them", { settings: { stopsPerHour: 1 } }, "Tomorrow"],
  ["they are now too soon", { at: "2027-01-11 08:50" }, "Today"],
])("a booking for other slots than the first's is flagged when %s", async (_why, options, date) => {
  const { laundry, proof, book } = await verifiedCustomer(options);
  await dataOf(book({ ...(await proof()), pickupDetails: { date, time: "10:00-11:00" } }));
  laundry.clock.advance({ minutes: 15 });

  await dataOf(book({ ...(await proof()), pickupDetails: { date, time: "11:00-12:00" } }));

  expect((await laundry.orders()).map(({ flags }) => flags)).toEqual([["possible_duplicate"], []]);
});

test("cancelling a duplicate ends its series, and taking that back restores it", async () => {
  const { laundry, proof, book } = await verifiedCustomer({ settings: { stopsPerHour: 1 } });
  const weekly = async (time) =>
    dataOf(book({ ...(await proof()), frequency: "weekly", pickupDetails: { time } }));
  const orders = [await weekly("10:00-11:00"), await weekly("11:00-12:00")];
  const statuses = () =>
    Promise.all(
      orders.map(async ({ id }) => (await dataOf(laundry.owner.get(`/api/orders/${id}/series`))).status),
    );

  for (const order of orders) await laundry.act(order, { action: "cancel", note: "Asked to" });
  expect(await statuses()).toEqual(["running", "stopped"]);

  await laundry.act(orders[1], { action: "take_back" });
  expect(await statuses()).toEqual(["running", "running"]);
});

test("an unverified phone learns nothing, and the office sees all but the first flagged, even at once", async () => {
  const laundry = await createLaundry();

  const answers = await Promise.all([1, 2, 3].map(() => laundry.book(unaware)));

  expect(new Set(answers.map(({ id }) => id)).size).toBe(3);
  expect(JSON.stringify(answers)).not.toMatch(/duplicate|alreadyBooked/);
  const orders = await laundry.orders();
  const flagged = ["unverified", "possible_duplicate"];
  expect(orders.map(({ flags }) => flags)).toEqual([flagged, flagged, ["unverified"]]);

  expect((await laundry.act(orders[0], { action: "reject", note: "Booked twice" })).flags).toEqual([]);
  await laundry.act(orders[1], { action: "clear_flag", flag: "possible_duplicate" });
  expect((await laundry.read(orders[1])).flags).toEqual(["unverified"]);
});

test("a stranger's unverified order never stands in for the phone's owner's, nor theirs for a stranger's", async () => {
  const { laundry, proof, book } = await verifiedCustomer();
  const owners = await proof();
  await laundry.owner.patch("/api/settings", { verifyPhones: false });

  for (const request of [unaware, owners, unaware]) await dataOf(book(request));

  expect((await laundry.orders()).map(({ flags }) => flags)).toEqual([
    ["unverified", "possible_duplicate"],
    ["possible_duplicate"],
    ["unverified"],
  ]);
});

test("staff's and keys' bookings are never matched, before or after a customer's", async () => {
  const { laundry, phoneNumber, proof, book } = await verifiedCustomer();
  const same = { ...unaware, customerDetails: { phoneNumber } };

  for (const by of [laundry.owner, laundry.integrator]) await laundry.book(same, by);
  await dataOf(book(await proof()));
  for (const by of [laundry.owner, laundry.integrator]) await laundry.book(same, by);

  expect((await laundry.orders()).map(({ flags }) => flags)).toEqual([[], [], [], [], []]);
});

test("a random key finds its order, for its own caller and laundry alone", async () => {
  const [laundry, rival] = [await createLaundry(), await createLaundry()];
  const [key, weak] = [{ "idempotency-key": randomUUID() }, { "idempotency-key": "cart-17" }];
  const find = (client, headers = key) => client.get("/api/orders/booked", headers);
  expect(await find(laundry.customer)).toMatchObject({ status: 200, data: null });

  const order = await dataOf(laundry.customer.post("/api/orders", booking(), key));
  await dataOf(laundry.customer.post("/api/orders", booking(), weak));

  expect((await find(laundry.customer)).data).toEqual(order);
  expect((await find(rival.customer)).data).toBeNull();
  expect((await find(laundry.integrator)).data).toBeNull();
  expect((await find(laundry.customer, weak)).status).toBe(400);
  expect((await find(laundry.customer, {})).status).toBe(400);
});
