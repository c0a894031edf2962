import { holdReads } from "../support/mishaps.ts";
import { expect, expectAccessible, phone, test } from "../support/test.ts";

const bell = (page) => page.getByRole("banner").getByRole("link", { name: "Notifications" });

/** Waits for the stream, so that what follows is pushed. */
async function openLive(page, path) {
  const stream = page.waitForResponse("**/api/live");
  await page.goto(path);
  await stream;
  await page.getByRole("heading", { level: 1 }).waitFor();
}

test("a booking reaches every open dashboard, and each person reads their own notifications", async ({
  office,
  openAs,
  laundry,
}) => {
  const colleague = await openAs(await laundry.hire("coordinator"), { viewport: phone });
  await openLive(office, "/partner/bookings/all");
  await openLive(colleague, "/partner/notifications");
  await expect(colleague.getByText("No notifications yet")).toBeVisible();

  const first = await laundry.book();
  await expect(office.getByRole("row", { name: first.ref_no })).toBeVisible();
  await expect(office.getByText(`New booking ${first.ref_no}`)).toBeVisible();
  for (let count = 0; count < 4; count++) await laundry.book();
  await expect(bell(office)).toContainText("5");
  await expect(colleague.getByRole("main").getByRole("listitem")).toHaveCount(5);
  await expectAccessible(colleague);

  await colleague.getByRole("button", { name: "Mark all as read" }).click();
  await expect(bell(colleague)).toHaveText("Notifications");
  await bell(office).click();
  await expect(office.getByRole("tab", { name: "Unread (5)" })).toBeVisible();
  await expectAccessible(office);
  await office.getByRole("main").getByRole("link", { name: first.ref_no }).click();
  const panel = office.getByRole("dialog", { name: `Order ${first.ref_no}` });
  await laundry.act(first, "accept");
  await expect(panel).toContainText("Status changed to Confirmed");
  await office.keyboard.press("Escape");
  await expect(bell(office)).toContainText("4");
});

test("with the stream refused the dashboard polls, and its toasts stack three deep and close", async ({
  office,
  laundry,
}) => {
  await office.route("**/api/live", (route) => route.abort());
  await laundry.book();
  await office.goto("/partner/bookings/all");
  await expect(bell(office)).toContainText("1");

  // A poll between two bookings would raise their toasts at different times.
  const { release } = await holdReads(office, "**/api/notifications/unread");
  for (let count = 0; count < 4; count++) await laundry.book();
  await office.clock.fastForward(5000);
  release();

  await expect(office.locator("[data-sonner-toast][data-visible=true]")).toHaveCount(3);
  await expect(office.getByRole("table").getByRole("link", { name: /^H-/ })).toHaveCount(5);
  await office.clock.fastForward(5000);
  await expect(office.locator("[data-sonner-toast]")).toHaveCount(0);
});

test("a change between a screen's first read and the opening of its stream is not missed", async ({
  office,
  laundry,
}) => {
  const stream = await holdReads(office, "**/api/live");
  const reads = [];
  await office.route("**/api/settings?*", (route) => reads.push(route) > 1 && route.fallback());
  await office.goto("/partner/settings");
  await expect.poll(() => reads.length).toBe(1);
  const response = await reads[0].fetch();

  await laundry.owner.patch("/api/settings", { helpPhone: "800 111" });
  // The header's counts are read again as the stream opens.
  const refreshed = office.waitForRequest("**/api/notifications/unread");
  stream.release();
  await refreshed;
  await reads[0].fulfill({ response });

  await expect(office.getByLabel("Help")).toHaveValue("800 111");
});
