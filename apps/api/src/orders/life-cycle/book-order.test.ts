import { expect, test } from "vitest";
import { booking } from "../../testing/bookings.ts";
import { createLaundry } from "../../testing/laundry.ts";

test("the four-key body books an order at the laundry's own prices", async () => {
  const laundry = await createLaundry();

  const answer = await laundry.customer.post("/api/orders", {
    customerDetails: { firstName: "Sam", phoneNumber: "50 123 4567", email: "sam@example.com", comments: "" },
    selectedServices: [
      { id: "wash-fold", name: "Wash & Fold", priceInfo: "From AED 1" },
      { id: "clean-iron", name: "Clean & Iron", priceInfo: "From AED 4 per item" },
    ],
    pickupDetails: { option: "in-person", date: "Tomorrow", time: "10:00 - 11:00" },
    deliveryDetails: { option: "Leave with porter", date: "+2 days", time: "9:00 AM - 7:00 PM" },
  });

  expect(answer.status).toBe(201);
  const { refNo, ...order } = answer.data;
  expect(order).toMatchObject({
    ref_no: refNo,
    status: "new",
    customer_phone: "+971501234567",
    pickup_date: "2027-01-12",
    pickup_time: "10:00-11:00",
    delivery_option: "reception",
    delivery_date: "2027-01-14",
    delivery_time: "09:00-19:00",
    total_amount: 69,
    flags: ["unverified", "address_needed"],
    created_at: "2027-01-11T04:00:00.000Z",
  });
  expect(await laundry.orders()).toEqual([order]);
});

test("a later price change leaves an order as it was booked", async () => {
  const laundry = await createLaundry();
  const order = await laundry.book();
  const { services } = (await laundry.owner.get("/api/settings")).data;
  services[0].terms["seven-step"].priceFils = 8000;

  await laundry.owner.patch("/api/settings", { services });

  expect((await laundry.read(order)).total_amount).toBe(69);
  expect((await laundry.book()).total_amount).toBe(84);
});

test("staff and keys vouch for a number, and may give a landline", async () => {
  const laundry = await createLaundry();
  const landline = { customerDetails: { phoneNumber: "04 123 4567" } };

  expect(await laundry.book(landline, laundry.owner)).toMatchObject({ source: "office", flags: [] });
  expect(await laundry.book(landline, laundry.integrator)).toMatchObject({ source: "api", flags: [] });
  expect(await laundry.customer.post("/api/orders", booking(landline))).toMatchObject({
    status: 400,
    error: "Please enter a valid phone number",
  });
});

test("one phone holds at most ten unaccepted orders", async () => {
  const laundry = await createLaundry();

  const answers = await Promise.all(
    Array.from({ length: 12 }, () => laundry.customer.post("/api/orders", booking())),
  );

  expect(answers.filter(({ status }) => status === 429)).toHaveLength(2);
  const orders = await laundry.orders();
  expect(orders).toHaveLength(10);
  await laundry.act(orders[0], "accept");
  expect((await laundry.customer.post("/api/orders", booking())).status).toBe(201);
});

test("a repeated Idempotency-Key gets the first order, even once its slot has passed", async () => {
  const laundry = await createLaundry({ settings: { stopsPerHour: 1 } });
  const post = (key, extra) =>
    laundry.customer.post("/api/orders", booking(extra), { "idempotency-key": key });

  const together = await Promise.all([post("abc"), post('"abc"'), post("abc")]);
  laundry.clock.advance({ days: 5 });
  const later = await post("abc", { verificationToken: "another" });

  const [order, ...others] = await laundry.orders();
  expect(others).toEqual([]);
  for (const answer of [...together, later])
    expect(answer).toMatchObject({ status: 201, data: { id: order.id } });
});

test("an Idempotency-Key belongs to one body and one caller, and a refusal does not use it", async () => {
  const laundry = await createLaundry();
  const key = { "idempotency-key": "abc" };
  const past = booking({ pickupDetails: { date: "2026-01-01" } });
  const other = booking({ customerDetails: { firstName: "Noor" } });

  expect((await laundry.customer.post("/api/orders", past, key)).status).toBe(400);
  expect((await laundry.customer.post("/api/orders", booking(), key)).status).toBe(201);
  expect((await laundry.customer.post("/api/orders", other, key)).status).toBe(422);
  expect((await laundry.integrator.post("/api/orders", other, key)).status).toBe(201);
  expect(await laundry.orders()).toHaveLength(2);
});
