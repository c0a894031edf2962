import { gzipSync } from "node:zlib";
import { expect, expectAccessible, phone, test } from "../support/test.ts";

const card = (page, name) => page.getByRole("region", { name, exact: true });
const checklistOn = (page) => card(page, "Get your laundry ready");

test("the first screen, with its charts and in the longer language, is at most 260 kB of JavaScript", async ({
  office,
  laundry,
}) => {
  await laundry.book();
  const scripts = [];
  office.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.body()));
  await office.goto("/partner?lang=ar");
  await expect(office.locator("canvas")).toHaveCount(4);

  const bytes = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  expect(bytes).toBeLessThanOrEqual(260_000);
});

test("a new laundry gets a checklist", async ({ office, laundry }) => {
  await office.goto("/partner");

  const checklist = checklistOn(office);
  await expect(checklist).toContainText("0 of 8 done");
  await expect(card(office, "Booking Breakdown")).toBeHidden();
  await expectAccessible(office);

  await laundry.book();
  await expect(card(office, "Booking Breakdown")).toBeVisible();
  await expect(card(office, "Booking Rating")).toContainText(/Average Rating: N\/A.*Excellent0N\/A/);
  await checklist.getByRole("link", { name: /^People/ }).click();
  await office.getByRole("tab", { name: "Technicians" }).click();
  await expect(office.getByText("No technicians")).toBeVisible();
});

test("the overview follows its dates, and each figure leads to its orders", async ({ office, laundry }) => {
  const creased = await laundry.advance(await laundry.book(), "delivered");
  await laundry.owner.post(`/api/orders/${creased.id}/complaints`, { reason: "other", details: "Creased" });
  laundry.clock.set("2027-01-12 08:00");
  const { order_link } = await laundry.advance(await laundry.book(), "delivered");
  await laundry.customer.post(`/api/order-links/${order_link.split("/").at(-1)}/rating`, { stars: 4 });
  const waiting = await laundry.advance(await laundry.book(), "confirmed");
  await office.goto("/partner");

  const breakdown = card(office, "Booking Breakdown");
  await expect(breakdown.getByRole("link")).toHaveText([
    "Revenue: AED 138",
    "Jobs Accepted3",
    "Jobs Delivered2",
  ]);
  await expect(breakdown.getByRole("img", { name: "3 accepted and 2 delivered" })).toBeVisible();
  await expect(card(office, "Booking Rating")).toContainText(/Average Rating: 4.0.*Count: 1/);
  await expect(card(office, "Technicians")).toContainText(/Assignment Rate100%Meets.*App Usage0%Below/);
  await expect(card(office, "Complaints")).toContainText(/Target: <5%50%/);
  await expect(checklistOn(office)).toBeHidden();
  await expectAccessible(office);

  await office.getByLabel("From").fill("2027-01-13");
  await office.getByRole("button", { name: "Search" }).click();
  const to = office.getByLabel("To", { exact: true });
  await expect(to).toBeFocused();
  await expect(to).toHaveAccessibleDescription("The end date is before the start date");
  await office.getByLabel("From").fill("2027-01-12");
  await office.getByRole("button", { name: "Search" }).click();
  await expect(breakdown).toContainText("Revenue: AED 69");
  await expect(card(office, "Orders received")).toContainText("+100% on the period before");
  await card(office, "Revenue").getByText("Show as a table").click();
  await expect(card(office, "Revenue").getByRole("row").last()).toHaveText("Tue 12 JanAED 69AED 69");
  await office.getByRole("button", { name: "This month" }).click();

  await office.setViewportSize(phone);
  await expect(breakdown).toContainText("Revenue: AED 138");
  await expectAccessible(office);
  await office.getByRole("link", { name: "Jobs with Complaints" }).click();
  await expect(office.getByRole("link", { name: /^H-/ })).toHaveText([creased.ref_no]);
  await expectAccessible(office);

  await office.goBack();
  await office.getByRole("link", { name: "1 Unassigned pickups" }).click();
  await expect(office.getByRole("link", { name: /^H-/ })).toHaveText([waiting.ref_no]);
});
