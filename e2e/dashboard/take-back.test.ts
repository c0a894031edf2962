import { expect, expectAccessible, test } from "../support/test.ts";

const button = (within, name) => within.getByRole("button", { name, exact: true });
const choose = (page, name) => page.getByRole("menuitem", { name, exact: true }).click();
const dialogOf = (page, order) =>
  page.getByRole("dialog", { name: `Take back this step of ${order.ref_no}?` });

async function giveReason(dialog, confirm) {
  await dialog.getByLabel("Reason").fill("Wrong order");
  await button(dialog, confirm).click();
}

const ending = (name) => async (page) => {
  await button(page, "More actions").click();
  await choose(page, name);
  await giveReason(page.getByRole("dialog"), name);
};

async function completing(page) {
  await button(page, "Change status").click();
  await choose(page, "Completed");
  await button(page, "Mark as Completed").click();
}

const withdrawal = "The invoice or receipt issued at this handover is withdrawn by a credit note.";

for (const [name, stage, mistake, follows] of [
  ["Cancel", "pickup_dispatched", ending("Cancel order"), "Its stops are booked again"],
  ["Reject", "new", ending("Reject"), "The order goes back to New."],
  ["Picked Up", "pickup_started", (page) => button(page, "Mark picked up").click(), "they get a correction"],
  ["Mark Delivered", "out_for_delivery", (page) => button(page, "Mark Delivered").click(), withdrawal],
  ["Change status", "confirmed", completing, withdrawal],
]) {
  test(`${name} on the wrong order is undone at once, or taken back later from its row`, async ({
    office,
    laundry,
  }) => {
    const order = await laundry.advance(await laundry.book(), stage);
    const { version, updated_at, ...before } = await laundry.read(order);
    await office.goto(`/partner/orders/${order.id}`);
    await mistake(office);
    await button(office, "Undo").click();
    await expect(office.getByText(`${order.ref_no} is back as it was`)).toBeVisible();
    await expect(button(office, "Undo")).toBeHidden();
    expect(await laundry.read(order)).toMatchObject(before);

    await mistake(office);
    await expect(button(office, "Undo")).toBeVisible();
    laundry.clock.advance({ minutes: 5 });
    await office.goto("/partner/bookings/all");
    await office.getByTitle("Change status").click();
    await choose(office, "Take back last step");
    await expect(dialogOf(office, order)).toContainText(follows);
    await giveReason(dialogOf(office, order), "Take back");
    await expect(dialogOf(office, order)).toBeHidden();
    expect(await laundry.read(order)).toMatchObject(before);
  });
}

test("the panel takes back one move and then the one before, and the history shows both", async ({
  office,
  laundry,
}) => {
  const order = await laundry.advance(await laundry.book(), "confirmed");
  await laundry.act(order, { action: "cancel", note: "Travelling" });
  await office.goto(`/partner/bookings/all?order=${order.id}`);
  const dialog = dialogOf(office, order);

  for (const status of ["Cancelled", "Confirmed"]) {
    await button(office, "Take back").click();
    await expect(dialog).toContainText(`Status changed to ${status}Owner`);
    await expectAccessible(office);
    await giveReason(dialog, "Take back");
    await expect(dialog).toBeHidden();
    await expect(office.getByText(`Taken back: Status changed to ${status}`)).toBeVisible();
    await expect(office.getByText(`Status changed to ${status} Reversed`)).toBeVisible();
  }
  await expect(button(office, "Accept")).toBeVisible();
  await expect(button(office, "Take back")).toBeHidden();
});

test("a move made while the dialog is open is not taken back unseen", async ({ office, laundry }) => {
  const order = await laundry.advance(await laundry.book(), "picked_up");
  await office.goto(`/partner/orders/${order.id}`);
  await button(office, "Take back").click();
  await office.getByLabel("Reason").waitFor();
  await laundry.act(order, "start_cleaning");

  await giveReason(dialogOf(office, order), "Take back");

  await expect(dialogOf(office, order).getByRole("alert")).toContainText("later");
  expect((await laundry.read(order)).stage).toBe("cleaning");
});

test("a coordinator is told that a handover needs a manager, who is told that the money stays", async ({
  office,
  laundry,
  openAs,
}) => {
  const order = await laundry.advance(await laundry.book(), "pending_confirmation");
  await laundry.owner.post(`/api/orders/${order.id}/payments`, {
    key: crypto.randomUUID(),
    method: "cash",
    amountFils: 2000,
  });
  const coordinator = await openAs(await laundry.hire("coordinator"));

  for (const page of [coordinator, office]) {
    await page.goto(`/partner/orders/${order.id}`);
    await button(page, "Take back").click();
  }

  await expect(dialogOf(coordinator, order)).toContainText("manager");
  await expect(coordinator.getByLabel("Reason")).toBeHidden();
  await expect(dialogOf(office, order)).toContainText(/The AED.20.00 that was paid stays recorded/);
  await expect(office.getByLabel("Reason")).toBeVisible();
});

test.describe(() => {
  test.use({ laundryOptions: { settings: { stopsPerHour: 1 } } });

  test("a slot that has since filled is offered as an override", async ({ office, laundry }) => {
    const order = await laundry.book();
    await laundry.act(order, { action: "cancel", note: "Travelling" });
    await laundry.book();
    await office.goto(`/partner/orders/${order.id}`);
    await button(office, "Take back last step").click();
    const dialog = dialogOf(office, order);

    await giveReason(dialog, "Take back");
    await dialog.getByLabel("Take this time anyway").check();
    await button(dialog, "Take back").click();

    await expect(dialog).toBeHidden();
    expect((await laundry.read(order)).stage).toBe("new");
  });
});
