import { expect, test } from "vitest";
import { newPhone } from "../../testing/bookings.ts";
import { createLaundry } from "../../testing/laundry.ts";

const names = async (laundry, query) =>
  (await laundry.owner.get(`/api/orders?${new URLSearchParams(query)}`)).data.map(
    (order) => order.customer_first_name,
  );

const bookFor = (laundry, firstName, { phoneNumber = newPhone(), ...changes } = {}) =>
  laundry.book({ customerDetails: { firstName, phoneNumber, email: "guest@example.com" }, ...changes });

test.each(["limit=2", "limit=2&status=new", "limit=2&from=2027-01-11"])(
  "pages run newest first, and a new order does not shift the next one: %s",
  async (query) => {
    const laundry = await createLaundry();
    for (const name of ["A", "B", "C"]) await bookFor(laundry, name);

    const first = await laundry.owner.get(`/api/orders?${query}`);
    await bookFor(laundry, "D");
    const second = await laundry.owner.get(`/api/orders?${query}&cursor=${first.nextCursor}`);

    expect([...first.data, ...second.data].map((order) => order.customer_first_name)).toEqual([
      "C",
      "B",
      "A",
    ]);
    expect(second.nextCursor).toBeNull();
  },
);

test("a search finds a reference, a name, a service, or a phone in any spelling", async () => {
  const laundry = await createLaundry();
  const noor = await bookFor(laundry, "Noor", { phoneNumber: "058 765 4321" });
  await bookFor(laundry, "أحمد", { selectedServices: [{ id: "sneakers-cleaning" }] });

  for (const q of [noor.ref_no, "NOOR", "0587654321", "+971 58 765 4321", "٠٥٨٧٦٥٤٣٢١", "noor wash"]) {
    expect(await names(laundry, { q }), q).toEqual(["Noor"]);
  }
  for (const q of ["أحمد", "sneakers"]) expect(await names(laundry, { q }), q).toEqual(["أحمد"]);
});

test("wildcards and quotes in a search are plain text", async () => {
  const laundry = await createLaundry();
  await bookFor(laundry, "O'Neil");

  expect(await names(laundry, { q: "o'neil" })).toEqual(["O'Neil"]);
  for (const q of ["%", "_", "\\", "' or 1=1 --"]) expect(await names(laundry, { q }), q).toEqual([]);
});

test("From and To are Dubai's days, both included", async () => {
  const laundry = await createLaundry({ at: "2027-01-31T19:59Z" });
  await bookFor(laundry, "January");
  laundry.clock.set("2027-01-31T20:30Z");
  await bookFor(laundry, "February");

  expect(await names(laundry, { to: "2027-01-31" })).toEqual(["January"]);
  expect(await names(laundry, { from: "2027-02-01", to: "2027-02-01" })).toEqual(["February"]);
});

test("status and updated_since narrow the list", async () => {
  const laundry = await createLaundry();
  const accepted = await bookFor(laundry, "Accepted");
  await bookFor(laundry, "Waiting");
  laundry.clock.set("2027-01-11 09:00");
  await laundry.act(accepted, "accept");

  expect(await names(laundry, { status: "confirmed,cancelled" })).toEqual(["Accepted"]);
  expect(await names(laundry, { updated_since: "2027-01-11T08:30:00+04:00" })).toEqual(["Accepted"]);
});

test("the six counters sum to the total", async () => {
  const laundry = await createLaundry();
  const statuses = ["new", "quote_required", "confirmed", "picked_up", "ready", "completed", "cancelled"];
  for (const status of statuses) {
    await laundry.owner.put(`/api/orders/${(await bookFor(laundry, "Sam")).id}`, { status });
  }

  expect((await laundry.owner.get("/api/orders/counts")).data).toEqual({
    total: 7,
    new: 2,
    confirmed: 1,
    in_progress: 1,
    ready: 1,
    delivered: 1,
    cancelled: 1,
  });
});
