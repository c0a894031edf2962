import { fiveSteps } from "../support/five-steps.ts";
import { sevenSteps } from "../support/seven-steps.ts";
import { expect, test } from "../support/test.ts";

const notice = "This is a practice booking.";

test("a practice stays one through the laundry's pages, and is deleted under a second window", async ({
  office,
  laundry,
}) => {
  await office.goto("/partner/bookings/all");
  const opened = office.context().waitForEvent("page");
  await office.getByRole("link", { name: "Make a practice booking" }).click();
  const page = await opened;
  await page.getByRole("link", { name: "Marina Laundry" }).click();
  await page.locator("a.primary").first().click();
  const reference = await sevenSteps(page).book();
  await page.goto(await page.getByRole("link", { name: /\/o\// }).getAttribute("href"));
  await page.getByRole("link", { name: "Book the same again" }).click();
  await expect(page.getByText(notice)).toBeVisible();
  expect(await laundry.orders()).toEqual([]);

  await page.goto("/partner/bookings/all");
  await page.getByRole("link", { name: reference }).click();
  await page.getByRole("button", { name: "Record payment" }).click();
  await expect(page.getByRole("dialog").last()).toContainText("gets no document and is in no cash-up");
  await office.getByRole("button", { name: `Delete ${reference}` }).click();
  await office.getByRole("dialog").getByRole("button", { name: "Delete" }).click();

  await expect(office.getByText(`${reference} is deleted`)).toBeVisible();
  await expect(page.getByText("There is no such order")).toBeVisible();
});

test("a practice booking offers no repeat, and one that fails is not listed among the real jobs", async ({
  office,
  laundry,
}) => {
  const flow = fiveSteps(office);
  await office.goto(`${laundry.url("/book")}&practice=1`);
  await flow.field("Street or building").fill("Marina Gate 1");
  await flow.next();
  await flow.fillSchedule();
  await expect(office.getByRole("radio", { name: "Weekly" })).toHaveCount(0);

  await office.route("**/api/orders?*", (route) => route.abort());
  await office.goto(`${laundry.url("/v2")}&practice=1`);
  await sevenSteps(office).reachSummary();
  await sevenSteps(office).confirmAndVerify();
  await expect(office.getByRole("alert")).toBeVisible();
  await office.unrouteAll();

  await office.goto("/partner/bookings/all");
  await expect(office.getByText("No orders found.")).toBeVisible();
});
