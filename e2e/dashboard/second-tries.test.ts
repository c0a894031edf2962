import { holdWrites, loseAnswer, outOfTouch } from "../support/mishaps.ts";
import { expect, test } from "../support/test.ts";
import { countIn } from "../support/tiles.ts";

const button = (within, name) => within.getByRole("button", { name, exact: true });
const press = (within, name) => button(within, name).click();

async function payPart(office) {
  await press(office, "Record payment");
  await office.getByLabel("Amount").fill("30");
  await office.keyboard.press("Enter");
}

test("a payment that is given up on and entered again counts once", async ({ office, laundry }) => {
  const order = await laundry.advance(await laundry.book(), "delivered");
  await office.goto(`/partner/orders/${order.id}`);
  const { release } = await holdWrites(office, "**/payments");
  await payPart(office);
  await press(office.getByRole("dialog"), "Cancel");
  await payPart(office);

  release();

  await expect(office.locator("[data-sonner-toast]")).toHaveCount(2);
  expect((await laundry.read(order)).amount_paid).toBe(30);
});

test("a second payment that looks like an unanswered first is not called saved", async ({
  office,
  laundry,
}) => {
  const order = await laundry.advance(await laundry.book(), "delivered");
  await office.goto(`/partner/orders/${order.id}`);
  await loseAnswer(office, "**/payments");
  await payPart(office);
  await expect(office.getByText("Recorded since you opened this")).toBeVisible();
  await office.keyboard.press("Escape");

  await payPart(office);
  await expect(office.getByText("Your earlier try was recorded, so nothing was added")).toBeVisible();
  await payPart(office);

  await expect(office.getByText("H-1001 is updated")).toBeVisible();
  expect((await laundry.read(order)).amount_paid).toBe(60);
});

test("a note is taken from a window that has not heard of a colleague's step", async ({
  office,
  laundry,
}) => {
  const order = await laundry.book();
  await outOfTouch(office);
  await office.goto(`/partner/orders/${order.id}`);
  const history = office.getByRole("region", { name: "History" });
  await history.getByRole("textbox").fill("Ring twice");
  await laundry.act(order, "accept");

  await press(history, "Add note");

  await expect(history.getByRole("list")).toContainText("Ring twice");
});

test("Change status keeps the reason for cancelling when a colleague got in first", async ({
  office,
  laundry,
}) => {
  const order = await laundry.book();
  await office.goto("/partner/bookings/all");
  await office.getByTitle("Change status").click();
  await office.getByRole("menuitem", { name: "Cancelled" }).click();
  const reason = office.getByLabel("Reason");
  await reason.fill("Travelling");
  await laundry.act(order, "accept");

  await press(office, "Cancel order");
  await expect(office.getByRole("dialog").getByRole("alert")).toBeVisible();
  await expect(reason).toHaveValue("Travelling");
  await press(office, "Cancel order");

  await expect(reason).toBeHidden();
  expect((await laundry.read(order)).stage).toBe("cancelled");
});

test("a count whose answer was lost is finished by one more press, and undone whole", async ({
  office,
  laundry,
}) => {
  const order = await laundry.advance(await laundry.book(), "cleaning");
  await office.goto(`/partner/orders/${order.id}`);
  await press(office, "Ready for Delivery");
  const dialog = office.getByRole("dialog");
  await countIn(dialog, "10 shirts");
  await loseAnswer(office, "**/actions");
  await press(dialog, "Ready for Delivery");
  await expect(dialog.getByRole("alert")).toContainText("We could not reach the server");

  await press(dialog, "Ready for Delivery");

  await expect(dialog).toBeHidden();
  expect(await laundry.read(order)).toMatchObject({ stage: "ready", total_amount: 100 });
  await press(office, "Undo");
  await expect(office.getByText("H-1001 is back as it was")).toBeVisible();
  expect(await laundry.read(order)).toMatchObject({ stage: "cleaning", total_amount: order.total_amount });
});

test("a double click opens a panel and leaves it open, and a later click outside closes it", async ({
  office,
}) => {
  await office.goto("/partner/bookings/new?order=new");
  const name = office.getByLabel("First Name");
  await name.press("Escape");
  await expect(name).toBeHidden();

  await button(office, "New order").dblclick({ delay: 100 });

  await name.fill("Layla");
  await office.clock.fastForward(1000);
  await office.mouse.click(300, 500);

  await expect(name).toBeHidden();
});

test("money that a colleague has just recorded is shown before it is recorded again", async ({
  office,
  laundry,
}) => {
  const order = await laundry.advance(await laundry.book(), "delivered");
  await outOfTouch(office);
  await office.goto(`/partner/orders/${order.id}`);
  await press(office, "Record payment");
  await office.getByLabel("Amount").fill("30");
  const theirs = { key: crypto.randomUUID(), method: "cash", amountFils: 3000 };
  await laundry.owner.post(`/api/orders/${order.id}/payments`, theirs);

  await office.keyboard.press("Enter");

  await expect(office.getByText("Recorded since you opened this: Cash AED 30.00")).toBeVisible();
  expect((await laundry.read(order)).amount_paid).toBe(30);
  await press(office.getByRole("dialog"), "Record payment");
  await expect(office.getByText("H-1001 is updated")).toBeVisible();
  expect((await laundry.read(order)).amount_paid).toBe(60);
});
