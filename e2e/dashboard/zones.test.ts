import { dataOf } from "../../apps/api/src/testing/client.ts";
import { inSharjah, outskirts, setZones, sharjah } from "../../apps/api/src/testing/zones.ts";
import { loseAnswer, outOfTouch } from "../support/mishaps.ts";
import { expect, expectAccessible, test } from "../support/test.ts";

const zonesOf = (laundry) => dataOf(laundry.owner.get("/api/zones"));
const button = (screen, name) => screen.getByRole("button", { name, exact: true });

test("an owner makes a zone of an emirate and two more areas, through a lost answer, and undoes it", async ({
  office,
  laundry,
}) => {
  await setZones(laundry, [outskirts]);
  await office.goto("/partner/settings/zones");
  await button(office, "Add a zone").click();
  const dialog = office.getByRole("dialog");
  await dialog.getByLabel("Name", { exact: true }).fill("North");
  for (const day of ["Mon", "Wed", "Fri", "Sat", "Sun"])
    await dialog.getByLabel(day, { exact: true }).uncheck();
  await dialog.getByLabel("Delivery fee").fill("12,50");
  await dialog.getByLabel("Free delivery from").fill("75");
  await dialog.getByRole("checkbox", { name: "Sharjah" }).check();
  for (const area of ["deira", "barari"]) {
    await dialog.getByRole("searchbox").fill(area);
    await office.keyboard.press("Enter");
  }
  await expect(dialog).toContainText(
    "We come on Tuesday and Thursday. Delivery is AED 12.50, and free on orders of AED 75 or more.",
  );
  await expectAccessible(office);

  await loseAnswer(office, "**/api/zones");
  await button(dialog, "Add zone").click();
  await expect(dialog.getByRole("alert")).toBeVisible();
  await button(dialog, "Add zone").click();
  await expect(dialog).toBeHidden();
  await expect(office.getByText("Sharjah (all areas), Al Barari, Deira")).toBeVisible();
  expect(await zonesOf(laundry)).toMatchObject([
    { areaIds: [] },
    { name: "North", weekdays: [1, 3], deliveryFeeFils: 1250, freeDeliveryAboveFils: 7500 },
  ]);

  await button(office, "Undo").click();
  await expect.poll(() => zonesOf(laundry)).toEqual([outskirts]);
});

test("an edit keeps a colleague's, a clash is settled, and a deleted zone comes back", async ({
  office,
  laundry,
}) => {
  await setZones(laundry);
  await outOfTouch(office);
  await office.goto("/partner/settings/zones");
  await button(office, "Edit Sharjah").click();
  const dialog = office.getByRole("dialog");
  await dialog.getByLabel("Delivery fee").fill("20");
  await setZones(laundry, [{ ...sharjah, deliveryFeeFils: 1800, weekdays: [1, 3, 6] }, outskirts]);

  await button(dialog, "Save changes").click();
  await expect(dialog.getByRole("alert").filter({ hasText: "AED 18.00" })).toBeVisible();
  await button(dialog, "Keep mine").click();
  await expect(dialog).toBeHidden();
  const merged = { ...sharjah, deliveryFeeFils: 2000, weekdays: [1, 3, 6] };
  expect(await zonesOf(laundry)).toEqual([merged, outskirts]);

  await button(office, "Delete Sharjah").click();
  await expect(office.getByText("Sharjah was deleted")).toBeVisible();
  expect(await zonesOf(laundry)).toEqual([outskirts]);
  await expect(button(office, "Undo")).toHaveCount(1);
  await button(office, "Undo").click();
  await expect.poll(() => zonesOf(laundry)).toEqual([merged, outskirts]);
});

test("taking a day from a zone shows the stops that were booked for it", async ({ office, laundry }) => {
  await setZones(laundry);
  const order = await laundry.book({ address: inSharjah });
  await office.goto("/partner/settings/zones");
  await button(office, "Edit Sharjah").click();
  await office.getByRole("dialog").getByLabel("Thu", { exact: true }).uncheck();
  await button(office.getByRole("dialog"), "Save changes").click();

  const stranded = office.getByRole("region", { name: "Booked on a day with no van" });
  await expect(stranded.getByRole("listitem")).toHaveText([
    new RegExp(`${order.ref_no}.*DeliveryThu 14 Jan`),
  ]);
  await button(office, "Undo").click();
  await expect(stranded).toBeHidden();
});

