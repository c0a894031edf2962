import { dataOf } from "../../apps/api/src/testing/client.ts";
import { holderOf } from "../../apps/api/src/testing/order-link.ts";
import { outOfTouch } from "../support/mishaps.ts";
import { expect, expectAccessible, test } from "../support/test.ts";
import { countIn } from "../support/tiles.ts";

const press = (within, name) => within.getByRole("button", { name, exact: true }).click();

async function openDialog(page, order, button) {
  await page.goto(`/partner/orders/${order.id}`);
  await press(page, button);
  return page.getByRole("dialog");
}

test("two clerks edit one contact: different fields merge, and a clash is settled in one press", async ({
  office,
  laundry,
  openAs,
}) => {
  const order = await laundry.book({}, laundry.owner);
  const colleague = await openAs(await laundry.hire("coordinator"));
  const mine = await openDialog(await outOfTouch(office), order, "Edit contact details");
  const theirs = await openDialog(colleague, order, "Edit contact details");

  await theirs.getByLabel("Phone", { exact: true }).fill("055 765 4321");
  await expect(theirs.getByRole("status")).toContainText("the old one stops working. The new one is emailed");
  await theirs.getByLabel("First Name").fill("Sami");
  await theirs.getByLabel("Last Name").fill("Hadad");
  await press(theirs, "Save");
  await expect(theirs).toBeHidden();
  await mine.getByLabel("Email").fill("sami@example.com");
  await mine.getByLabel("First Name").fill("Samir");
  await mine.getByLabel("Last Name").fill("Haddad");
  await press(mine, "Save");

  const clash = (name) => mine.getByRole("alert").getByRole("group", { name });
  await expect(clash("First Name")).toContainText(/Yours\s*Samir.*Theirs\s*Sami/);
  await expectAccessible(office);
  await press(clash("First Name"), "Keep theirs");
  await press(clash("Last Name"), "Keep mine");

  await expect(mine).toBeHidden();
  expect(await laundry.read(order)).toMatchObject({
    customer_phone: "+971557654321",
    customer_email: "sami@example.com",
    customer_first_name: "Sami",
    customer_last_name: "Haddad",
  });
  await expect(colleague.getByText(/^Last Name: Hadad\s+Haddad$/)).toBeVisible();
});

test("a colleague's lines join the count, and its total is shown before it is saved", async ({
  office,
  laundry,
}) => {
  const order = await laundry.advance(await laundry.book(), "picked_up");
  const dialog = await openDialog(await outOfTouch(office), order, "Itemise");
  await countIn(dialog, "10 shirts");
  const rug = { name: "Rug", priceFils: 3000, quantity: 1 };
  await laundry.act(order, { action: "itemise", items: [{ id: "wash-fold", grams: 5000 }, rug] });

  await press(dialog, "Save bill");
  await expect(dialog.getByRole("alert")).toContainText("this comes to AED 195.00, not AED 100.00");
  await expect(dialog.getByRole("status")).toContainText("Total AED 195.00");
  await laundry.act(order, {
    action: "itemise",
    items: [{ id: "item:shirt", quantity: 9 }],
    was: { items: [] },
  });
  await press(dialog, "Save bill");
  await expect(dialog.getByRole("alert")).toContainText(/Shirt \(Clean & Iron\), count.*10.*9/);
  await press(dialog, "Keep theirs");

  await expect(office.getByText(`${order.ref_no} is billed at AED 185.00`)).toBeVisible();
});

test("each of two people moves a leg, and both moves stand", async ({ office, laundry }) => {
  const order = await laundry.book({}, laundry.owner);
  const dialog = await openDialog(await outOfTouch(office), order, "Reschedule");
  await dialog.getByLabel("Delivery day").fill("2027-01-16");
  await dialog.getByLabel("Reason").fill("Away");
  const pickupDetails = { date: "2027-01-12", time: "15:00-16:00" };
  await laundry.act(order, { action: "reschedule", pickupDetails, note: "Later" });

  await press(dialog, "Save");

  await expect(dialog).toBeHidden();
  expect(await laundry.read(order)).toMatchObject({
    pickup_time: "15:00-16:00",
    delivery_date: "2027-01-16",
  });
});

test("a user who is demoted while their form is open stays demoted", async ({ laundry, openAs }) => {
  const user = await laundry.hire("manager", { firstName: "Noor" });
  const page = await outOfTouch(await openAs(await laundry.hire("manager")));
  await page.goto("/partner/users");
  await page.getByRole("row", { name: "Noor" }).getByRole("button").click();
  await page.getByRole("menuitem", { name: "Edit" }).click();
  const dialog = page.getByRole("dialog");
  await dialog.locator("[name=phone]").fill("50 111 2222");
  await dataOf(laundry.owner.patch(`/api/users/${user.id}`, { role: "coordinator" }));

  await press(dialog, "Save");

  await expect(dialog).toBeHidden();
  const users = await dataOf(laundry.owner.get("/api/users"));
  expect(users.find(({ id }) => id === user.id)).toMatchObject({
    role: "coordinator",
    phone: "+971501112222",
  });
});

test("a completed order's company is corrected, and the office is told of the new invoice", async ({
  office,
  laundry,
}) => {
  const order = await laundry.act(await laundry.book({}, laundry.owner), {
    action: "set_status",
    status: "completed",
  });
  const dialog = await openDialog(office, order, "Edit contact details");

  await dialog.getByLabel("Company", { exact: true }).fill("Palm Hotel");
  await expect(dialog.getByRole("status")).toContainText(
    "withdraws the order's invoice or receipt by credit note",
  );
  await press(dialog, "Save");

  await expect(office.getByText("RCT-000002").first()).toBeVisible();
});

test("a corrected email kills the stranger's page, and ends the stop that they pressed", async ({
  office,
  laundry,
  openAs,
}) => {
  const order = await laundry.book({}, laundry.owner);
  await dataOf(holderOf(laundry, order).post("/message-switch", { stopped: true }));
  const stranger = await openAs(null);
  await stranger.goto(order.order_link);
  await expect(stranger.locator("body")).toContainText(order.ref_no);
  const dialog = await openDialog(office, order, "Edit contact details");

  await dialog.getByLabel("Email").fill("right@example.com");
  await expect(dialog.getByRole("status")).toContainText(
    "The new one is emailed to the customer. Messages were stopped through the old link, and start again.",
  );
  await press(dialog, "Save");

  await expect(dialog).toBeHidden();
  await stranger.reload();
  await expect(stranger.getByRole("heading")).toBeVisible();
  await expect(stranger.locator("body")).not.toContainText(order.ref_no);
});
