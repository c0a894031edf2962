import { expect, test } from "vitest";
import { createLaundry } from "../../testing/laundry.ts";

const sendMany = (client, times) =>
  Promise.all(Array.from({ length: times }, () => client.post("/api/orders", {})));

test("one address may write sixty times a minute", async () => {
  const laundry = await createLaundry();

  const refused = (await sendMany(laundry.customer, 61)).filter(({ status }) => status === 429);

  expect(refused).toMatchObject([{ code: "rate_limited", headers: { "retry-after": "60" } }]);
  expect((await laundry.newCustomer().post("/api/orders", {})).status).toBe(400);
  laundry.clock.advance({ minutes: 1 });
  expect((await laundry.customer.post("/api/orders", {})).status).toBe(400);
});

test("an API key is not throttled", async () => {
  const { integrator } = await createLaundry();

  const answers = await sendMany(integrator, 1001);

  expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([400]));
});
