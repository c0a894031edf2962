import { loseAnswer } from "../support/mishaps.ts";
import { expect, expectAccessible, phone, test } from "../support/test.ts";

const dialog = (page, name) => page.getByRole("dialog", { name });

async function save(form) {
  await form.getByRole("button", { name: "Save" }).click();
  await expect(form).toBeHidden();
}

async function choose(panel, item) {
  await panel.getByRole("button", { name: "More actions" }).click();
  await panel.page().getByRole("menuitem", { name: item }).click();
}

test("the office corrects an order in its panel, and loses nothing to a colleague's change", async ({
  office,
  laundry,
}) => {
  const earlier = await laundry.book();
  const order = await laundry.book({ address: null });
  await office.goto("/partner/bookings/all");
  await office.getByRole("link", { name: order.ref_no }).click();
  const panel = dialog(office, `Order ${order.ref_no}`);
  await expect(panel.getByRole("list", { name: "Flags" })).toContainText("Address needed");
  await expectAccessible(office);

  await panel.getByRole("button", { name: "Edit address" }).click();
  await office.getByLabel("Street or building").fill("Burj Views A");
  await laundry.act(order, "accept");
  await save(dialog(office, "Edit address"));
  await expect(panel.getByRole("list", { name: "Flags" })).toBeHidden();

  await panel.getByRole("button", { name: "Edit contact details" }).click();
  await office.getByLabel("Last Name").fill("Haddad");
  await office.getByLabel("Phone", { exact: true }).fill("---");
  await office.keyboard.press("Enter");
  await expect(office.getByText("Please enter a valid phone number")).toBeVisible();
  await expectAccessible(office);
  await office.getByLabel("Phone", { exact: true }).fill("050 123 4567");
  await save(dialog(office, "Edit contact details"));

  await panel.getByRole("button", { name: "Edit services" }).click();
  await office.getByRole("checkbox", { name: "Clean & Iron" }).uncheck();
  await office.getByRole("checkbox", { name: "Ironing only" }).check();
  await save(dialog(office, "Edit services"));
  await choose(panel, "Mark as urgent");
  await expect(panel).toContainText("Priority changed");
  await panel.getByLabel("Note", { exact: true }).fill("Ring twice");
  await panel.getByRole("button", { name: "Add note" }).click();
  await expect(panel.getByRole("listitem").filter({ hasText: "Note added" })).toContainText("Ring twice");
  await expectAccessible(office);

  expect(await laundry.read(order)).toMatchObject({
    stage: "confirmed",
    customer_last_name: "Haddad",
    address: { street: "Burj Views A" },
    total_amount: 72,
    priority: "urgent",
  });
  await panel.getByRole("link", { name: earlier.ref_no }).click();
  await expect(dialog(office, `Order ${earlier.ref_no}`)).toContainText("Marina Gate 1");
});

test.describe("with one stop an hour", () => {
  test.use({ laundryOptions: { settings: { stopsPerHour: 1 } }, viewport: phone });

  test("a full slot is taken only after a warning, and a cancelled order is closed", async ({
    office,
    laundry,
  }) => {
    await laundry.book({ pickupDetails: { time: "14:00-15:00" } });
    const order = await laundry.advance(await laundry.book(), "confirmed");
    await laundry.act(order, { action: "fail_pickup", note: "Nobody home" });
    await office.goto(`/partner/orders/${order.id}`);
    const page = office.getByRole("main");
    await expect(page).toContainText("Needs rescheduling");
    const waysToEdit = page.getByRole("button", { name: /^(Edit|Reschedule)/ });
    await expect(waysToEdit.first()).toBeVisible();
    await expectAccessible(office);

    await page.getByRole("button", { name: "Reschedule" }).last().click();
    const form = dialog(office, `Reschedule ${order.ref_no}`);
    await form.getByLabel("Pickup time").selectOption({ label: "14:00–15:00 · Fully booked" });
    await form.getByLabel("Delivery day").fill("2027-01-16");
    await form.getByLabel("Reason").fill("Customer asked");
    await form.getByRole("button", { name: "Save" }).click();
    await expect(form).toContainText("Tomorrow 14:00–15:00 is fully booked");
    await form.getByLabel("Take this time anyway").check();
    await expectAccessible(office);
    await save(form);
    expect(await laundry.read(order)).toMatchObject({
      pickup_time: "14:00-15:00",
      delivery_date: "2027-01-16",
      flags: [],
    });

    await laundry.advance(order, "picked_up");
    await expect(page.getByRole("button", { name: "Ready for Delivery" })).toBeVisible();
    await choose(page, "Cancel order");
    await office.getByLabel("Reason").fill("Changed their mind");
    await office.getByRole("button", { name: "Cancel order" }).click();
    await expect(page.getByRole("list", { name: "Flags" })).toContainText("Items to return");
    await page.getByRole("button", { name: "Dealt with" }).click();
    await expect(page).toContainText("Dealt with: Items to return");
    await expect(waysToEdit).toHaveAccessibleName("Edit contact details");
  });
});

