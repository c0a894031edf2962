import { holdWrites } from "../support/mishaps.ts";
import { expect, test } from "../support/test.ts";

const button = (within, name) => within.getByRole("button", { name, exact: true });
const press = (within, name) => button(within, name).click();

async function bookSlowly(office) {
  await office.goto("/partner/bookings/new?order=new");
  const form = office.getByRole("dialog", { name: "New order" });
  await form.getByLabel("Phone", { exact: true }).fill("058 765 4321");
  await form.getByLabel("First Name").fill("Layla");
  await form.getByLabel("Clean & Iron").check();
  await form.getByLabel("Pickup time").selectOption("11:00-12:00");
  const { release } = await holdWrites(office, "/api/orders");
  await press(form, "Book order");
  return { form, release };
}

test("a booking's late answer leaves the next caller's details on screen, and in their draft", async ({
  office,
}) => {
  const { form, release } = await bookSlowly(office);
  await office.keyboard.press("Escape");
  await press(office, "New order");
  await form.getByLabel("First Name").fill("Omar");

  release();

  await expect(office.getByText("H-1001 is booked")).toBeVisible();
  await expect(form.getByLabel("First Name")).toHaveValue("Omar");
  await office.reload();
  await expect(form.getByLabel("First Name")).toHaveValue("Omar");
});

test("a booking that is answered after its form has closed leaves no draft", async ({ office }) => {
  const { form, release } = await bookSlowly(office);
  await office.keyboard.press("Escape");

  release();

  await expect(office.getByText("H-1001 is booked")).toBeVisible();
  await press(office, "New order");
  await expect(form.getByLabel("First Name")).toHaveValue("");
});

test("a form that is being saved takes no edit that would then be thrown away", async ({ office }) => {
  const { form, release } = await bookSlowly(office);

  await form.getByLabel("Apartment, villa or floor").pressSequentially("1204");
  await form.getByLabel("Clean & Iron").click();

  await expect(form.getByLabel("Apartment, villa or floor")).toHaveValue("");
  await expect(form.getByLabel("Clean & Iron")).toBeChecked();
  release();
  await expect(office.getByRole("dialog", { name: "Order H-1001" })).toBeVisible();
});

test("one order's late answer does not close the next order's dialog", async ({ office, laundry }) => {
  for (const _ of [1, 2]) await laundry.book();
  await office.goto("/partner/bookings/new");
  const { release } = await holdWrites(office, "/api/orders/*/actions");
  const dialog = office.getByRole("dialog");
  await press(office.getByRole("row", { name: "H-1001" }), "Reject");
  await dialog.getByLabel("Reason").fill("Too far");
  await press(dialog, "Reject");
  await office.keyboard.press("Escape");
  await press(office.getByRole("row", { name: "H-1002" }), "Reject");
  await dialog.getByLabel("Reason").fill("A prank");

  release();

  await expect(office.getByText(/H-1001.*Cancelled/).first()).toBeVisible();
  await press(dialog, "Reject");
  await expect(office.getByText(/H-1002.*Cancelled/).first()).toBeVisible();
});
