import { dataOf } from "../../apps/api/src/testing/client.ts";
import { aliAtTheDoor } from "../support/doorstep.ts";
import { expect, expectAccessible, test } from "../support/test.ts";

const recordCash = (by, { id }) =>
  dataOf(
    by.post(`/api/orders/${id}/payments`, { key: crypto.randomUUID(), method: "cash", amountFils: 6900 }),
  );

test("a claim says that the office recorded the same cash, and the owner counts it once", async ({
  laundry,
  openAs,
  office,
}) => {
  const { order, press, deliver, paid, loseSignal, regainSignal } = await aliAtTheDoor({ laundry, openAs });
  const sara = await laundry.hire("coordinator", { firstName: "Sara" });
  await loseSignal();
  await deliver();
  await laundry.act(order, {
    action: "assign",
    leg: "delivery",
    technicianId: (await laundry.hire("technician")).id,
  });
  await recordCash(sara, order);
  await regainSignal();

  await office.goto("/partner");
  const claim = office.getByRole("article", { name: "Ali: Delivered 1 bag" });
  await expect(claim).toContainText("Sara also recorded AED 69.00 (Cash)");
  await press(claim, "Count it once");
  await expectAccessible(office);
  await press(office.getByRole("dialog"), "Count it once");
  await expect(claim).not.toContainText("also recorded");
  await press(claim, "Accept as it happened");
  await expect.poll(async () => (await laundry.read(order)).flags).toEqual([]);
  expect(await paid()).toBe(69);
});

test("a driver at the door is told of the office's payment, and with no claim the flag asks", async ({
  laundry,
  openAs,
  office,
}) => {
  const { order, dialog, press, chooseCash, paid } = await aliAtTheDoor({ laundry, openAs });
  const sara = await laundry.hire("coordinator", { firstName: "Sara" });
  await chooseCash();
  await recordCash(sara, order);
  await expect(dialog).toContainText("The amount to collect has just changed to AED 0.00");
  await press(dialog, "Delivered 1 bag");
  await expect.poll(paid).toBe(138);

  const desk = await openAs(sara);
  const flagOn = (window) => window.getByRole("listitem").filter({ hasText: "Refund due" });
  for (const window of [desk, office]) await window.goto(`/partner/orders/${order.id}`);
  await expect(flagOn(desk)).toContainText("should not be refunded. A manager can count it once");
  await press(flagOn(office), "Count it once");
  await press(office.getByRole("dialog"), "Count it once");
  await expect(flagOn(desk)).toBeHidden();
  expect(await paid()).toBe(69);
});
