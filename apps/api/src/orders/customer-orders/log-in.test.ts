import { expect, test } from "vitest";
import { newPhone } from "../../testing/bookings.ts";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { createMessagingLaundry } from "../../testing/messaging.ts";

async function logIn({ laundry, twilio }, phoneNumber) {
  await dataOf(laundry.customer.post("/api/log-in/send", { phoneNumber }));
  return dataOf(laundry.customer.post("/api/log-in/check", { phoneNumber, code: twilio.lastCode() }));
}

test("six digits bring the last verified order's details, and verify the next booking", async () => {
  const world = await createMessagingLaundry({ settings: { verifyPhones: false } });
  const phoneNumber = newPhone();
  await world.book({ phoneNumber, firstName: "Earlier" });
  await world.book({ phoneNumber, firstName: "Layla" });
  await world.laundry.book({ customerDetails: { phoneNumber, firstName: "Unverified" } });

  const { customer, verificationToken } = await logIn(world, phoneNumber);

  expect(world.twilio.lastCode()).toHaveLength(6);
  expect(customer).toMatchObject({ firstName: "Layla", address: { street: "Marina Gate 1" } });
  expect((await world.laundry.book({ customerDetails: { phoneNumber }, verificationToken })).verified).toBe(
    true,
  );
});

test("logging in brings the company too, and a lost answer does not kill the code", async () => {
  const world = await createMessagingLaundry();
  const company = { name: "Palm Hotel", trn: "100123456700003" };
  const { customer_phone: phoneNumber } = await world.book({ company });

  const lost = await logIn(world, phoneNumber);
  const again = await world.laundry.customer.post("/api/log-in/check", {
    phoneNumber,
    code: world.twilio.lastCode(),
  });

  expect(again.data).toEqual(lost);
  expect(lost.customer.company).toEqual(company);
});

test("another laundry's customer is a stranger here", async () => {
  const [ours, theirs] = [await createMessagingLaundry(), await createMessagingLaundry()];
  const { customer_phone } = await theirs.book();

  expect((await logIn(ours, customer_phone)).customer).toBeNull();
  theirs.laundry.clock.advance({ minutes: 1 });
  expect((await logIn(theirs, customer_phone)).customer).toMatchObject({ firstName: "Sam" });
});

test("neither an outage nor a trial lets anyone log in without a texted code", async () => {
  const { laundry, twilio } = await createMessagingLaundry();
  const trial = await createLaundry();
  twilio.failNext("outage");

  expect((await laundry.customer.post("/api/log-in/send", { phoneNumber: newPhone() })).status).toBe(503);
  expect((await trial.customer.post("/api/log-in/send", { phoneNumber: newPhone() })).status).toBe(404);
});
