import { booking } from "../../apps/api/src/testing/bookings.ts";
import { saveSettings } from "../support/settings.ts";
import { expect, expectAccessible, phone, test } from "../support/test.ts";

const settingsOf = async (laundry) => (await laundry.owner.get("/api/settings")).data;

test("an owner names the laundry and sets its fees", async ({ office, laundry }) => {
  await office.goto("/partner/settings");
  await office.getByLabel("Business name").fill("Suds & Co");

  await office.getByRole("link", { name: "Booking rules" }).click();
  await office.getByRole("button", { name: "Keep editing" }).click();
  await saveSettings(office);
  await expectAccessible(office);

  await office.getByRole("link", { name: "Booking rules" }).click();
  await office.getByLabel("Minimum order").fill("12.500");
  await office.getByRole("switch", { name: "Limit stops per hour" }).click();
  await office.getByRole("button", { name: "Save changes" }).click();
  await expect(office.getByText("That could mean 12.5 or 12500")).toBeVisible();
  await office.getByLabel("Minimum order").fill("12,50");
  await saveSettings(office);
  await expectAccessible(office);

  expect(await settingsOf(laundry)).toMatchObject({
    name: "Suds & Co",
    minimumOrderFils: 1250,
    stopsPerHour: 10,
  });
});

test("a service that is added reaches customers, and a hidden one does not", async ({ office, laundry }) => {
  await office.goto(laundry.url("/v2/iframe"));
  await expect(office.getByRole("article", { name: "Ironing only" })).toBeVisible();
  await office.goto("/partner/settings/services");
  await office.getByRole("button", { name: "Add service" }).click();
  const dialog = office.getByRole("dialog");
  await dialog.getByLabel("Name", { exact: true }).fill("Curtains");
  await dialog.getByLabel("Arabic name").fill("ستائر");
  await dialog.getByRole("button", { name: "Add service" }).click();
  await expect(dialog.getByText("Please enter an amount from 0")).toHaveCount(1);
  await dialog.getByLabel("Price").fill("45");
  await dialog.getByRole("button", { name: "Add service" }).click();

  await office.getByRole("button", { name: "Edit Curtains" }).click();
  await dialog.getByRole("switch", { name: "Same terms" }).click();
  await dialog.getByRole("group", { name: "Five-step" }).getByLabel("Price").fill("40");
  await expectAccessible(office);
  await dialog.getByRole("button", { name: "Save changes" }).click();
  await expect(office.getByRole("row", { name: "Curtains" })).toContainText(
    /AED 45 per item.*AED 40 per item/,
  );

  await office.getByRole("button", { name: "More actions for Ironing only" }).click();
  await office.getByRole("menuitem", { name: "Hide from customers" }).click();
  await expect(office.getByRole("row", { name: "Ironing only" })).toContainText("Hidden");
  await expectAccessible(office);

  await office.goto(laundry.url("/v2/iframe"));
  await expect(office.getByText("From AED 45 per item")).toBeVisible();
  await expect(office.getByRole("article", { name: "Ironing only" })).toBeHidden();
});

test("closing for a holiday, from a phone, shows who is already booked", async ({ office, laundry }) => {
  const order = await laundry.book();
  await office.setViewportSize(phone);
  await office.goto("/partner/settings/hours");

  await office.getByRole("checkbox", { name: "Sunday" }).uncheck();
  await office.getByRole("group", { name: "Friday" }).getByLabel("Opens").fill("2pm");
  await office.getByRole("button", { name: "Add date" }).click();
  await office.getByRole("button", { name: "Add period" }).click();
  const period = office.getByRole("group", { name: "Period 1" });
  await period.getByLabel("Name").fill("Ramadan");
  await period.getByLabel("From").fill("2027-02-08");
  await period.getByLabel("To", { exact: true }).fill("2027-02-07");
  await office.getByRole("button", { name: "Save changes" }).click();
  await expect(period).toContainText("The end date is before the start date");
  await period.getByLabel("To", { exact: true }).fill("2027-03-09");
  await saveSettings(office);

  await expect(office.getByRole("region", { name: "Booked while closed" })).toContainText(order.ref_no);
  await expectAccessible(office);
  expect(await settingsOf(laundry)).toMatchObject({
    openingHours: [{}, {}, {}, {}, { opens: "14:00" }, {}, null],
    closedDates: ["2027-01-12"],
    specialHours: [{ name: "Ramadan", from: "2027-02-08", to: "2027-03-09" }],
  });
});

test("an owner adds an area and stops serving another", async ({ office, laundry }) => {
  await office.goto("/partner/settings/areas");
  await office.getByRole("button", { name: "Add area" }).click();
  const dialog = office.getByRole("dialog");
  await dialog.getByLabel("Name", { exact: true }).fill("Marina Heights");
  await dialog.getByLabel("Latitude").fill("25.085");
  await dialog.getByLabel("Longitude").fill("55.148");
  await dialog.getByRole("button", { name: "Add area" }).click();

  await office.getByRole("checkbox", { name: "Fujairah" }).uncheck();
  await office.getByRole("searchbox", { name: "Search areas" }).fill("marina");
  await expect(office.getByRole("checkbox", { name: "Marina Heights" })).toBeChecked();
  await office.getByRole("checkbox", { name: "Dubai Marina" }).uncheck();
  await saveSettings(office);
  await expectAccessible(office);

  expect((await laundry.customer.post("/api/orders", booking())).error).toBe(
    "Sorry, we do not serve Dubai Marina yet",
  );
  const { data: areas } = await laundry.customer.get("/api/areas");
  const inFujairah = areas.filter(({ emirate }) => emirate === "fujairah");
  expect(new Set(inFujairah.map(({ served }) => served))).toEqual(new Set([false]));
});
