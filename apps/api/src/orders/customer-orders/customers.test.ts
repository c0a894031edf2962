import { expect, test } from "vitest";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";

const lookUp = (person, phone) => person.get(`/api/customers/last-order?phone=${encodeURIComponent(phone)}`);

test.each(["04 123 4567", "+971 (0)4 123 4567", "0097141234567", "٠٤١٢٣٤٥٦٧"])(
  "the landline %s finds its customer's newest order",
  async (phone) => {
    const laundry = await createLaundry();
    const customerDetails = { phoneNumber: "041234567", email: "" };
    await laundry.book({ customerDetails }, laundry.owner);
    const newest = await laundry.book({ customerDetails }, laundry.owner);

    expect(await dataOf(lookUp(laundry.owner, phone))).toMatchObject({ id: newest.id });
  },
);

test("an Unverified order never fills in a booking, even once it is accepted", async () => {
  const laundry = await createLaundry();
  await laundry.act(await laundry.book({ customerDetails: { firstName: "Stranger" } }), "accept");
  expect(await dataOf(lookUp(laundry.owner, "0501234567"))).toBeNull();

  await laundry.book({}, laundry.owner);
  await laundry.book({ customerDetails: { firstName: "Stranger" } });
  expect(await dataOf(lookUp(laundry.owner, "0501234567"))).toMatchObject({ customer_first_name: "Sam" });
});

test("a channel's order fills in a booking only for a customer who has no other", async () => {
  const laundry = await createLaundry();
  const channel = await laundry.connect();
  const relayed = { customerDetails: { email: "relay-77@souq.example" } };
  const first = await laundry.book(relayed, channel);
  expect(await dataOf(lookUp(laundry.owner, "0501234567"))).toMatchObject({ id: first.id });

  const direct = await laundry.book({}, laundry.owner);
  await laundry.book(relayed, channel);
  expect(await dataOf(lookUp(laundry.owner, "0501234567"))).toMatchObject({ id: direct.id });
});

test("a number is known only to its own laundry's office", async () => {
  const laundry = await createLaundry();
  const rival = await createLaundry();
  const order = await laundry.book({}, laundry.owner);

  expect(await dataOf(lookUp(laundry.owner, "0501234567"))).toMatchObject({ id: order.id });
  expect(await dataOf(lookUp(rival.owner, "0501234567"))).toBeNull();
  expect((await rival.owner.get(`/api/orders/${order.id}/other-orders`)).status).toBe(404);
  expect((await lookUp(await laundry.hire("technician"), "0501234567")).status).toBe(403);
  expect(await lookUp(laundry.owner, "---")).toMatchObject({ status: 400, field: "phone" });
});

test("an order lists its customer's other orders, newest first", async () => {
  const laundry = await createLaundry();
  const first = await laundry.book();
  const second = await laundry.book({ customerDetails: { phoneNumber: "+971501234567" } });
  await laundry.book({ customerDetails: { phoneNumber: "0559876543" } });
  const third = await laundry.book();

  expect(await dataOf(laundry.owner.get(`/api/orders/${third.id}/other-orders`))).toMatchObject({
    total: 2,
    newest: [{ id: second.id }, { id: first.id }],
  });
});
