import { holderOf } from "../../apps/api/src/testing/order-link.ts";
import { expect, expectAccessible, test } from "../support/test.ts";

const screens = [
  "bookings/new",
  "bookings/new?show=quote_sent",
  "bookings/today",
  "bookings/planned?show=unassigned",
  "bookings/planned?show=picked_up",
  "bookings/delivery",
  "bookings/all",
  "bookings/accepted",
  "complaints",
  "complaints?tab=support",
  "ratings",
  "figures?show=delivered",
  "users",
  "users?tab=technicians",
  "reports?tab=journal",
  "reports?tab=trial-balance",
  "settings/services",
  "settings/api-keys",
];

/** An order on each screen, with long words in every column. */
async function fillScreens(laundry) {
  const driver = await laundry.hire("technician", {
    firstName: "Muhammad Abdulrahman",
    lastName: "Balasubramanian",
  });
  const book = () =>
    laundry.book({
      customerDetails: { firstName: "Alexandria Konstantina", lastName: "Papadopoulos-Whitfield" },
      selectedServices: [{ id: "wash-fold" }, { id: "clean-iron" }, { id: "duvets-bulky" }],
      pickupDetails: { date: "Today", time: "14:00-15:00" },
      deliveryDetails: { date: "2027-01-20" },
      address: { street: "The Residences at Marina Gate, Tower 2", area: "Jumeirah Beach Residence" },
    });
  await book();
  const quoted = await laundry.act(await book(), "request_quote");
  await laundry.act(quoted, { action: "send_quote", amountFils: 123_450 });
  for (const stage of ["confirmed", "pickup_dispatched", "cleaning", "ready", "pending_confirmation"])
    await laundry.advance(await book(), stage, driver);
  const done = await laundry.advance(await book(), "delivered", driver);
  await holderOf(laundry, done).post("/rating", {
    stars: 4,
    comment: "Beautifully pressed, though a little late",
  });
  await laundry.owner.post(`/api/orders/${done.id}/complaints`, { reason: "delay_30_to_60" });
  await laundry.owner.post("/api/support-tickets", {
    subject: "The label printer skips a line",
    details: "Since Monday",
  });
}

/** The words that are clipped or lie outside the frame, and the headings that are missing or do not sort. */
function faultsOf(table) {
  const frame = table.parentElement;
  const isClipped = (element) =>
    element.clientWidth > 1 &&
    getComputedStyle(element).overflow !== "visible" &&
    (element.scrollWidth > element.clientWidth + 1 || element.scrollHeight > element.clientHeight + 1);
  const headings = [...table.querySelectorAll("thead th > div:not(.sr-only)")].filter(
    (one) => one.textContent,
  );
  return {
    scrolls: frame.scrollWidth > frame.clientWidth,
    clipped: [...table.querySelectorAll("td *")].filter(isClipped).map((element) => element.textContent),
    unsorted: headings
      .filter((one) => !one.querySelector("button")?.offsetWidth)
      .map((one) => one.textContent),
  };
}

for (const [lang, actions] of [
  ["en", "Actions"],
  ["ar", "الإجراءات"],
])
  test(`at 1024px with the sidebar open, every column is whole and sorts: ${lang}`, async ({
    office,
    laundry,
  }) => {
    await fillScreens(laundry);
    await office.setViewportSize({ width: 1024, height: 768 });
    await office.goto(`/partner?lang=${lang}`);
    const table = office.getByRole("table");

    for (const screen of screens) {
      await office.goto(`/partner/${screen}`);
      await expect(table).toBeVisible();
      expect((await table.boundingBox()).width, screen).toBeLessThan(1024 - 256);
      // The table is fitted again as its typeface and its later cells arrive.
      await office.evaluate(() => document.fonts.ready);
      await expect
        .poll(() => table.evaluate(faultsOf), screen)
        .toMatchObject({ scrolls: false, clipped: [] });
      const { unsorted } = await table.evaluate(faultsOf);
      expect(
        unsorted.filter((heading) => heading !== actions),
        screen,
      ).toEqual([]);
      await table.locator("thead").getByRole("button").last().click();
      await expect(table.locator("th[aria-sort=ascending]"), screen).toHaveCount(1);
    }
  });

test("a column that has no room moves under another, and comes back in a wider window", async ({
  office,
  laundry,
}) => {
  await fillScreens(laundry);
  await office.setViewportSize({ width: 1024, height: 768 });
  await office.goto("/partner/bookings/today");
  const heading = (name) => office.getByRole("columnheader", { name, exact: true });

  await expect(heading("Customer Address")).toBeVisible();
  await expect(office.getByRole("cell", { name: /Alexandria.*Marina Gate/ }).first()).toBeVisible();
  await expectAccessible(office);

  await office.setViewportSize({ width: 1440, height: 900 });
  await expect(heading("Address")).toBeVisible();
});
