import { readFile } from "node:fs/promises";
import { outOfTouch } from "../support/mishaps.ts";
import { expect, expectAccessible, phone, test } from "../support/test.ts";

const references = (page) => page.getByRole("table").getByRole("link", { name: /^H-/ });
const counters = (page) => page.getByRole("group", { name: "Jobs by status" }).getByRole("button");

test("All Jobs counts, searches, filters and exports every order", async ({ office, laundry }) => {
  const monday = await laundry.book({ customerDetails: { firstName: "مريم", phoneNumber: "058 123 4567" } });
  laundry.clock.set("2027-01-12T20:30Z");
  const ironing = await laundry.book({ selectedServices: [{ id: "ironing-only" }] });
  const ready = await laundry.advance(await laundry.book(), "ready");

  await office.goto("/partner/bookings/all");
  await expect(references(office)).toHaveText([ready.ref_no, ironing.ref_no, monday.ref_no]);
  await expect(counters(office)).toHaveText([
    "New2",
    "Confirmed0",
    "In Progress0",
    "Ready1",
    "Delivered0",
    "Cancelled0",
  ]);
  await expect(office.getByRole("link", { name: "Call مريم" })).toHaveAttribute("href", "tel:+971581234567");
  await expectAccessible(office);

  const search = office.getByPlaceholder("Search by reference, customer, or service...");
  await search.fill("ironing only");
  await expect(references(office)).toHaveText([ironing.ref_no]);
  await search.fill("nobody");
  await expect(office.getByText("No jobs found matching your search criteria.")).toBeVisible();
  await office.getByRole("button", { name: "Clear filters" }).click();

  await laundry.advance(ready, "delivered");
  await office.getByRole("button", { name: "Filter", exact: true }).click();
  await office.getByLabel("Unpaid").click();
  await expect(references(office)).toHaveText([ready.ref_no]);
  await office.getByLabel("Unpaid").click();
  await counters(office).filter({ hasText: "New" }).click();
  await office.getByLabel("From", { exact: true }).fill("2027-01-13");
  await office.getByRole("button", { name: "Search", exact: true }).click();
  await expect(references(office)).toHaveText([ironing.ref_no]);
  await office.reload();
  await expect(references(office)).toHaveText([ironing.ref_no]);

  const download = office.waitForEvent("download");
  await office.getByRole("link", { name: "Export" }).click();
  const csv = await readFile(await (await download).path(), "utf8");
  expect(csv.match(/H-\d+/g)).toEqual([ironing.ref_no]);
  await office.setViewportSize(phone);
  await expectAccessible(office);
});

test("an empty All Jobs offers a practice booking, and refreshes by button and by itself", async ({
  office,
  laundry,
}) => {
  await outOfTouch(office);
  await office.goto("/partner/bookings/all");
  await expect(
    office.getByText("No orders found. Orders from the booking module will appear here."),
  ).toBeVisible();
  await expect(office.getByRole("link", { name: "Make a practice booking" })).toHaveAttribute(
    "href",
    /\/v2\?.*practice/,
  );
  await expect(office.getByLabel("Take bookings on your own website")).toHaveValue(
    /<iframe src=.*\/v2\/iframe/,
  );
  await expectAccessible(office);

  const first = await laundry.book();
  await office.getByRole("button", { name: "Refresh" }).click();
  await expect(references(office)).toHaveText([first.ref_no]);

  const second = await laundry.book();
  await office.clock.fastForward(30_000);
  await expect(references(office)).toHaveText([second.ref_no, first.ref_no]);
});

test("offline, All Jobs keeps its last data beside this browser's unsaved bookings", async ({
  office,
  laundry,
}) => {
  const order = await laundry.book();
  const row = office.getByRole("row", { name: order.ref_no });
  const banner = office.getByText("Using offline data - orders may not be up to date");
  await office.goto("/partner/bookings/all");
  await expect(row.getByRole("button", { name: "New" })).toBeVisible();
  await office.evaluate(() =>
    localStorage.setItem("partnerBookings", '[{"refNo":"L-1","totalPrice":"AED 1,065.50, then AED 4"}]'),
  );

  await office.context().setOffline(true);
  await office.getByRole("button", { name: "Refresh" }).click();
  await expect(banner).toBeVisible();
  await expect(office.getByRole("row", { name: "L-1" })).toContainText(/Unknown.*AED 1,065.50.*New/);
  await expect(row).toContainText("New");
  await expect(row.getByRole("button", { name: "New" })).toBeHidden();
  await expectAccessible(office);

  await office.context().setOffline(false);
  await expect(banner).toBeHidden();

  await office.context().clearCookies();
  // A refresh that is already under way has the old cookie, so time runs on until the next one.
  const addressLater = () => office.clock.fastForward(30_000).then(() => office.url());
  await expect.poll(addressLater, { intervals: [1000] }).toMatch(/\/partner\/sign-in\?next=/);
});
