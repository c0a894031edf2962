import { describe, expect, test } from "vitest";
import { newPhone } from "../../testing/bookings.ts";
import { csvOf, pagesOf } from "../../testing/books.ts";
import { createLaundry } from "../../testing/laundry.ts";

const bookFor = (laundry, firstName, changes) =>
  laundry.book({ customerDetails: { firstName, phoneNumber: newPhone() }, ...changes });
const namesOf = (orders) => orders.map((order) => order.customer_first_name).join(" ");
const listed = async ({ integrator }, query) =>
  namesOf((await pagesOf(integrator, `/api/orders?${query}`)).flat());
const on = (date, time = "10:00-11:00") => ({ date, time });

/** Every sort has a tie among these, but for the reference. */
async function fourOrders() {
  const laundry = await createLaundry();
  const ironing = [{ id: "ironing-only" }];
  const dana = await bookFor(laundry, "Dana", {
    pickupDetails: on("2027-01-13"),
    deliveryDetails: on("2027-01-15"),
  });
  const bilal = await bookFor(laundry, "bilal", {
    deliveryDetails: on("2027-01-16"),
    selectedServices: ironing,
  });
  laundry.clock.set("2027-01-11 08:05");
  await bookFor(laundry, "أحمد", {
    pickupDetails: on("2027-01-12", "09:00-10:00"),
    deliveryDetails: on("2027-01-15"),
  });
  await bookFor(laundry, "Bilal", { deliveryDetails: on("2027-01-14"), selectedServices: ironing });
  await laundry.advance(dana, "picked_up");
  await laundry.advance(bilal, "cleaning");
  return laundry;
}

test.each([
  ["reference", "Dana bilal أحمد Bilal"],
  ["created", "Dana bilal أحمد Bilal"],
  ["customer", "bilal Bilal Dana أحمد"],
  ["service", "bilal Bilal Dana أحمد"],
  ["pickup", "أحمد bilal Bilal Dana"],
  ["delivery", "Bilal Dana أحمد bilal"],
  ["total", "bilal Bilal Dana أحمد"],
  ["status", "أحمد Bilal bilal Dana"],
])("by %s, pages of any size and the export give each order once, both ways", async (key, rising) => {
  const laundry = await fourOrders();
  await (await createLaundry()).book();

  for (const [sort, names] of [
    [key, rising],
    [`-${key}`, rising.split(" ").reverse().join(" ")],
  ]) {
    for (const limit of [1, 3, 4]) expect(await listed(laundry, `sort=${sort}&limit=${limit}`)).toBe(names);
    const rows = await csvOf(laundry.owner, `/api/orders/export.csv?sort=${sort}`);
    expect(rows.map((row) => row["First name"]).join(" ")).toBe(names);
  }
});

test("a change to the last order of a page costs the next page none of its own", async () => {
  const laundry = await createLaundry();
  for (const name of ["A", "B", "C", "D"]) await bookFor(laundry, name);
  const first = await laundry.owner.get("/api/orders?sort=status&limit=2");

  await laundry.act(first.data[1], "accept");

  const second = await laundry.owner.get(`/api/orders?sort=status&limit=2&cursor=${first.nextCursor}`);
  expect(namesOf(second.data)).toBe("C D");
});

test("a sort keeps to the filter, and leaves out practice orders", async () => {
  const laundry = await fourOrders();
  expect(await laundry.book({ practice: true }, laundry.owner)).toMatchObject({ status: "new" });

  expect(await listed(laundry, "sort=-customer&status=new&limit=1")).toBe("أحمد Bilal");
  expect(await listed(laundry, "sort=delivery&pickup_date=2027-01-12&q=bilal&limit=1")).toBe("Bilal bilal");
});

test("an unknown sort is refused with the known ones, and so is another sort's cursor", async () => {
  const { owner } = await fourOrders();
  const { nextCursor } = await owner.get("/api/orders?sort=pickup&limit=1");
  const forged = (...parts) => `1_${Buffer.from(parts.join("\0")).toString("base64url")}`;

  for (const path of ["/api/orders", "/api/orders/export.csv"])
    expect(await owner.get(`${path}?sort=colour`)).toMatchObject({
      status: 400,
      field: "sort",
      error: expect.stringContaining('"-pickup"'),
    });
  for (const query of [
    `cursor=${nextCursor}`,
    `sort=-pickup&cursor=${nextCursor}`,
    "sort=total&cursor=1",
    `sort=total&cursor=${forged("total", "many")}`,
    `sort=pickup&cursor=${forged("pickup", "0000-00-00", "0", "0")}`,
    `sort=created&cursor=${forged("created", "2027-01-11 at noon")}`,
  ])
    expect(await owner.get(`/api/orders?${query}`), query).toMatchObject({ status: 400, field: "cursor" });
});

describe("the day of a pickup or a delivery", () => {
  test("narrows the list, the counters and the export alike", async () => {
    const laundry = await fourOrders();
    const both = "pickup_date=2027-01-12&delivery_date=2027-01-15";

    expect(await listed(laundry, "pickup_date=2027-01-12&limit=2")).toBe("Bilal أحمد bilal");
    expect(await listed(laundry, "delivery_date=2027-01-15")).toBe("أحمد Dana");
    expect(await listed(laundry, "pickup_date=2027-01-15")).toBe("");
    expect(await listed(laundry, both)).toBe("أحمد");
    expect((await laundry.owner.get(`/api/orders/counts?${both}`)).data).toMatchObject({ total: 1, new: 1 });
    expect(await csvOf(laundry.owner, `/api/orders/export.csv?${both}`)).toMatchObject([
      { "First name": "أحمد" },
    ]);
  });

  test("is the one that the stop has now", async () => {
    const laundry = await createLaundry();
    const order = await laundry.advance(await bookFor(laundry, "Moved"), "pickup_started");
    await laundry.act(order, { action: "fail_pickup", note: "Nobody home" });
    await laundry.act(order, {
      action: "reschedule",
      note: "Home tomorrow",
      pickupDetails: on("2027-01-13"),
      deliveryDetails: on("2027-01-15"),
      askedBy: "customer",
    });

    expect(await listed(laundry, "pickup_date=2027-01-12")).toBe("");
    expect(await listed(laundry, "pickup_date=2027-01-13&sort=pickup")).toBe("Moved");
  });

  test("is its own date after midnight, while its working day is the evening's", async () => {
    const openingHours = Array(7).fill({ opens: "09:00", closes: "02:00" });
    const laundry = await createLaundry({ settings: { openingHours } });
    await bookFor(laundry, "Night", { pickupDetails: on("2027-01-12", "00:00-01:00") });
    await bookFor(laundry, "Morning");

    expect(await listed(laundry, "pickup_date=2027-01-11")).toBe("");
    expect(await listed(laundry, "pickup_date=2027-01-12&sort=pickup")).toBe("Night Morning");
    expect(await listed(laundry, "pickup_day=2027-01-11")).toBe("Night");
    expect(await listed(laundry, "pickup_day=2027-01-12")).toBe("Morning");
  });

  test.each(["pickup_date", "delivery_date", "pickup_day", "delivery_day"])(
    "must be a real one: %s",
    async (field) => {
      const { owner } = await createLaundry();

      for (const date of ["2027-02-30", "tomorrow", ""])
        expect(await owner.get(`/api/orders?${field}=${date}`), date).toMatchObject({ status: 400, field });
    },
  );
});
