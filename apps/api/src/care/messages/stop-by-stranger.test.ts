import { expect, test } from "vitest";
import { newPhone } from "../../testing/bookings.ts";
import { dataOf } from "../../testing/client.ts";
import { createMessagingLaundry } from "../../testing/messaging.ts";
import { holderOf } from "../../testing/order-link.ts";

async function stoppedOnOneOfTwo() {
  const world = await createMessagingLaundry();
  const { laundry, book } = world;
  const phoneNumber = newPhone();
  const [here, other] = [await book({ phoneNumber }), await book({ phoneNumber })];
  await dataOf(holderOf(laundry, here).post("/message-switch", { stopped: true }));
  return {
    ...world,
    here,
    other,
    correct: (order, customerDetails) => laundry.act(order, { action: "edit", customerDetails, was: {} }),
    messaging: (order) => dataOf(laundry.owner.get(`/api/orders/${order.id}/messages`)),
  };
}

test("a stop that was pressed at the wrong email ends with its correction, and the new link goes", async () => {
  const { here, correct, messaging, sendAll, statusesOf } = await stoppedOnOneOfTwo();
  expect(await messaging(here)).toMatchObject({ stopped: true, stoppedHere: true });

  await correct(here, { email: "right@example.com" });
  await sendAll();

  expect((await messaging(here)).stopped).toBe(false);
  expect(await statusesOf(here)).toContain("new_link email sent");
});

test("a stop outlives the correction of another order, and stays with a wrong number's owner", async () => {
  const { here, other, correct, messaging } = await stoppedOnOneOfTwo();

  await correct(other, { email: "right@example.com" });
  await correct(here, { email: "right@example.com", phoneNumber: newPhone() });

  expect(await messaging(other)).toMatchObject({ stopped: true, stoppedHere: false });
  expect((await messaging(here)).stopped).toBe(false);
});
