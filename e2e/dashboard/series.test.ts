import { expect, test } from "../support/test.ts";

test("the office skips a repeat, restores it, undoes that, and stops the series", async ({
  office,
  laundry,
}) => {
  const order = await laundry.book({ frequency: "weekly" });
  await laundry.act(order, "accept");
  const history = office.getByRole("region", { name: "History" });
  const dialog = office.getByRole("dialog");
  const restore = office.getByRole("button", { name: /^Restore / });
  await office.goto(`/partner/orders/${order.id}`);

  await office
    .getByRole("button", { name: /^Skip / })
    .last()
    .click();
  await expect(dialog).toContainText("Nobody will come on");
  await dialog.getByRole("button", { name: "Skip" }).click();
  await expect(history).toContainText(/skipped/i);
  for (const _ of [1, 2]) {
    await restore.click();
    await expect(restore).toBeHidden();
    await office.getByRole("button", { name: "Undo" }).click();
    await expect(restore).toBeVisible();
    await expect(office.getByRole("button", { name: "Undo" })).toBeHidden();
  }
  await expect(history.getByText(/restored/i)).toHaveCount(2);

  await office.getByRole("button", { name: "Stop repeating" }).click();
  await dialog.getByRole("button", { name: "Stop repeating" }).click();
  await expect(office.getByRole("heading", { name: "No longer repeats" })).toBeVisible();
  await expect(history).toContainText(/stopped/i);
});
