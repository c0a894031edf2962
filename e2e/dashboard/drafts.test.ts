import { dataOf } from "../../apps/api/src/testing/client.ts";
import { loseAnswer } from "../support/mishaps.ts";
import { expect, expectAccessible, test } from "../support/test.ts";

const button = (within, name) => within.getByRole("button", { name, exact: true });
const dialog = (page, name) => page.getByRole("dialog", { name });
const note = (page) => page.getByLabel("Note", { exact: true });
const restored = (within) => within.getByText("Draft restored");
const keptText = (page) => page.evaluate(() => JSON.stringify(sessionStorage));
const panelOf = (order) => `/partner/bookings/all?order=${order.id}`;

test("New order outlives a reload, a click outside, Back, Ctrl+K and Arabic, until it is booked", async ({
  office,
  laundry,
}) => {
  const earlier = await laundry.book();
  const name = office.locator("[name='customerDetails.firstName']");
  await office.goto("/partner/bookings/new");
  await button(office, "New order").click();
  await office.getByLabel("Phone", { exact: true }).fill("058 765 4321");
  await name.fill("Layla");
  await office.getByLabel("Clean & Iron").check();
  await office.getByLabel("Pickup time").selectOption("11:00-12:00");
  await expect(restored(office)).toBeHidden();

  await office.reload();
  await expect(restored(office)).toBeVisible();
  await expectAccessible(office);
  await office.clock.fastForward(1000);
  await office.mouse.click(300, 500);
  await button(office, "New order").click();
  await expect(name).toHaveValue("Layla");
  await office.goBack();
  await button(office, "New order").click();
  await expect(name).toHaveValue("Layla");
  await office.keyboard.press("Control+k");
  await expect(office.getByRole("combobox", { name: "Find an order" })).toBeFocused();
  await office.keyboard.type(earlier.ref_no);
  await office.getByRole("option", { name: earlier.ref_no }).click();
  await expect(dialog(office, `Order ${earlier.ref_no}`)).toBeVisible();
  await office.goto("/partner/bookings/new?order=new&lang=ar");
  await expect(name).toHaveValue("Layla");
  await office.goto("/partner/bookings/new?order=new&lang=en");

  await button(office, "Book order").click();
  await expect(dialog(office, /^Order H-/)).toContainText("Layla");
  await office.goto("/partner/bookings/new?order=new");
  await expect(name).toHaveValue("");
  await name.fill("Omar");
  await button(office, "Discard").click();
  await button(dialog(office, "Discard this order?"), "Discard").click();
  await button(office, "New order").click();
  await expect(name).toHaveValue("");
});

test("a payment whose answer was lost counts once after a reload", async ({ office, laundry }) => {
  const order = await laundry.book();
  await laundry.advance(order, "ready");
  await office.goto(panelOf(order));
  await button(office, "Record payment").click();
  await office.getByLabel("Amount").fill("1");
  await loseAnswer(office, "**/payments");
  await office.keyboard.press("Enter");
  await expect(office.getByText("We could not reach the server")).toBeVisible();

  await office.reload();
  await button(office, "Record payment").click();
  await expect(office.getByText("You sent this, but no answer came")).toBeVisible();
  await expect(office.getByLabel("Amount")).toBeFocused();
  await office.keyboard.press("Enter");

  await expect(office.getByLabel("Amount")).toBeHidden();
  const { total_amount, balance_due } = await laundry.read(order);
  expect(total_amount - balance_due).toBe(1);
});