test("a laundry with no zones sets free delivery, and takes it off again", async ({ office, laundry }) => {
  const saved = async () => (await dataOf(laundry.owner.get("/api/settings"))).freeDeliveryAboveFils;
  await office.goto("/partner/settings/zones");

  await office.getByLabel("Free delivery from").fill("75");
  await expect(office.getByText("Delivery is AED 10, and free on orders of AED 75 or more.")).toBeVisible();
  await button(office, "Save changes").click();
  await expect.poll(saved).toBe(7500);
  await expect(button(office, "Discard")).toBeHidden();

  await office.getByLabel("Free delivery from").fill("");
  await button(office, "Save changes").click();
  await expect.poll(saved).toBe(null);
});

test("a phone order has its zone's charges, and a day with no van needs an override", async ({
  office,
  laundry,
}) => {
  await setZones(laundry);
  await office.goto("/partner/bookings/new");
  await button(office, "New order").click();
  const form = office.getByRole("dialog", { name: "New order" });
  await form.getByLabel("Phone", { exact: true }).fill("058 765 4321");
  await form.getByLabel("First Name").fill("Layla");
  await form.getByLabel("Street or building").fill(inSharjah.street);
  await form.getByLabel("Area").fill(inSharjah.area);
  await form.getByLabel("Clean & Iron").check();
  await expect(form.getByLabel("Pickup day")).toHaveValue("12/01/2027");
  await form.getByLabel("Pickup day").fill("11/1");
  await expect(form.getByRole("alert")).toHaveText(
    "The van goes to Sharjah on Tuesday and Thursday, so not on Mon 11 Jan.",
  );
  await form.getByLabel("Pickup time").selectOption("11:00-12:00");
  await expect(form).toContainText(
    "Estimate: AED 65.00Includes AED 46.00 to reach the minimum orderIncludes AED 15.00 for delivery.",
  );
  await expect(form.getByLabel("Delivery day")).toHaveValue("14/01/2027");

  await button(form, "Book order").click();
  await expect(form).toContainText("Please choose another day");
  await form.getByLabel(/anyway/).check();
  await button(form, "Book order").click();

  await expect(office.getByRole("dialog", { name: /^Order H-/ })).toContainText("Zone: Sharjah");
  expect(await laundry.orders()).toMatchObject([{ total_amount: 65, pickup_date: "2027-01-11" }]);
});

test("staff who move an order to another zone are told, and choose whether its price follows", async ({
  office,
  laundry,
}) => {
  await setZones(laundry);
  const order = await laundry.book({}, laundry.owner);
  await office.goto(`/partner/bookings/new?order=${order.id}`);
  const dialog = office.getByRole("dialog", { name: "Edit address" });
  const moveTo = async (area) => {
    await button(office, "Edit address").click();
    await dialog.getByLabel("Area").fill(area);
  };
  const save = async () => {
    await button(dialog, "Save").click();
    await expect(dialog).toBeHidden();
    return laundry.read(order);
  };

  await moveTo("Al Barari");
  await expect(dialog).toContainText("This moves the order to the zone Outskirts.We come on Saturday.");
  await expect(dialog).toContainText("This order's price stays as it is.");
  expect(await save()).toMatchObject({ zone: { id: "outskirts" }, total_amount: 69 });

  await button(office, "Edit address").click();
  await dialog.getByLabel("for a total of AED 115.00").check();
  expect(await save()).toMatchObject({ total_amount: 115, flags: ["needs_rescheduling"] });

  await moveTo("Al Majaz");
  await dialog.getByLabel("for a total of AED 84.00").check();
  await expectAccessible(office);
  expect(await save()).toMatchObject({ zone: { id: "sharjah" }, total_amount: 84, flags: [] });
});
