import { expect, test } from "../support/test.ts";

const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const today = {
  pickupDetails: { date: "Today", time: "14:00-15:00" },
  deliveryDetails: { date: "Tomorrow" },
};

async function assigned(laundry, changes, stage, leg) {
  const order = await laundry.advance(await laundry.book(changes), stage);
  return laundry.act(order, { action: "assign", leg, technicianId: (await laundry.hire("technician")).id });
}

for (const screen of ["today", "planned"])
  test(`Dispatch All leaves a later day's pickup: ${screen}`, async ({ office, laundry }) => {
    const due = await assigned(laundry, today, "confirmed", "pickup");
    const later = await assigned(laundry, {}, "confirmed", "pickup");
    await office.goto(`/partner/bookings/${screen}`);

    await button(office, "Dispatch All").click();
    await button(office.getByRole("dialog", { name: "Dispatch 1 stop?" }), "Dispatch").click();

    await expect(office.getByText("1 dispatched")).toBeVisible();
    expect((await laundry.read(due)).stage).toBe("pickup_dispatched");
    expect((await laundry.read(later)).stage).toBe("confirmed");
  });

test("Dispatch All Ready takes a later day's delivery only when asked: by the box, a tick or the day", async ({
  office,
  laundry,
}) => {
  const later = await assigned(laundry, {}, "ready", "delivery");
  const dialog = office.getByRole("dialog");
  const include = dialog.getByLabel("Include the 1 that is due after today");
  const dispatchAll = office.getByRole("button", { name: "Dispatch All Ready" });

  await office.goto("/partner/bookings/delivery?date=2027-01-14");
  await dispatchAll.click();
  await expect(include).toBeChecked();

  await office.goto("/partner/bookings/delivery");
  await office.locator("tbody").getByRole("checkbox").check();
  await dispatchAll.click();
  await expect(include).toBeChecked();

  await office.reload();
  await dispatchAll.click();
  await expect(dialog).toHaveAccessibleName("Nothing here is due today");
  await expect(button(dialog, "Dispatch")).toBeDisabled();
  await include.check();
  await button(dialog, "Dispatch").click();
  await expect(office.getByText("1 dispatched")).toBeVisible();
  expect((await laundry.read(later)).stage).toBe("out_for_delivery");
});

test.describe("after midnight", () => {
  const openingHours = Array(7).fill({ opens: "09:00", closes: "02:00" });
  test.use({ laundryOptions: { at: "2027-01-12 00:30", settings: { openingHours } } });

  test("Dispatch All leaves the morning's pickups while last night's hours run", async ({
    office,
    laundry,
  }) => {
    await assigned(laundry, { pickupDetails: { date: "2027-01-12" } }, "confirmed", "pickup");
    await office.goto("/partner/bookings/planned");

    await button(office, "Dispatch All").click();

    await expect(office.getByRole("dialog", { name: "Nothing here is due today" })).toBeVisible();
  });
});
