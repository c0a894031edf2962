import { dataOf } from "../../apps/api/src/testing/client.ts";
import { outOfTouch } from "../support/mishaps.ts";
import { expect, expectAccessible, test } from "../support/test.ts";

test.use({ laundryOptions: { settings: { minimumOrderFils: 5000 } } });

test("New order shows the top-up, and books at no price that it has not shown", async ({
  office,
  laundry,
}) => {
  // With no live updates, only the refusal can tell the form.
  await outOfTouch(office);
  await office.goto("/partner/bookings/new");
  await office.getByRole("button", { name: "New order" }).click();
  const form = office.getByRole("dialog", { name: "New order" });
  await form.getByLabel("Phone", { exact: true }).fill("058 765 4321");
  await form.getByLabel("First Name").fill("Layla");
  await form.getByLabel("Clean & Iron").check();
  await form.getByLabel("Ironing only").check();
  await form.getByLabel("Pickup time").selectOption("11:00-12:00");
  await expect(form).toContainText("Estimate: AED 50.00Includes AED 39.00 to reach the minimum order");

  await dataOf(laundry.owner.patch("/api/settings", { minimumOrderFils: 6000 }));
  await dataOf(laundry.owner.patch("/api/settings/services/ironing-only", { hidden: true }));
  await form.getByRole("button", { name: "Book order" }).click();

  await expect(form.getByRole("alert")).toContainText("No longer offered: Ironing only.");
  await expect(form.getByRole("alert")).toContainText("is now AED 60.00 (was AED 50.00)");
  await expectAccessible(office);
  expect(await laundry.orders()).toEqual([]);
  await form.getByRole("button", { name: "Book order" }).click();

  await expect(office.getByRole("dialog", { name: /^Order H-/ })).toBeVisible();
  expect(await laundry.orders()).toMatchObject([{ total_amount: 60, services: [{ id: "clean-iron" }] }]);
});
