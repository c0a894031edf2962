import { expect, test } from "vitest";
import { billingLaundry } from "../../testing/billing.ts";
import { createLaundry } from "../../testing/laundry.ts";

const send = (laundry, order, body) => laundry.owner.post(`/api/orders/${order.id}/actions`, body);
const editOf = (part) => (changes, was) => ({ action: "edit", [part]: changes, was: { [part]: was } });
const [contact, address] = [editOf("customerDetails"), editOf("address")];
const lastChanges = async (laundry, order) => (await laundry.history(order)).at(-1).changes;

test("two clerks who change different fields at once both keep theirs, whatever else has happened", async () => {
  const laundry = await createLaundry();
  const order = await laundry.book();
  await laundry.advance(order, "pickup_started");

  await Promise.all(
    [
      contact({ phoneNumber: "055 765 4321" }, { phoneNumber: "050 123 4567" }),
      contact({ email: "sami@example.com" }, { email: "sam@example.com" }),
      address({ details: "Flat 9" }, { details: "Flat 1204" }),
      address({ street: "Marina Gate 2" }, { street: "Marina Gate 1" }),
      { action: "edit", priority: "urgent", was: { priority: "normal" } },
    ].map((action) => laundry.act(order, action)),
  );

  expect(await laundry.read(order)).toMatchObject({
    customer_first_name: "Sam",
    customer_phone: "+971557654321",
    customer_email: "sami@example.com",
    address: { street: "Marina Gate 2", details: "Flat 9", area: "Dubai Marina" },
    priority: "urgent",
  });
});

test("a clash shows both values and saves nothing, the same value is no clash, and naming theirs overrides it", async () => {
  const laundry = await createLaundry();
  const order = await laundry.book();
  const theirs = contact({ firstName: "Sami" }, { firstName: "Sam" });
  const saved = await laundry.act(order, theirs);

  const mine = { firstName: "Samir", comments: "Ring twice" };
  expect(await send(laundry, order, contact(mine, { firstName: "Sam", comments: "" }))).toMatchObject({
    status: 409,
    code: "field_clash",
    clashes: [{ field: "customerDetails.firstName", mine: "Samir", theirs: "Sami" }],
  });
  expect(await laundry.act(order, theirs)).toEqual(saved);
  expect(await laundry.history(order)).toHaveLength(2);

  await laundry.act(order, contact(mine, { firstName: "Sami", comments: "" }));
  expect(await lastChanges(laundry, order)).toEqual([
    { field: "firstName", from: "Sami", to: "Samir" },
    { field: "comments", from: "", to: "Ring twice" },
  ]);
});

test("without was, an edit replaces the whole contact and a version still guards it; with it, bad input is named", async () => {
  const laundry = await createLaundry();
  const order = await laundry.book();
  const whole = { action: "edit", customerDetails: { firstName: "Sam", phoneNumber: "0501234567" } };

  expect((await laundry.act(order, whole)).customer_email).toBe("");
  expect((await send(laundry, order, { ...whole, version: 1 })).code).toBe("stale_version");
  for (const [body, field] of [
    [{ action: "edit", customerDetails: { email: "a@example.com" } }, "customerDetails.firstName"],
    [contact({ email: "nobody" }, { email: "" }), "customerDetails.email"],
    [{ ...whole, was: "Sam" }, "was"],
  ])
    expect(await send(laundry, order, body)).toMatchObject({ status: 400, field });
});

test("a first address needs a street, and clashes with another first address", async () => {
  const laundry = await createLaundry();
  const order = await laundry.book({ address: undefined });

  expect((await send(laundry, order, address({ details: "Flat 9" }, null))).field).toBe("address.street");
  await laundry.act(order, address({ street: "Palm Tower" }, { street: "" }));

  expect((await send(laundry, order, address({ street: "Marina Gate" }, null))).clashes).toEqual([
    { field: "address.street", mine: "Marina Gate", theirs: "Palm Tower" },
  ]);
});

