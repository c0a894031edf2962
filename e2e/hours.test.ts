import { fiveSteps } from "./support/five-steps.ts";
import { saveSettings } from "./support/settings.ts";
import { sevenSteps } from "./support/seven-steps.ts";
import { expect, expectAccessible, test } from "./support/test.ts";

const iftar = { opens: "09:00", closes: "02:00", breaks: [{ from: "16:00", to: "20:00" }] };
const settingsOf = async (laundry) => (await laundry.owner.get("/api/settings")).data;

test("an owner types hours, Ramadan and windows, and sees the slots before saving", async ({
  office,
  laundry,
}) => {
  await office.goto("/partner/settings/hours");
  const group = (name, within = office) => within.getByRole("group", { name, exact: true });
  const preview = office.getByRole("region", { name: "What customers are offered" });
  const day = (name) => preview.getByRole("listitem").filter({ hasText: new RegExp(`^${name}`) });
  await preview.getByLabel("Booking flow").selectOption("five-step");

  await group("Monday").getByLabel("Opens").fill("3pm");
  await group("Monday").getByLabel("Closes").fill("130");
  await expect(group("Monday")).toContainText("Past midnight, until 01:30 on Tuesday morning");
  await group("Monday").getByRole("button", { name: "Add a break" }).click();
  await office.keyboard.type("14");
  await office.keyboard.press("Tab");
  await office.keyboard.type("20");
  await office.getByRole("button", { name: "Save changes" }).click();
  await expect(group("Monday")).toContainText("The break from 14:00 to 20:00 is not inside the hours");
  await group("Break 1").getByLabel("Starts").fill("18");
  await group("Monday").getByRole("button", { name: "Copy to every open day" }).click();
  await expect(day("Thu 14 Jan")).toHaveText(
    /15:00–18:00\s*20:00–23:00\s*23:00–24:00\s*00:00–01:30 early Fri 15 Jan$/,
  );

  await group("Pickup windows").getByRole("button", { name: "Add window" }).click();
  await group("Window 1").getByLabel("Starts").fill("16");
  await group("Window 1").getByLabel("Ends").fill("18");
  await expect(day("Thu 14 Jan")).toHaveText(/Jan\s*16:00–18:00\s*$/);

  await office.getByRole("button", { name: "Add Ramadan" }).click();
  await expect(group("Period 1").getByLabel("From")).toHaveValue("08/02/2027");
  await preview.getByRole("button", { name: "Ramadan" }).click();
  await expect(day("Mon 8 Feb")).toContainText("09:00–12:00");
  await expect(day("Mon 8 Feb")).toContainText("None of your own windows fits this day");

  await office.getByRole("button", { name: "Add period" }).click();
  await group("Period 2").getByRole("button", { name: "Open the calendar" }).first().click();
  await expect(office.locator("input[type=date]:open")).toHaveCount(1);
  await office.keyboard.press("Escape");
  await group("Period 2").getByLabel("From").fill("8/3");
  await group("Period 2").getByLabel("To", { exact: true }).fill("11/3/27");
  await expect(office.getByText("Ramadan and Period 2 both cover Mon 8 Mar")).toBeVisible();
  await office.getByRole("button", { name: "Save changes" }).click();
  await expect(group("Period 2")).toContainText("both cover Mon 8 Mar");
  await expectAccessible(office);
  await office.reload();
  await group("Period 2").getByLabel("From").fill("9/3");
  await saveSettings(office);

  expect(await settingsOf(laundry)).toMatchObject({
    openingHours: Array(7).fill({
      opens: "15:00",
      closes: "01:30",
      breaks: [{ from: "18:00", to: "20:00" }],
    }),
    specialHours: [
      { name: "Ramadan", from: "2027-02-08", to: "2027-03-08", hours: iftar },
      { from: "2027-03-09", to: "2027-03-11" },
    ],
    ownWindows: { pickup: [{ from: "16:00", to: "18:00" }], delivery: [] },
  });
});

test.describe("open until 02:00", () => {
  test.use({ laundryOptions: { settings: { openingHours: Array(7).fill(iftar) } } });

  test("a customer books tomorrow night, then moves it to the night after", async ({
    page,
    openAs,
    laundry,
  }) => {
    const steps = sevenSteps(page);
    await page.goto(laundry.url("/v2/iframe"));
    await steps.reachSummary({
      pickup: ["Tomorrow", "00:00–01:00 early Wed 13 Jan"],
      delivery: ["+2 days", "9:00 AM - 4:00 PM"],
    });
    await expect(page.getByRole("region", { name: "Pickup" })).toContainText("Tue night (early Wed 13 Jan)");
    await steps.confirmAndVerify();
    await steps.expectStep("Appointment Confirmed");
    const [order] = await laundry.orders();
    expect(order).toMatchObject({ pickup_date: "2027-01-13", delivery_date: "2027-01-14", express: false });

    await page.goto(order.order_link);
    await page.getByRole("button", { name: "Change the pickup time" }).click();
    await expect(steps.radio("Tomorrow")).toBeChecked();
    await steps.radio("Wed 13 Jan").first().check();
    await steps.radio("01:00–02:00").check();
    await steps.button("Continue").click();
    await steps.radio("Fri 15 Jan").first().check();
    await steps.radio("01:00–02:00").check();
    await steps.button("Save changes").click();

    await expect(page.getByRole("region", { name: "Delivery" })).toContainText(
      "Fri night (early Sat 16 Jan) 01:00–02:00",
    );
    expect(await laundry.read(order)).toMatchObject({ pickup_date: "2027-01-14", express: false });

    const office = await openAs(laundry.owner);
    await office.goto(`/partner/orders/${order.id}/tags`);
    await expect(office.getByText("Fri night (early Sat 16 Jan)")).toBeVisible();
  });

  test("the five-step flow keeps a night's slot through a reload", async ({ page, laundry }) => {
    const steps = fiveSteps(page);
    await page.goto(laundry.url("/book"));
    await steps.next();
    await steps.choose("Collection date", "Today");
    await steps.choose("Collection time slot", "00:00–02:00");
    await page.reload();

    await expect(steps.radio("00:00–02:00 early Tue 12 Jan")).toBeChecked();
    await expect(steps.summary).toContainText("Tonight (early Tue 12 Jan) 00:00–02:00");
    await expectAccessible(page);
  });

  test("the office books tonight by phone, with a delivery that is inside the hours", async ({
    office,
    laundry,
  }) => {
    await laundry.book({ deliveryDetails: { time: "10:00" } }, laundry.owner);
    await office.goto("/partner/bookings/all");
    await office.getByRole("button", { name: "New order" }).click();
    const form = office.getByRole("dialog", { name: "New order" });
    await form.getByLabel("Phone", { exact: true }).fill("050 123 4567");
    await expect(form.getByLabel("Street or building")).toHaveValue("Marina Gate 1");
    await form.getByLabel("Pickup time").selectOption({ label: "00:00–01:00 · Tonight (early Tue 12 Jan)" });
    await expect(form.getByLabel("Pickup day")).toHaveValue("11/01/2027");
    await expect(form.getByLabel("Delivery time")).toHaveValue("09:00-16:00");
    await form.getByRole("button", { name: "Book order" }).click();
    await expect(form).toBeHidden();

    expect((await laundry.orders())[0]).toMatchObject({
      ...{ pickup_date: "2027-01-12", pickup_evening: "2027-01-11" },
      ...{ delivery_date: "2027-01-13", express: false },
    });
  });
});
