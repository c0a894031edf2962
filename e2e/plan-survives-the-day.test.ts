import { refs } from "../apps/api/src/testing/planning.ts";
import { driverOn } from "./support/driver.ts";
import { plannerOn, test, withShop } from "./support/planner.ts";
import { expect, expectAccessible, phone } from "./support/test.ts";

/** References are kept from breaking by invisible marks. */
const newsOf = (orders) =>
  new RegExp(`New:${orders.map(({ ref_no }) => `\\D+${ref_no.slice(2)}`).join("")}\\D*$`);

test("a day is planned, loses a driver and gains an order, and three phones and the customer's page follow", async ({
  laundry,
  openAs,
}) => {
  test.slow();
  const phones = {};
  for (const firstName of ["Ali", "Bilal", "Omar"]) {
    phones[firstName] = await openAs(await laundry.hire("technician", { firstName }), { viewport: phone });
    await phones[firstName].goto("/partner/stops");
  }
  const expectOnPhone = (name, ...orders) =>
    expect(phones[name].getByRole("article")).toHaveText(
      refs(...orders).map((reference) => new RegExp(reference)),
    );

  // Three neighbourhoods, over an hour apart, each with a stop at ten.
  const accept = await withShop(laundry);
  const [north, south, east] = [
    await accept(15, 0, "10:00-11:00"),
    await accept(-15, 0, "10:00-11:00"),
    await accept(12, 28, "10:00-11:00"),
  ];
  const eastLater = [await accept(12, 27, "12:00-13:00"), await accept(12, 26, "13:00-14:00")];
  const watched = await accept(14, 0, "17:00-18:00");

  const office = await openAs(await laundry.hire("coordinator"));
  const planner = plannerOn(office);
  await planner.planDay();
  const driverOf = async (order) => (await laundry.read(order)).pickup_leg.technician.name;
  const [cover, other, sick] = [await driverOf(north), await driverOf(south), await driverOf(east)];
  const customer = await openAs(null, { viewport: phone });
  await customer.goto(watched.order_link);

  await test.step("the plan reaches everyone", async () => {
    await expectOnPhone(cover, north, watched);
    await phones[cover].getByRole("button", { name: "Got it" }).click();
    await expectOnPhone(other, south);
    await expectOnPhone(sick, east, ...eastLater);
    await expect(customer.getByText("1 stop before you")).toBeVisible();
    await expect(customer.getByText("Expected around 17:00")).toBeVisible();
  });

  await test.step("a driver falls sick", async () => {
    await planner.press(`Change ${sick}'s shift`);
    const dialog = office.getByRole("dialog");
    await dialog.getByRole("radio", { name: "Off today" }).check();
    await expect(dialog).toContainText(`${cover} takes 2 stops`);
    await expect(dialog).toContainText("1 stop fits no route");
    await expectAccessible(office);
    await planner.press("Save");

    await expectOnPhone(sick);
    await expect(phones[sick].getByRole("alert")).toContainText(/off today/i);
    await expectOnPhone(cover, north, ...eastLater, watched);
    await expect(phones[cover].getByRole("alert")).toContainText(newsOf(eastLater));
    await expect(office.getByRole("list", { name: "Not on a route (1)" })).toContainText(
      "Every route is full at that time",
    );
    await expect(customer.getByText("3 stops before you")).toBeVisible();
  });

  await test.step("a late order arrives", async () => {
    const late = await accept(-16, 0, "11:00-12:00");
    await office.getByRole("button", { name: `Add to ${other}` }).click();

    await expectOnPhone(other, south, late);
    await expect(planner.routeOf(cover)).toHaveText(refs(north, ...eastLater, watched));
  });

  await test.step("the day goes on", async () => {
    const { card, press, dialog } = driverOn(phones[cover]);
    for (const name of ["Start", "Arrived", "Collected"]) await press(card("Pickup", north.ref_no), name);
    await press(dialog, "Collected 1 bag");

    await expect(planner.row(cover)).toContainText("1 of 4 done");
    await expect(customer.getByText("2 stops before you")).toBeVisible();
  });
});
