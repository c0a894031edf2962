import { expect, expectAccessible, test } from "../support/test.ts";

const press = (within, name) => within.getByRole("button", { name, exact: true }).click();

test("an order in the shop is entered, mended and handed over, and its receipt continues the old numbers", async ({
  office,
}) => {
  const dialog = office.getByRole("dialog").last();
  await office.goto("/partner/settings/billing");
  await office.getByLabel("Receipt: last number").fill("4820");
  await expect(office.getByText("The next will be \u2066RCT-004821\u2069.")).toBeVisible();
  await press(office, "Save numbers");
  await expect(office.locator("[data-unsaved]")).toHaveCount(0);

  await office.goto("/partner/bookings/all");
  await press(office, "Already in the shop");
  await office.getByRole("menuitem", { name: "Enter an order" }).click();
  await dialog.getByLabel("Old ticket number").fill("T-417");
  await dialog.getByLabel("Phone").fill("+44 7911 123456");
  await dialog.getByLabel("Customer’s name").fill("Tom Hale");
  await dialog.getByLabel("What it is").fill("5 shirts, 2 kanduras");
  await dialog.getByLabel("Total (AED)").fill("80");
  await dialog.getByLabel("Already paid (AED)").fill("500");
  await dialog.getByLabel("Status").selectOption("Ready");
  await press(dialog, "Add order");
  await expect(dialog).toContainText("AED 500.00 paid is more than the total of AED 80.00.");
  await expectAccessible(office);
  await dialog.getByLabel("Already paid (AED)").fill("5");
  await press(dialog, "Add order");
  await expect(dialog.getByLabel("Old ticket number")).toHaveValue("");
  await expect(dialog.getByLabel("Old ticket number")).toBeFocused();
  await office.keyboard.press("Escape");

  await office.getByText("5 shirts, 2 kanduras").click();
  await office.getByRole("button", { name: /^Edit what was entered/ }).click();
  await dialog.getByLabel("Already paid (AED)").fill("50");
  await press(dialog, "Save");
  await press(office, "Hand over at the shop");
  await expect(dialog).toContainText("AED 30.00 is still to pay.");
  await press(dialog, "Hand over at the shop");
  await expect(dialog).toContainText("RCT-004821");
});

test("a file is imported and undone, and one order is withdrawn", async ({ office, laundry }) => {
  const dialog = office.getByRole("dialog").last();
  const csv =
    "Ticket,Customer,Mobile,Status,Total,Paid\n1,Ali,0501234567,Ready,40,40\n2,Mona,0559876543,Washing,60,0";
  await office.goto("/partner/bookings/all?open=import");
  await office
    .getByLabel("Choose an Excel or CSV file")
    .setInputFiles({ name: "open.csv", mimeType: "text/csv", buffer: Buffer.from(csv) });
  await press(dialog, "Import (2)");
  await expect(office.getByText("Orders added: 2")).toBeVisible();

  const [mona] = await laundry.orders();
  await office.goto(`/partner/orders/${mona.id}`);
  await press(office, "Withdraw");
  await press(dialog, "Withdraw");
  await expect(office.getByText("Withdrawn: it was entered by mistake")).toHaveCount(2);

  await office.goto("/partner/bookings/all?open=undo-import");
  await expect(dialog).toContainText("still in the shop: 1");
  await press(dialog, "Undo import");
  await press(dialog, "Undo import");
  await expect(dialog).toContainText("Orders withdrawn: 2.");
  expect(await laundry.orders()).toMatchObject([
    { stage: "cancelled" },
    { stage: "cancelled", balance_due: 0 },
  ]);
});
