import { expect, expectAccessible, test } from "../support/test.ts";

test("the office books a delivery to another address, corrects it, and sends it home again", async ({
  office,
  openAs,
  laundry,
}) => {
  const elsewhere = "Deliver to another address";
  await office.goto("/partner/bookings/new");
  await office.getByRole("button", { name: "New order" }).click();
  const form = office.getByRole("dialog", { name: "New order" });
  await form.getByLabel("Phone", { exact: true }).fill("058 765 4321");
  await form.getByLabel("First Name").fill("Layla");
  await form.getByLabel("Street or building").fill("Marina Gate 1");
  await form.getByLabel("Clean & Iron").check();
  await form.getByLabel("Pickup time").selectOption("11:00-12:00");
  await form.getByLabel(elsewhere).check();
  const street = form.getByRole("region", { name: "Delivery address" }).getByLabel("Street or building");
  await form.getByRole("button", { name: "Book order" }).click();
  await expect(street).toBeFocused();
  await street.fill("Bay Square 3");
  await form.getByRole("button", { name: "Book order" }).click();

  const panel = office.getByRole("dialog", { name: "Order H-1001" });
  const shown = panel.getByRole("region", { name: "Delivery address" });
  const dialog = office.getByRole("dialog", { name: "Delivery address" });
  const save = async () => {
    await dialog.getByRole("button", { name: "Save" }).click();
    await expect(dialog).toBeHidden();
  };
  await expect(shown).toContainText("Bay Square 3");
  await panel.getByRole("button", { name: "Edit delivery address" }).click();
  await dialog.getByLabel("Street or building").fill("Bay Square 5");
  await save();
  await expect(shown).toContainText("Bay Square 5");
  await expect(panel).toContainText("Delivery address changed");

  const customer = await openAs(null);
  await customer.goto((await laundry.orders())[0].order_link);
  await expect(customer.getByRole("heading", { name: "Delivery address" })).toBeVisible();
  await expect(customer.getByText("Bay Square 5")).toBeVisible();
  await expectAccessible(customer);

  await panel.getByRole("button", { name: "Edit delivery address" }).click();
  await dialog.getByLabel(elsewhere).uncheck();
  await save();
  await panel.getByRole("button", { name: elsewhere }).click();
  expect(await laundry.orders()).toMatchObject([
    { address: { street: "Marina Gate 1" }, delivery_address: null },
  ]);
  await dialog.getByLabel("Street or building").fill("Cluster D");
  await save();
  await expect(shown).toContainText("Cluster D");
});
