import { dataOf } from "../apps/api/src/testing/client.ts";
import { fiveSteps } from "./support/five-steps.ts";
import { outOfTouch } from "./support/mishaps.ts";
import { sevenSteps } from "./support/seven-steps.ts";
import { expect, expectAccessible, phone, test } from "./support/test.ts";

const press = (within, name) => within.getByRole("button", { name, exact: true }).click();
const publish = ({ owner }, text) => dataOf(owner.patch("/api/terms", { liability: { text } }));
const [first, second] = ["Up to <b>ten</b> times the charge.", "Up to five times the charge."];
const versionsOf = async (laundry) => (await laundry.orders()).map((order) => order.terms_version);

test("the owner writes terms, changes them, and brings the first version back", async ({
  office,
  laundry,
}) => {
  await office.goto("/partner/settings/terms");
  const words = office.getByRole("group", { name: "Loss and damage" }).getByLabel("Words in English");
  const link = office.getByRole("group", { name: "Privacy" }).getByLabel("Link in English");
  const inForce = office.getByRole("listitem").filter({ hasText: "In force" });
  await words.fill(first);
  await link.fill("javascript:alert(1)");
  await press(office, "Save changes");
  await expect(link).toHaveAccessibleDescription(/starts with https:/);
  await link.fill("https://laundry.example/privacy");
  await press(office, "Save changes");
  await expect(inForce).toContainText("Version 1");
  const order = await laundry.book();

  await publish(laundry, second);
  await expect(words).toHaveValue(second);
  await expectAccessible(office);
  await press(office, "Version 1");
  await press(office.getByRole("dialog"), "Copy into the form");
  await expect(words).toHaveValue(first);
  await press(office, "Save changes");
  await expect(inForce).toContainText("Version 3");

  await publish(laundry, second);
  await office.goto(`/partner/orders/${order.id}`);
  await press(office, "Booked under version 1 of your terms");
  await expect(office.getByRole("dialog", { name: "Terms, version 1" })).toContainText(first);
});

test("a customer whose terms change at the code is asked again, and needs no second code", async ({
  laundry,
  openAs,
}) => {
  await publish(laundry, first);
  const page = await openAs(null, { viewport: phone });
  const steps = sevenSteps(page);
  const terms = page.getByRole("region", { name: "Our terms" });
  await page.goto(laundry.url("/v2/iframe"));
  await steps.reachSummary();
  await press(page, "Read them");
  await expect(terms).toContainText(first);
  await expectAccessible(page);

  await publish(laundry, second);
  await steps.confirmAndVerify();
  await expect(page.getByRole("alert")).toContainText("terms have changed");
  await expect(terms.getByText(second)).toBeInViewport();
  expect(await laundry.orders()).toEqual([]);
  await press(page, "Confirm Booking");
  await steps.expectStep("Appointment Confirmed");
  expect(await versionsOf(laundry)).toEqual([2]);

  await publish(laundry, first);
  await page.goto((await laundry.orders())[0].order_link);
  await expect(page.getByRole("region", { name: "The terms of this order" })).toContainText(second);
  await expectAccessible(page);
});

test("with no terms nothing is shown or fetched, and the first ones are shown before a booking under way is saved", async ({
  page,
  laundry,
}) => {
  const steps = fiveSteps(page);
  const terms = page.getByRole("region", { name: "Our terms" });
  const fetched = [];
  page.on("request", (request) => request.url().includes("/api/terms") && fetched.push(request));
  await page.goto(laundry.url("/book"));
  await steps.reachPayment();
  await expect(terms).toHaveCount(0);
  expect(fetched).toHaveLength(0);

  await publish(laundry, first);
  await page.getByRole("button", { name: /^PAY NOW/ }).click();
  await steps.verify();
  await expect(terms).toContainText(first);
  expect(fetched).toHaveLength(1);
  await page.getByRole("button", { name: /^PAY NOW/ }).click();

  await expect.poll(() => versionsOf(laundry)).toEqual([1]);
});

test("the office has the terms to read out, and books under none that it has not shown", async ({
  office,
  laundry,
}) => {
  await publish(laundry, first);
  await outOfTouch(office);
  await office.goto("/partner/bookings/new?order=new");
  const form = office.getByRole("dialog", { name: "New order" });
  const terms = form.getByRole("region", { name: "Terms to read out" });
  await form.getByLabel("Phone", { exact: true }).fill("058 765 4321");
  await form.getByLabel("First Name").fill("Layla");
  await form.getByLabel("Clean & Iron").check();
  await form.getByLabel("Pickup time").selectOption("11:00-12:00");
  await expect(terms).toContainText(first);

  await publish(laundry, second);
  await press(form, "Book order");
  await expect(form.getByRole("alert")).toHaveText(
    "The terms have changed. Tell the caller before you book.",
  );
  await expect(terms).toContainText(second);
  await expectAccessible(office);
  await press(form, "Book order");

  await expect.poll(() => versionsOf(laundry)).toEqual([2]);
});
