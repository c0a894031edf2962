import { stopClock } from "../support/clock.ts";
import { loseAnswer } from "../support/mishaps.ts";
import { expect, expectAccessible, test } from "../support/test.ts";

const button = (within, name) => within.getByRole("button", { name, exact: true });
const choose = (page, name) => page.getByRole("menuitem", { name, exact: true }).click();
const stageOf = async (laundry, order) => (await laundry.read(order)).stage;

async function giveReason(page, confirm) {
  await page.getByLabel("Reason").fill("Wrong order");
  await button(page.getByRole("dialog").last(), confirm).click();
}

test("Undo is pressed by mouse and by keyboard while the panel stays open, but Ctrl+Z leaves typing alone", async ({
  office,
  laundry,
}) => {
  const order = await laundry.book();
  await office.goto(`/partner/bookings/all?order=${order.id}`);
  const panel = office.getByRole("dialog");

  await button(panel, "Accept").click();
  await button(office, "Undo").click();
  await expect(office.getByText(`${order.ref_no} is back as it was`)).toBeVisible();
  await expect(button(office, "Undo")).toBeHidden();

  await button(panel, "Accept").click();
  await expect(button(office, "Undo")).toBeVisible();
  await panel.getByLabel("Note", { exact: true }).pressSequentially("x");
  await office.keyboard.press("Control+z");
  await expect(panel.getByLabel("Note", { exact: true })).toHaveValue("");
  expect(await stageOf(laundry, order)).toBe("confirmed");
  await office.keyboard.press("Tab");
  await office.keyboard.press("Control+z");
  await expect(button(panel, "Accept")).toBeVisible();
  expect(await stageOf(laundry, order)).toBe("new");
});

test("news of a booking does not cover Undo, and is told once that has gone", async ({ office, laundry }) => {
  await laundry.book();
  await office.goto("/partner/bookings/new");
  await button(office, "Accept").click();
  await button(office, "Undo").hover();

  const { ref_no } = await laundry.book();
  await expect(office.getByRole("link", { name: ref_no })).toBeVisible();
  await expect(office.getByText(`New booking ${ref_no}`)).toBeHidden();
  await button(office, "Undo").click();

  await expect(office.getByText(`New booking ${ref_no}`)).toBeVisible();
});

test("Undo stays for ten seconds", async ({ office, laundry }) => {
  await laundry.book();
  await office.goto("/partner/bookings/new");
  await button(office, "Accept").waitFor();
  await stopClock(office);
  await button(office, "Accept").click();
  await expect.poll(() => office.clock.runFor(10).then(() => button(office, "Undo").count())).toBe(1);

  await office.clock.runFor(9000);
  await expect(button(office, "Undo")).toHaveCount(1);
  await office.clock.runFor(2000);
  await expect(button(office, "Undo")).toHaveCount(0);
});

test("an Undo whose answer is lost is offered again, and reverses nothing more", async ({
  office,
  laundry,
}) => {
  const order = await laundry.advance(await laundry.book(), "picked_up");
  await office.goto(`/partner/orders/${order.id}`);
  await button(office, "More actions").click();
  await choose(office, "Start cleaning");
  await button(office, "Undo").waitFor();
  await loseAnswer(office, "**/actions");

  await button(office, "Undo").click();
  await button(
    office.getByRole("listitem").filter({ hasText: "We could not reach the server" }),
    "Undo",
  ).click();

  await expect(office.getByText(`${order.ref_no} is back as it was`)).toBeVisible();
  expect(await stageOf(laundry, order)).toBe("picked_up");
});

test("an Undo that comes late asks for the reason, of one order or of many", async ({ office, laundry }) => {
  const orders = [await laundry.book(), await laundry.book()];
  await office.goto("/partner/bookings/new");
  await button(office, "Accept").first().click();
  await button(office, "Undo").hover();
  laundry.clock.advance({ minutes: 1 });
  await button(office, "Undo").click();
  await expect(office.getByRole("dialog")).toContainText("Status changed to Confirmed");
  await giveReason(office, "Take back");
  await expect(office.getByRole("dialog")).toBeHidden();

  await button(office, "Bulk Accept").click();
  await button(office.getByRole("dialog", { name: "Accept 2 bookings?" }), "Accept").click();
  await button(office, "Undo").hover();
  laundry.clock.advance({ minutes: 1 });
  await laundry.act(orders[0], { action: "cancel", note: "Travelling" });
  await button(office, "Undo").click();
  await giveReason(office, "Take back");

  const report = office.getByRole("dialog", { name: "1 taken back, 1 skipped" });
  await expect(report.getByRole("listitem").first()).toContainText(orders[0].ref_no);
  await expectAccessible(office);
  expect([await stageOf(laundry, orders[0]), await stageOf(laundry, orders[1])]).toEqual([
    "cancelled",
    "new",
  ]);
});

test("one Undo reverses a count together with Ready, and another a priority", async ({ office, laundry }) => {
  const order = await laundry.advance(await laundry.book(), "picked_up");
  await office.goto(`/partner/orders/${order.id}`);
  await button(office, "Ready for Delivery").click();
  await office.locator("[name$='.measure']").first().fill("9");
  await button(office.getByRole("dialog"), "Ready for Delivery").click();
  await button(office, "Undo").click();
  await expect(button(office, "Undo")).toBeHidden();
  expect(await laundry.read(order)).toMatchObject({
    stage: "picked_up",
    total_amount: 69,
    total_is_estimate: true,
  });

  await button(office, "More actions").click();
  await choose(office, "Mark as urgent");
  await button(office, "Undo").click();
  await expect(office.getByText("Undone")).toBeVisible();
  expect(await laundry.read(order)).toMatchObject({ priority: "normal", stage: "picked_up" });
});

test("hiding a service and closing complaints have Undo too", async ({ office, laundry }) => {
  await office.goto("/partner/settings/services");
  await office.getByRole("row").nth(2).getByRole("button").last().click();
  await office.getByRole("menuitem").first().click();
  await expect(office.getByRole("table").getByText("Hidden")).toHaveCount(1);
  await button(office, "Undo").click();
  await expect(office.getByRole("table").getByText("Hidden")).toHaveCount(0);

  const { id } = await laundry.book();
  await laundry.owner.post(`/api/orders/${id}/complaints`, { reason: "item_missing" });
  await office.goto("/partner/complaints");
  await button(office, "Dismiss").click();
  await button(office.getByRole("dialog"), "Dismiss").click();
  await expect(button(office, "Open 0")).toBeVisible();
  await button(office, "Undo").click();
  await expect(button(office, "Open 1")).toBeVisible();
});
