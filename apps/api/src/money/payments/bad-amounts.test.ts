import { expect, test } from "vitest";
import { billingLaundry } from "../../testing/billing.ts";
import { dataOf } from "../../testing/client.ts";

test("zero, less, a part of a fils and a refund above what was paid are refused with the reason", async () => {
  const laundry = await billingLaundry();
  const order = await dataOf(laundry.pay(await laundry.orderAt("delivered"), 2000));
  const everything = () =>
    Promise.all([
      laundry.read(order),
      laundry.statement(order),
      laundry.history(order),
      dataOf(laundry.owner.get("/api/journal")),
    ]);
  const before = await everything();

  for (const post of [laundry.pay, laundry.refund, laundry.credit]) {
    for (const [amountFils, error] of [
      [0, "Please enter an amount above 0"],
      [-500, "Please enter an amount above 0"],
      [12.5, "Please give a whole number of fils: AED 12.50 is 1250"],
    ]) {
      expect(await post(order, amountFils)).toMatchObject({ status: 400, error, field: "amountFils" });
    }
  }
  expect(await laundry.refund(order, 2001)).toMatchObject({
    status: 409,
    error: "That is more than the AED 20.00 that was paid this way",
  });
  expect(await everything()).toEqual(before);
});