test("one clerk adds a service while another removes one", async () => {
  const laundry = await createLaundry();
  const order = await laundry.book();
  const listOf = (ids) => ids.map((id) => ({ id }));
  const services = (...ids) => editOf("selectedServices")(listOf(ids), listOf(["wash-fold", "clean-iron"]));

  await laundry.act(order, services("wash-fold", "clean-iron", "ironing-only"));
  const merged = await laundry.act(order, services("wash-fold"));

  expect(merged.services.map(({ id }) => id)).toEqual(["wash-fold", "ironing-only"]);
  expect(await lastChanges(laundry, order)).toMatchObject([
    { field: "service", of: { name: "Clean & Iron" }, to: "" },
  ]);
});

test("a count merges line by line, and is never saved at a total that its clerk did not see", async () => {
  const laundry = await billingLaundry();
  const [bag, rug] = [
    { id: "wash-fold", grams: 5000 },
    { name: "Rug", priceFils: 3000, quantity: 1 },
  ];
  const order = await laundry.orderAt("picked_up", { items: [bag] });
  const count = (items, was, more) => ({ action: "itemise", items, was: { items: was }, ...more });
  await laundry.act(order, count([bag, rug], [bag], { discount: { amountFils: 500, reason: "Late" } }));

  const mine = (expectedTotalFils) => count([{ ...bag, note: "Ink" }], [bag], { expectedTotalFils });
  expect((await send(laundry, order, mine(6500))).code).toBe("price_changed");
  const merged = await laundry.act(order, mine(9000));
  expect(merged.lines.map(({ name, note }) => `${name} ${note}`)).toEqual([
    "Wash & Fold Ink",
    "Rug ",
    "Discount Late",
  ]);

  await laundry.act(order, count([{ ...rug, quantity: 2 }], [rug]));
  expect(await lastChanges(laundry, order)).toMatchObject([
    { field: "quantity", of: { name: "Rug" }, from: "1", to: "2" },
  ]);
  expect((await send(laundry, order, count([{ ...rug, quantity: 3 }], [rug]))).clashes).toEqual([
    { field: "items.0.quantity", mine: 3, theirs: 2 },
  ]);
  expect((await send(laundry, order, count([], [rug]))).clashes).toMatchObject([
    { mine: null, theirs: { quantity: 2 } },
  ]);
  expect((await laundry.read(order)).total_amount).toBe(120);
});

test("a reschedule merges leg by leg", async () => {
  const laundry = await createLaundry();
  const order = await laundry.book();
  const was = {
    pickupDetails: { date: order.pickup_date, time: order.pickup_time },
    deliveryDetails: { date: order.delivery_date, time: order.delivery_time },
  };
  const move = (slots) => ({ action: "reschedule", ...was, ...slots, was, note: "Asked" });
  const later = { date: "2027-01-12", time: "15:00-16:00" };

  await laundry.act(order, move({ pickupDetails: later }));
  const merged = await laundry.act(
    order,
    move({ deliveryDetails: { date: "2027-01-16", time: "09:00-19:00" } }),
  );

  expect(merged).toMatchObject({ pickup_time: "15:00-16:00", delivery_date: "2027-01-16" });
  expect(await lastChanges(laundry, order)).toEqual([
    { field: "delivery", from: "2027-01-14 09:00-19:00", to: "2027-01-16 09:00-19:00" },
  ]);
  expect(
    (await send(laundry, order, move({ pickupDetails: { date: "Tomorrow", time: "3pm" } }))).status,
  ).toBe(200);
  const nextDay = { date: "2027-01-13", time: "10:00-11:00" };
  expect((await send(laundry, order, move({ pickupDetails: nextDay }))).clashes).toEqual([
    { field: "pickupDetails", mine: nextDay, theirs: later },
  ]);
  expect((await laundry.read(order)).pickup_date).toBe("2027-01-12");
});
