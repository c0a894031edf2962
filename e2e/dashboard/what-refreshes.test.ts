import { announce } from "../../apps/api/src/platform/live/announce.ts";
import { stopClock } from "../support/clock.ts";
import { expect, test } from "../support/test.ts";

const stranger = { customerDetails: { firstName: "Noor", phoneNumber: "058 765 4321" } };

/**
 * Opens a screen, and returns a function that gives the paths which a change makes it ask for. The clock is stopped, so
 * nothing polls, and it is moved on only by the pauses between refreshes.
 */
async function watch(page, laundry, address, isReady) {
  const asked = [];
  const pending = new Set();
  page.on("request", (request) => {
    const { pathname } = new URL(request.url());
    if (!pathname.startsWith("/api/") || pathname === "/api/live") return;
    asked.push(pathname);
    pending.add(request);
  });
  for (const ending of ["requestfinished", "requestfailed"])
    page.on(ending, (request) => pending.delete(request));

  /** Announcements arrive in order, so once this one is answered, all before it have been heard. */
  async function settle() {
    const marker = "/api/support-tickets/counts";
    const count = () => asked.filter((path) => path === marker).length;
    for (let round = 0; round < 3; round++) {
      const before = count();
      await announce(laundry.installation.db, { partnerId: laundry.id, topic: "support" });
      await expect
        .poll(() => page.clock.runFor(100).then(() => count() > before && pending.size === 0))
        .toBe(true);
    }
  }

  const stream = page.waitForResponse("**/api/live");
  await page.goto(address);
  await stream;
  await expect(isReady).toBeVisible();
  await stopClock(page);
  await settle();
  // Every poll falls due now, so the next is half a minute away.
  await page.clock.fastForward(600_000);
  await settle();
  return async (change) => {
    asked.length = 0;
    await change();
    await settle();
    return asked;
  };
}

const count = (paths, path) => paths.filter((other) => other === path).length;

test("an open order is asked for again after its own change, and not after another order's", async ({
  office,
  laundry,
}) => {
  const [shown, other] = [await laundry.book(), await laundry.book(stranger)];
  const askedAfter = await watch(
    office,
    laundry,
    `/partner/orders/${shown.id}`,
    office.getByRole("heading", { name: "History" }),
  );
  const own = (paths) => paths.filter((path) => path.includes(shown.id) || path === "/api/claims");

  expect(own(await askedAfter(() => laundry.advance(other, "delivered")))).toEqual([]);
  expect(own(await askedAfter(() => laundry.book(stranger)))).toEqual([]);
  expect(own(await askedAfter(() => laundry.book()))).toEqual([`/api/orders/${shown.id}/other-orders`]);
  expect(await askedAfter(() => laundry.act(shown, "accept"))).toEqual(
    expect.arrayContaining(["", "/history", "/proofs"].map((part) => `/api/orders/${shown.id}${part}`)),
  );
  await expect(office.getByText("Status changed to Confirmed")).toBeVisible();
});

test("a board is asked for again only for an order that is on it, or was", async ({ office, laundry }) => {
  const waiting = await laundry.book();
  const elsewhere = await laundry.advance(await laundry.book(), "picked_up");
  const askedAfter = await watch(office, laundry, "/partner/bookings/new", office.getByRole("table"));
  const requests = async (change) => count(await askedAfter(change), "/api/boards/new");

  expect(await requests(() => laundry.advance(elsewhere, "ready"))).toBe(0);
  expect(await requests(() => laundry.book())).toBe(1);
  expect(await requests(() => laundry.act(waiting, "accept"))).toBe(1);
  await expect(office.getByRole("tab", { name: "New (1)" })).toBeVisible();
  const burst = () => Promise.all(Array.from({ length: 20 }, () => laundry.book({}, laundry.integrator)));
  expect(await requests(burst)).toBeLessThan(5);
  await expect(office.getByRole("tab", { name: "New (21)" })).toBeVisible();
});

test("a day of All Jobs is asked for again only for an order of that day", async ({ office, laundry }) => {
  const shown = await laundry.book();
  const later = await laundry.book({ pickupDetails: { date: "2027-01-13" } });
  const askedAfter = await watch(
    office,
    laundry,
    "/partner/bookings/all?pickup=2027-01-12",
    office.getByRole("table"),
  );
  const requests = async (order, action) => {
    const paths = await askedAfter(() => laundry.act(order, action));
    return { list: count(paths, "/api/orders"), counters: count(paths, "/api/orders/counts") };
  };
  const moved = {
    action: "reschedule",
    pickupDetails: { date: "2027-01-12", time: "12:00-13:00" },
    note: "Asked",
  };

  expect(await requests(later, "accept")).toEqual({ list: 0, counters: 0 });
  expect(await requests(shown, { action: "note", note: "Ring twice" })).toEqual({ list: 1, counters: 0 });
  expect(await requests(later, moved)).toEqual({ list: 1, counters: 1 });
  await expect(office.getByRole("row", { name: later.ref_no })).toBeVisible();
});
