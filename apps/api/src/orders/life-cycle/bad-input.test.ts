import fc from "fast-check";
import { expect, test } from "vitest";
import { booking } from "../../testing/bookings.ts";
import { createLaundry } from "../../testing/laundry.ts";

const json = { "content-type": "application/json" };

test.each([
  ["malformed JSON", "{", json, 400, "The request's body is not valid JSON"],
  ["an empty body", "", json, 400, "The request's body is not valid JSON"],
  ["a list", "[]", json, 400, "customerDetails is required"],
  ["null", "null", json, 400, "The request must be an object"],
  ["a form", "a=1", { "content-type": "text/plain" }, 415, expect.stringContaining("application/json")],
  ["a body over 64 kB", JSON.stringify("x".repeat(66_000)), json, 413, "The request is larger than 64 kB"],
])("%s is refused with its cause", async (_name, body, headers, status, error) => {
  const laundry = await createLaundry();

  expect(await laundry.customer.post("/api/orders", body, headers)).toMatchObject({
    success: false,
    status,
    error,
  });
  expect(await laundry.orders()).toEqual([]);
});

test.each([
  [{ customerDetails: { firstName: " " } }, "customerDetails.firstName", "First name is required"],
  [{ customerDetails: { firstName: 7 } }, "customerDetails.firstName", "must be text"],
  [{ customerDetails: { firstName: "x".repeat(101) } }, "customerDetails.firstName", "at most 100"],
  [{ customerDetails: { comments: "x".repeat(1001) } }, "customerDetails.comments", "at most 1,000"],
  [{ customerDetails: { comments: "a\0b" } }, "customerDetails.comments", "cannot be stored"],
  [{ customerDetails: { phoneNumber: "+44 7700 900123" } }, "customerDetails.phoneNumber", "valid phone"],
  [{ selectedServices: [] }, "selectedServices", "at least one service"],
  [{ pickupDetails: { date: "2027-02-30" } }, "pickupDetails.date", "2027-02-30"],
  [{ pickupDetails: { date: "03/04/2027" } }, "pickupDetails.date", "03/04/2027"],
  [{ pickupDetails: { time: "soon" } }, "pickupDetails.time", "not a time slot"],
  [
    { deliveryDetails: { date: "2027-01-11" } },
    expect.stringContaining("deliveryDetails"),
    "after the pickup",
  ],
])("bad value %# is refused, naming its field", async (changes, field, error) => {
  const laundry = await createLaundry();

  expect(await laundry.customer.post("/api/orders", booking(changes))).toMatchObject({
    status: 400,
    field,
    error: expect.stringContaining(error),
  });
  expect(await laundry.orders()).toEqual([]);
});

test.each([
  ["/api/orders/7", 404],
  ["/api/orders/%00", 404],
  ["/api/orders/%E0%A4%A", 400],
  ["/api/orders/00000000-0000-4000-8000-000000000000", 404],
  ["/api/orders?limit=0", 400],
  ["/api/orders?limit=1&limit=2", 400],
  ["/api/orders?cursor=99999999999999999999", 400],
  ["/api/orders?q=%00", 400],
  ["/api/orders?status=lost", 400],
  ["/api/orders?from=2027-02-30", 400],
  ["/api/orders?from=0000-01-01", 400],
  ["/api/orders?to=9999-12-31", 400],
  ["/api/orders?updated_since=yesterday", 400],
  ["/api/order-links/%00", 404],
  ["/api/nothing", 404],
])("GET %s is a %i in the usual envelope", async (path, status) => {
  const { integrator } = await createLaundry();

  expect(await integrator.get(path)).toMatchObject({ status, success: false, error: expect.any(String) });
});

test("whatever stands in one field of a booking, the answer is never a 500", async () => {
  const { integrator } = await createLaundry();
  const paths = Object.entries(booking()).flatMap(([part, fields]) => [
    [part],
    ...Object.keys(fields).map((field) => [part, field]),
  ]);
  const values = fc.oneof(fc.jsonValue(), fc.string({ unit: "binary" }), fc.constantFrom("\0", "\ud800"));

  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...paths), values, async ([part, field], value) => {
      const body = booking();
      if (field) body[part][field] = value;
      else body[part] = value;
      expect((await integrator.post("/api/orders", body)).status).toBeOneOf([201, 400]);
    }),
    { seed: 1, numRuns: 200 },
  );
});
