import { loseAnswer } from "../support/mishaps.ts";
import { expect, expectAccessible, test } from "../support/test.ts";

async function fillOrder(office) {
  await office.goto("/partner/bookings/new");
  await office.getByRole("button", { name: "New order" }).click();
  const form = office.getByRole("dialog", { name: "New order" });
  await form.getByLabel("Phone", { exact: true }).fill("058 765 4321");
  await form.getByLabel("First Name").fill("Layla");
  await form.getByLabel("Street or building").fill("Marina Gate 1");
  await form.getByLabel("Clean & Iron").check();
  await form.getByLabel("Pickup time").selectOption("11:00-12:00");
  return { form, book: form.getByRole("button", { name: "Book order" }) };
}

async function bookWithNoAnswer(office) {
  const { form, book } = await fillOrder(office);
  await loseAnswer(office, "/api/orders");
  await book.click();
  await expect(form.getByRole("alert")).toContainText("We could not reach the server");
  return { form, book };
}

test("a double click on Book order books once, with one toast", async ({ office, laundry }) => {
  const { book } = await fillOrder(office);

  await book.dblclick();

  await expect(office.getByRole("dialog", { name: "Order H-1001" })).toBeVisible();
  await expect(office.getByText("H-1001 is booked")).toHaveCount(1);
  expect(await laundry.orders()).toHaveLength(1);
});

test("a flat number added after a lost answer joins the order that was booked, in one press", async ({
  office,
  laundry,
}) => {
  const { form, book } = await bookWithNoAnswer(office);
  await form.getByLabel("Apartment, villa or floor").fill("Flat 1204");
  await book.click();

  await expect(form.getByRole("alert")).toHaveText(
    "Already booked as H-1001, for Layla.It was saved before your changes to: Address.",
  );
  await expectAccessible(office);
  await form.getByRole("button", { name: "Add changes to H-1001" }).click();

  await expect(office.getByRole("dialog", { name: "Order H-1001" })).toContainText("Flat 1204");
  expect(await laundry.orders()).toMatchObject([
    { address: { street: "Marina Gate 1", details: "Flat 1204" } },
  ]);
});

test("every other part is corrected too, through a reload and another lost answer", async ({
  office,
  laundry,
}) => {
  const { form, book } = await bookWithNoAnswer(office);
  await form.getByLabel("Last Name").fill("Haddad");
  await form.getByLabel("Ironing only").check();
  await form.getByLabel("Pickup time").selectOption("14:00-15:00");
  await form.getByLabel("Pickup handover").selectOption("reception");
  await office.reload();
  await book.click();
  await expect(form.getByRole("alert")).toContainText("changes to: Customer, Services, Schedule.");

  await loseAnswer(office, "/api/orders/*/actions");
  await form.getByRole("button", { name: "Add changes" }).click();
  await expect(form).toContainText("changes to: Schedule.");
  await form.getByRole("button", { name: "Add changes" }).click();

  await expect(office.getByRole("dialog", { name: "Order H-1001" })).toContainText("Pickup handover: ");
  const orders = await laundry.orders();
  expect(orders).toMatchObject([{ customer_last_name: "Haddad", pickup_time: "14:00-15:00" }]);
  expect(orders[0].services).toHaveLength(2);
});

test("the next caller, typed over a lost booking, gets an order of their own", async ({
  office,
  laundry,
}) => {
  const { form, book } = await bookWithNoAnswer(office);
  await form.getByLabel("First Name").fill("Omar");
  await form.getByLabel("Phone", { exact: true }).fill("058 111 2222");
  await form.getByLabel("Clean & Iron").check();
  await book.click();

  await expect(form.getByRole("button", { name: "Book a second order" })).toBeVisible();
  await form.getByLabel("Last Name").press("Enter");

  await expect(office.getByRole("dialog", { name: "Order H-1002" })).toBeVisible();
  const names = (await laundry.orders()).map((order) => order.customer_first_name);
  expect(names.sort()).toEqual(["Layla", "Omar"]);
});

test("Keep as booked opens the order, and leaves no draft", async ({ office, laundry }) => {
  const { form, book } = await bookWithNoAnswer(office);
  await form.getByLabel("Last Name").fill("Haddad");
  await book.click();

  await form.getByRole("button", { name: "Keep as booked" }).click();

  await expect(office.getByRole("dialog", { name: "Order H-1001" })).toBeVisible();
  expect(await laundry.orders()).toMatchObject([{ customer_last_name: "" }]);
  await office.keyboard.press("Escape");
  await office.getByRole("button", { name: "New order" }).click();
  await expect(form.getByLabel("First Name")).toBeEmpty();
});