test("a failed pickup can be tried again in the slot that it had", async ({ office, laundry }) => {
  const order = await laundry.advance(await laundry.book(), "confirmed");
  const failed = await laundry.act(order, { action: "fail_pickup", note: "Nobody home" });
  expect(failed).toMatchObject({ pickup_time: "10:00-11:00", flags: ["needs_rescheduling"] });
  await office.goto(`/partner/orders/${order.id}`);

  await office.getByRole("button", { name: "Reschedule" }).last().click();
  const form = dialog(office, `Reschedule ${order.ref_no}`);
  await form.getByLabel("Pickup time").selectOption("14:00-15:00");
  await form.getByLabel("Pickup time").selectOption("10:00-11:00");
  await form.getByLabel("Reason").fill("They are home now");
  await save(form);

  expect(await laundry.read(order)).toMatchObject({ pickup_time: "10:00-11:00", flags: [] });
});

test("a known number fills in a phone order, and a lost answer books it once", async ({
  office,
  laundry,
}) => {
  const last = await laundry.book(
    {
      customerDetails: { firstName: "Layla", lastName: "Nasser", phoneNumber: "0587654321" },
      selectedServices: [{ id: "duvets-bulky" }],
    },
    laundry.owner,
  );
  await office.goto("/partner/notifications");
  await office.getByRole("button", { name: "New order" }).click();
  const form = dialog(office, "New order");
  const number = form.getByLabel("Phone", { exact: true });
  await expect(number).toBeFocused();

  await form.getByLabel("Last Name").fill("Haddad");
  await number.fill("058 765 4321");
  await expect(form).toContainText(`Filled in from their last order, ${last.ref_no}`);
  await expect(form.getByLabel("Street or building")).toHaveValue("Marina Gate 1");
  await number.fill("058 765 4322");
  await expect(form.getByLabel("Street or building")).toBeEmpty();
  await number.fill("00971587654321");
  await expect(form.getByLabel("First Name")).toHaveValue("Layla");
  await expectAccessible(office);

  await form.getByLabel("Email").fill("");
  await office.reload();
  await expect(form).toContainText("Filled in from their last order");
  await expect(form.getByLabel("Email")).toBeEmpty();
  await form.getByRole("button", { name: "Discard", exact: true }).click();
  await office.getByRole("button", { name: "Keep editing" }).click();
  await form.getByRole("button", { name: "Book order" }).click();
  await expect(form.getByLabel("Pickup time")).toBeFocused();
  await form.getByLabel("Pickup time").selectOption("11:00-12:00");
  await loseAnswer(office, "**/api/orders");
  await form.getByRole("button", { name: "Book order" }).click();
  await expect(form.getByText("We could not reach the server")).toBeInViewport();
  await office.setViewportSize(phone);
  await expectAccessible(office);
  await form.getByRole("button", { name: "Book order" }).click();

  await expect(dialog(office, /^Order H-/)).toContainText("Layla Haddad");
  expect(await laundry.orders()).toMatchObject([
    {
      source: "office",
      address: { street: "Marina Gate 1", details: "Flat 1204" },
      pickup_date: "2027-01-11",
      delivery_date: "2027-01-14",
      delivery_option: "reception",
      total_amount: 18,
    },
    { id: last.id },
  ]);
});

test("bag tags print one to a bag, with a code that leads staff to the order", async ({
  office,
  laundry,
}) => {
  const booked = await laundry.book({ customerDetails: { firstName: "مريم" } });
  const order = await laundry.advance(booked, "pickup_started");
  await laundry.act(order, { action: "complete_pickup", bagCount: 3 });
  await office.goto(`/partner/orders/${order.id}`);
  await office.getByRole("link", { name: "Bag tags" }).click();

  const tags = office.getByRole("list", { name: "Bag tags" }).getByRole("listitem");
  await expect(tags).toContainText(["Bag 1 of 3", "Bag 2 of 3", "Bag 3 of 3"]);
  await expect(tags.first()).toContainText("+971 50 123 4567");
  await expectAccessible(office);

  await expect(office.getByRole("button", { name: "Print" })).toBeVisible();
  await office.emulateMedia({ media: "print" });
  await expect(tags.first().getByRole("img", { name: `QR code that opens ${order.ref_no}` })).toBeVisible();
  await expect(office.getByRole("button")).toHaveCount(0);
});
