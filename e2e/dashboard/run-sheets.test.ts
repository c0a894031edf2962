import { dataOf } from "../../apps/api/src/testing/client.ts";
import { givePickups } from "../support/round.ts";
import { expect, expectAccessible, test } from "../support/test.ts";

test.use({ laundryOptions: { at: "2027-01-11 06:00" }, colorScheme: "dark" });

const pagesOf = async (page) =>
  (await page.pdf({ preferCSSPageSize: true })).toString("latin1").match(/\/Type \/Page\b/g).length;

test("print a run sheet", async ({ office, laundry }) => {
  const ali = await laundry.hire("technician", { firstName: "Ali" });
  const bilal = await laundry.hire("technician", { firstName: "Bilal" });
  const [later] = await givePickups(laundry, ali, [1], "14:00-15:00");
  const [sooner] = await givePickups(laundry, ali, [2]);
  await givePickups(laundry, bilal, [3]);
  const sheetOf = (name) => office.getByRole("table", { name: `Run sheet of ${name}` });

  await office.goto("/partner/bookings/today");
  await office.getByRole("link", { name: "Run sheets" }).click();
  const rows = sheetOf("Ali").getByRole("row").filter({ hasText: "Villa" });
  await expect(rows).toContainText([sooner.ref_no, later.ref_no]);
  for (const words of ["14:00–15:00", "Blue gate, Villa 1, Jumeirah", "+971", later.customer_first_name])
    await expect(rows.last()).toContainText(words);
  await expect(sheetOf("Bilal")).toBeVisible();
  await expectAccessible(office);
  expect(await pagesOf(office)).toBe(2);

  await office.getByLabel("Technician").selectOption("Bilal");
  await expect(sheetOf("Ali")).toBeHidden();
  await expect(sheetOf("Bilal")).toBeVisible();
  expect(await pagesOf(office)).toBe(1);

  await office.evaluate(() => {
    window.print = () => document.body.setAttribute("data-printed", "yes");
  });
  await office.getByRole("button", { name: "Print" }).click();
  await expect(office.locator("body")).toHaveAttribute("data-printed", "yes");
  await office.emulateMedia({ media: "print" });
  await expect(sheetOf("Bilal")).toHaveCSS("color", "rgb(22, 27, 38)");
  await expect(office.getByRole("button", { name: "Print" })).toBeHidden();
});

test("a same-day delivery has each lower amount, and from when", async ({ office, laundry }) => {
  await dataOf(laundry.owner.patch("/api/settings", { sameDay: { hours: 6, percent: 100 } }));
  const ali = await laundry.hire("technician");
  const [order] = await givePickups(laundry, ali, [1], "09:00-10:00");
  const deliveryDetails = { date: "2027-01-11", time: "19:00-20:00" };
  await laundry.act(order, { action: "reschedule", deliveryDetails, sameDay: true, note: "Phoned" });
  await laundry.advance(order, "ready");
  await laundry.act(order, { action: "assign", leg: "delivery", technicianId: ali.id });

  await office.goto("/partner/bookings/run-sheets");

  const amounts = office.getByRole("row").filter({ hasText: order.ref_no }).locator("p", { hasText: "AED" });
  await expect(amounts).toHaveText([
    "AED 138.00",
    "After 20:00: AED 103.50",
    "After Tue 12 Jan 24:00: AED 69.00",
  ]);
});
