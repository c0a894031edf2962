import { dataOf } from "../../apps/api/src/testing/client.ts";
import { shift } from "../../apps/api/src/testing/planning.ts";
import { driverOn } from "../support/driver.ts";
import { expect, expectAccessible, phone, test } from "../support/test.ts";

/** Ali's phone shows his pickups for today. One more order has no driver yet. */
async function aliWithStops({ laundry, openAs }, count) {
  const ali = await laundry.hire("technician", { firstName: "Ali" });
  const give = (order, to) =>
    laundry.act(order, { action: "assign", leg: "pickup", technicianId: to?.id ?? null });
  const book = async () => laundry.act(await laundry.book({ pickupDetails: { date: "Today" } }), "accept");
  const orders = [];
  while (orders.length < count) orders.push(await give(await book(), ali));
  const page = await openAs(ali, { viewport: phone });
  await page.goto("/partner/stops");
  await expect(page.getByRole("article")).toHaveCount(count);
  const notice = page.getByRole("alert");
  // References are kept from breaking by invisible marks.
  const lines = async () =>
    (await notice.getByRole("listitem").allTextContents()).map((line) => line.replace(/\p{Cf}/gu, ""));
  return { ...driverOn(page), ali, page, orders, give, spare: await book(), notice, lines };
}

test("all that the office changes is one notice, which stays until it is read", async ({
  laundry,
  openAs,
}) => {
  const { ali, page, orders, give, spare, notice, lines, card, press } = await aliWithStops(
    { laundry, openAs },
    5,
  );
  const [first, second, cancelled, moved, rehoused] = orders;
  await expect(notice).toBeHidden();

  await give(first, null);
  await give(second, null);
  await give(spare, ali);
  await laundry.act(cancelled, { action: "cancel", note: "Travelling" });
  await laundry.act(moved, {
    action: "reschedule",
    note: "Out until three",
    pickupDetails: { date: "Today", time: "15:00-16:00" },
  });
  await laundry.act(rehoused, { action: "edit", address: { street: "Marina Gate 2" } });
  const shifts = { [ali.id]: shift({ starts: "07:00", ends: "16:00" }) };
  await dataOf(laundry.owner.patch("/api/planner/settings", { shifts }));

  const news = [
    "Your shift today is now: 07:00–16:00",
    `Cancelled: ${cancelled.ref_no}`,
    `No longer yours: ${first.ref_no}, ${second.ref_no}`,
    `New address: ${rehoused.ref_no}`,
    `New time: ${moved.ref_no}`,
    `New: ${spare.ref_no}`,
  ];
  await expect.poll(lines).toEqual(news);
  await page.reload();
  await expect.poll(lines).toEqual(news);
  await expect(notice).toHaveCount(1);
  await expect(card("Pickup", rehoused.ref_no)).toContainText("New address");
  await expectAccessible(page);

  await press(notice, "Got it");
  await expect(notice).toBeHidden();
  await page.reload();
  await expect(card("Pickup", spare.ref_no)).toBeVisible();
  await expect(notice).toBeHidden();
});

test("the driver's own taps are no news, and the office's Undo takes its news back", async ({
  laundry,
  openAs,
}) => {
  const { orders, notice, lines, card, press, dialog } = await aliWithStops({ laundry, openAs }, 3);
  const [done, begun, waiting] = orders;
  for (const name of ["Start", "Arrived", "Collected"]) await press(card("Pickup", done.ref_no), name);
  await press(dialog, "Collected 1 bag");
  await press(card("Pickup", begun.ref_no), "Start");
  await expect.poll(async () => (await laundry.read(begun)).stage).toBe("pickup_started");
  await expect(card("Pickup", begun.ref_no)).not.toContainText("Not sent yet");

  for (const order of [begun, waiting]) await laundry.act(order, { action: "cancel", note: "Travelling" });
  await expect
    .poll(lines)
    .toEqual([
      `Pickup ${begun.ref_no}: The office has called this stop off. Please do not go on with it`,
      `Cancelled: ${waiting.ref_no}`,
    ]);

  for (const order of [begun, waiting])
    await laundry.act(order, { action: "take_back", note: "Wrong order" });
  await expect(card("Pickup", waiting.ref_no)).toContainText("Start");
  await expect(notice).toBeHidden();
});
