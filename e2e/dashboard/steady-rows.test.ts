import { assign } from "../../apps/api/src/testing/boards.ts";
import { holderOf } from "../../apps/api/src/testing/order-link.ts";
import { expect, expectAccessible, phone, test } from "../support/test.ts";

const rowOf = (page, order) => page.getByRole("row").filter({ hasText: order.ref_no });
const button = (within, name) => within.getByRole("button", { name, exact: true });
const stagesOf = (laundry, orders) =>
  Promise.all(orders.map(async (order) => (await laundry.read(order)).stage));

test("a booking that arrives as the pointer rests on Accept waits, and the right order is accepted", async ({
  office,
  laundry,
}) => {
  const first = await laundry.book();
  await office.goto("/partner/bookings/new");
  const accept = button(rowOf(office, first), "Accept");
  await accept.hover();
  const place = await accept.boundingBox();

  const second = await laundry.book();
  await expect(button(office, "1 new")).toBeVisible();
  expect(await accept.boundingBox()).toEqual(place);
  await office.mouse.down();
  await office.mouse.up();

  await expect(button(office, "Undo")).toBeVisible();
  expect(await stagesOf(laundry, [first, second])).toEqual(["confirmed", "new"]);
  await expectAccessible(office);
  await button(office, "1 new").click();
  await expect(office.locator("tbody tr")).toHaveText([new RegExp(second.ref_no)]);
});

test("rows that left keep their places until the pointer goes, or has lain still for a minute", async ({
  office,
  laundry,
}) => {
  const [bottom, middle, top] = [await laundry.book(), await laundry.book(), await laundry.book()];
  await office.goto("/partner/bookings/new");
  const rows = office.locator("tbody tr");
  const place = await rowOf(office, bottom).boundingBox();

  await button(rowOf(office, middle), "Accept").dblclick({ delay: 150 });
  await laundry.act(top, "accept");

  await expect(office.getByText("No longer listed here")).toHaveCount(2);
  expect(await rowOf(office, bottom).boundingBox()).toEqual(place);
  expect(await stagesOf(laundry, [bottom, middle])).toEqual(["new", "confirmed"]);
  await office.mouse.move(0, 0);
  await expect(rows).toHaveCount(1);

  await rows.hover();
  await laundry.book();
  await expect(button(office, "1 new")).toBeVisible();
  await office.clock.fastForward(61_000);
  await expect(rows).toHaveCount(2);
});

test("cards keep still under a finger, even one that loses its button", async ({ laundry, openAs }) => {
  const driver = await laundry.hire("technician");
  const today = (time) => laundry.book({ pickupDetails: { date: "Today", time } });
  const [first, second] = [await today("14:00-15:00"), await today("15:00-16:00")];
  await laundry.advance(first, "pickup_started", driver);
  await assign(laundry, await laundry.advance(second, "confirmed"), "pickup", driver);
  const office = await openAs(laundry.owner, { viewport: phone, hasTouch: true });
  await office.goto("/partner/bookings/today");
  const next = office.getByRole("link", { name: second.ref_no });
  await button(office, "Complete").scrollIntoViewIfNeeded();
  const place = await next.boundingBox();

  await button(office, "Complete").tap();
  await expect(button(office, "Complete")).toBeHidden();
  await today("13:00-14:00");

  await expect(button(office, "1 new")).toBeVisible();
  expect(await next.boundingBox()).toEqual(place);
});

test("notifications and chats keep still too", async ({ office, laundry }) => {
  const write = (order) => holderOf(laundry, order).post("/chat", { text: "Hello" });
  const first = await laundry.book();
  await write(first);
  for (const screen of ["notifications", "chat"]) {
    await office.goto(`/partner/${screen}`);
    const row = office.locator("main li").filter({ hasText: first.ref_no }).first();
    await row.hover();
    const place = await row.boundingBox();
    await write(await laundry.book());
    await expect(office.getByRole("button", { name: /^\d new$/ })).toBeVisible();
    expect(await row.boundingBox()).toEqual(place);
  }
});

test("Bulk Accept takes the rows ticked on two pages, and one Undo brings them back", async ({
  office,
  laundry,
}) => {
  const orders = [];
  for (let count = 0; count < 102; count++) orders.push(await laundry.book({}, laundry.integrator));
  const ticked = [orders.at(-1), orders[0]];
  await office.goto("/partner/bookings/new");

  await rowOf(office, ticked[0]).getByRole("checkbox").check();
  await button(office, "Next").click();
  await expect(office.getByText("101–102 of 102")).toBeVisible();
  await expect(button(office, "Bulk Accept (1)")).toBeVisible();
  await rowOf(office, ticked[1]).getByRole("checkbox").check();
  await button(office, "Bulk Accept (2)").click();
  await button(office.getByRole("dialog", { name: "Accept 2 bookings?" }), "Accept").click();

  await expect(office.getByText("2 accepted")).toBeVisible();
  expect(await stagesOf(laundry, [...ticked, orders[1]])).toEqual(["confirmed", "confirmed", "new"]);
  await button(office, "Undo").click();
  await expect(office.getByText("2 taken back")).toBeVisible();
  expect(await stagesOf(laundry, ticked)).toEqual(["new", "new"]);
});
