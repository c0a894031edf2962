import { randomUUID } from "node:crypto";
import { dataOf } from "../../apps/api/src/testing/client.ts";
import { loseAnswer } from "../support/mishaps.ts";
import { expect, expectAccessible, test } from "../support/test.ts";

test("the owner sets a channel's commission, records its payout once, and voids it", async ({
  office,
  laundry,
}) => {
  const souq = await laundry.connect("Souq Wash");
  const order = await laundry.book({ externalId: "SW-1" }, souq);
  const card = office.getByRole("region", { name: "Souq Wash" });
  const dialog = office.getByRole("dialog");
  const submit = (name) => dialog.getByRole("button", { name, exact: true }).click();

  await office.goto("/partner/reports");
  await office.getByRole("tab", { name: "Channels" }).click();
  await card.getByRole("button", { name: "Set commission" }).click();
  await dialog.getByLabel("Commission (%)").fill("10%");
  await submit("Set commission");
  await expect(card).toContainText("10% commission");

  const payment = { key: randomUUID(), method: "channel", amountFils: 6900 };
  await dataOf(souq.post(`/api/orders/${order.id}/payments`, payment));
  await laundry.advance(order, "pending_confirmation");
  await expect(card).toContainText("AED 62.10Owes you now");
  await expect(office.getByRole("row", { name: /SW-1/ })).toContainText("6.90");

  await loseAnswer(office, "**/payouts");
  await card.getByRole("button", { name: "Record payout" }).click();
  await dialog.getByLabel("Amount (AED)").fill("50");
  await submit("Record payout");
  await expect(dialog.getByRole("alert")).toBeVisible();
  await submit("Record payout");
  await expect(dialog).toBeHidden();
  await expect(card).toContainText("AED 12.10Owes you now");

  await card.getByText("Payouts and rates").click();
  await expectAccessible(office);
  await card.getByRole("button", { name: /^Void the payout of AED 50.00/ }).click();
  await submit("Void");
  await expect(card).toContainText("Voided by Owner");
  await expect(card).toContainText("AED 62.10Owes you now");

  await office.getByRole("link", { name: order.ref_no }).click();
  await expect(office.getByText("Paid to Souq Wash")).toBeVisible();
});