test("a note and a message belong to their order and their writer", async ({ office, laundry }) => {
  const [order, other] = [await laundry.book(), await laundry.book()];
  const message = office.getByRole("textbox", { name: "Message" });
  const [signIn] = await office.context().cookies();
  await office.goto(`/partner/chat?thread=${order.id}`);
  await message.fill("On our way");
  await office.goto(panelOf(order));
  await note(office).fill("Ring twice");
  await office.goto(panelOf(other));
  await expect(note(office)).toHaveValue("");

  // An open dashboard would notice, and leave for sign-in by itself.
  await office.goto("about:blank");
  await office.context().clearCookies();
  await office.goto(panelOf(order));
  await expect(office.getByRole("button", { name: "Sign In" })).toBeVisible();
  await office.context().addCookies([{ ...signIn, value: (await laundry.hire("manager")).token }]);
  await office.goto(panelOf(order));
  await expect(note(office)).toHaveValue("");

  await office.context().addCookies([signIn]);
  await office.reload();
  await expect(note(office)).toHaveValue("Ring twice");
  await button(office, "Discard draft").click();
  await expect(note(office)).toHaveValue("");
  await office.goto(`/partner/chat?thread=${order.id}`);
  await expect(message).toHaveValue("On our way");
  await message.press("Enter");
  await expect(message).toHaveValue("");
  expect(await keptText(office)).not.toContain("draft:");
});

test("Escape keeps a dialog's draft, a colleague's change is shown, and Cancel drops it", async ({
  office,
  laundry,
}) => {
  const order = await laundry.book();
  const [form, lastName] = [dialog(office, "Edit contact"), office.getByLabel("Last Name")];
  await office.goto(panelOf(order));
  await button(office, "Edit contact details").click();
  await lastName.fill("Mine");
  await office.keyboard.press("Escape");
  const was = { customerDetails: { lastName: order.customer_last_name } };
  await laundry.act(order, { action: "edit", customerDetails: { lastName: "Theirs" }, was });

  await office.reload();
  await button(office, "Edit contact details").click();
  await expect(lastName).toHaveValue("Mine");
  await expect(form).toContainText("Theirs");
  await button(form, "Save").click();
  await button(form, "Cancel").click();

  await button(office, "Edit contact details").click();
  await expect(lastName).toHaveValue("Theirs");
  expect(await laundry.read(order)).toMatchObject({ customer_last_name: "Theirs" });
});

test("a count comes back with its one-off lines", async ({ office, laundry }) => {
  const order = await laundry.advance(await laundry.book(), "picked_up");
  await office.goto(panelOf(order));
  await button(office, "Itemise").click();
  await button(office, "Other item").click();
  await expect(office.getByLabel("What is it?")).toBeFocused();
  await office.keyboard.type("Silk scarf");

  await office.reload();
  await button(office, "Itemise").click();

  await expect(dialog(office, /Itemise/).locator("[name$='.name']")).toHaveValue("Silk scarf");
});

test("settings come back beside a colleague's, passwords never, and Sign Out leaves nothing", async ({
  office,
  laundry,
}) => {
  office.on("dialog", (leaving) => leaving.accept());
  await office.goto("/partner/settings");
  await office.getByLabel("Business name").fill("Pearl Laundry");
  await dataOf(laundry.owner.patch("/api/settings", { helpPhone: "800 111" }));
  await office.reload();
  await expect(office.getByLabel("Business name")).toHaveValue("Pearl Laundry");
  await expect(office.getByLabel("Help")).toHaveValue("800 111");

  await office.goto("/partner/profile");
  await office.getByLabel("New password").fill("hush-hush-1");
  expect(await keptText(office)).toContain("Pearl Laundry");
  expect(await keptText(office)).not.toContain("hush");

  await office.getByRole("button", { name: /Owner/ }).click();
  await office.getByRole("menuitem", { name: "Sign Out" }).click();
  await office.waitForURL(/sign-in/);
  expect(await keptText(office)).not.toContain("Pearl Laundry");
});

test("with storage blocked, a draft lasts as long as the page", async ({ office }) => {
  await office.addInitScript(() =>
    Object.defineProperty(window, "sessionStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    }),
  );
  await office.goto("/partner/bookings/new?order=new");
  await office.getByLabel("First Name").fill("Layla");
  await office.keyboard.press("Escape");
  await button(office, "New order").click();
  await expect(office.getByLabel("First Name")).toHaveValue("Layla");
});
