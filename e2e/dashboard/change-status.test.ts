import { expect, expectAccessible, test } from "../support/test.ts";

const button = (within, name) => within.getByRole("button", { name, exact: true });

async function changeStatus(page, status) {
  await page.getByTitle("Change status").click();
  await page.getByRole("menuitem", { name: status, exact: true }).click();
}

test("Quote Sent asks for the quote, and one Undo makes the order new again", async ({ office, laundry }) => {
  const order = await laundry.book();
  await office.goto("/partner/bookings/all");
  await changeStatus(office, "Quote Sent");
  await office.getByLabel("Amount (AED)").fill("120");
  await button(office, "Send Quote").click();
  await expect(office.getByRole("dialog")).toBeHidden();
  expect(await laundry.read(order)).toMatchObject({ stage: "quote_sent", quote: { amount: 120 } });

  await button(office, "Undo").click();
  await expect(button(office, "Undo")).toBeHidden();
  expect(await laundry.read(order)).toMatchObject({ stage: "new", quote: null });
});

test("a program's Quote Sent with no quote does not tell the customer that one is ready", async ({
  page,
  laundry,
}) => {
  const order = await laundry.book();
  await laundry.integrator.put(`/api/orders/${order.id}`, { status: "quote_sent" });
  await page.goto(order.order_link);
  await expect(page.getByText("We are preparing your quote")).toBeVisible();

  await laundry.act(order, { action: "send_quote", amountFils: 12_000 });
  await page.reload();
  await expect(page.getByText("Your quote is ready")).toBeVisible();
});

test("Ready or beyond on an uncounted order says what will follow, and offers the count", async ({
  office,
  laundry,
}) => {
  const order = await laundry.advance(await laundry.book(), "picked_up");
  await office.goto("/partner/bookings/all");
  const lines = office.getByRole("dialog").getByRole("listitem");

  await changeStatus(office, "Completed");
  await expect(lines).toHaveText([
    "This records that the customer has their laundry back.",
    "Nothing has been counted, so the estimate of AED 69.00 becomes the bill.",
    "The invoice or receipt is issued.",
    "AED 69.00 is still owed.",
  ]);
  await expectAccessible(office);
  await button(office, "Cancel").click();

  await changeStatus(office, "Ready");
  await expect(lines).toHaveText([/estimate of AED.69.00 becomes the bill/]);
  await button(office, "Count it first").click();
  await office.locator("[name$='.measure']").first().fill("9");
  await office.getByRole("button", { name: "Save bill" }).click();
  await expect(office.getByRole("dialog")).toBeHidden();
  await changeStatus(office, "Ready");
  await expect(office.getByText(`${order.ref_no} moved to Ready`)).toBeVisible();
  expect(await laundry.read(order)).toMatchObject({ stage: "ready", total_amount: 97.49 });
});

test("a failed pickup's own button is Reschedule, until the pickup itself has a new time", async ({
  office,
  laundry,
}) => {
  const order = await laundry.advance(await laundry.book(), "pickup_started");
  await laundry.act(order, { action: "fail_pickup", note: "Nobody home" });
  await laundry.act(order, {
    action: "reschedule",
    note: "Asked by phone",
    deliveryDetails: { date: "2027-01-20", time: "10:00-11:00" },
  });
  await office.goto("/partner/bookings/planned?show=unassigned");
  const row = office.getByRole("row").filter({ hasText: order.ref_no });
  await expect(row).toContainText("Needs rescheduling");

  await button(row, "Reschedule").click();
  await office.locator("[name='pickupDetails.time']").selectOption({ index: 8 });
  await office.getByLabel("Reason").fill("Home by then");
  await button(office.getByRole("dialog"), "Save").click();

  await expect(button(row, "Assign")).toBeVisible();
  await expect(row).not.toContainText("Needs rescheduling");
});

test("a bill that had two lines of one name shows only its new lines", async ({ office, laundry }) => {
  const order = await laundry.advance(await laundry.book(), "picked_up");
  const rug = (priceFils) => ({ name: "Rug", priceFils, quantity: 1 });
  await laundry.act(order, { action: "itemise", items: [rug(3000), rug(4000)] });
  await office.goto(`/partner/orders/${order.id}`);
  await expect(office.getByRole("term").filter({ hasText: "Rug" })).toHaveCount(2);

  await laundry.act(order, { action: "itemise", items: [{ ...rug(1000), name: "Mat" }, rug(4000)] });

  await expect(office.getByRole("term").filter({ hasText: /Rug|Mat/ })).toHaveText([/Mat/, /Rug/]);
});
