import { dataOf } from "../../apps/api/src/testing/client.ts";
import { refs, shift } from "../../apps/api/src/testing/planning.ts";
import { loseAnswer } from "../support/mishaps.ts";
import { plannerOn, test, withShop } from "../support/planner.ts";
import { saveSettings } from "../support/settings.ts";
import { expect, expectAccessible, phone } from "../support/test.ts";

/** Ali has two stops in the north, one after the other, and Bilal one in the south. */
async function twoRoutes({ office, laundry }) {
  const [ali, bilal] = [
    await laundry.hire("technician", { firstName: "Ali" }),
    await laundry.hire("technician", { firstName: "Bilal" }),
  ];
  const accept = await withShop(laundry);
  const give = async ({ id }, ...where) =>
    laundry.act(await accept(...where), { action: "assign", leg: "pickup", technicianId: id });
  const [first, second] = [await give(ali, 15, 0, "10:00-11:00"), await give(ali, 16, 0, "11:00-13:00")];
  const south = await give(bilal, -15, 0, "10:00-11:00");
  await office.goto("/partner/bookings/routes");
  return { ...plannerOn(office), first, second, south, ali, bilal };
}

test("the office sets up its shop, is told that a proposal is stale, and applies a fresh one", async ({
  office,
  laundry,
}) => {
  for (const firstName of ["Ali", "Bilal"]) await laundry.hire("technician", { firstName });
  const accept = async (area, time) =>
    laundry.act(
      await laundry.book({ pickupDetails: { date: "Today", time }, address: { street: "Villa 7", area } }),
      "accept",
    );
  const [marina, deira] = [await accept("Dubai Marina", "10:00-11:00"), await accept("Deira", "14:00-15:00")];
  await accept("Behind the mosque", "14:00-15:00");
  const { press, routeOf } = plannerOn(office);

  await office.goto("/partner/bookings/today");
  await office.getByRole("link", { name: "Route Optimizer" }).click();
  await office.getByRole("link", { name: "Shop and shifts" }).click();
  await office.getByLabel("Start from an area").selectOption({ label: "Business Bay, Dubai" });
  await office.getByRole("group", { name: "Bilal" }).getByLabel("Starts").selectOption("13:00");
  await expectAccessible(office);
  await saveSettings(office);
  await office.goBack();

  await press("Plan the day");
  await expect(office.getByRole("region", { name: "Proposed changes (2)" })).toContainText(
    `Pickup ${marina.ref_no} to Ali, at 10:00`,
  );
  await expect(office.getByRole("list", { name: "Not on a route (1)" })).toContainText("needs a pin");
  await expectAccessible(office);
  expect((await laundry.read(marina)).pickup_leg.technician).toBeNull();

  await laundry.act(deira, { action: "cancel", note: "Travelling" });
  await expect(office.getByText("The day has changed since this plan was made")).toBeVisible();
  await press("Plan again");
  await press("Apply routes");
  await expect(office.getByText("Routes applied · 1 stop assigned").filter({ visible: true })).toBeVisible();

  await office.reload();
  await expect(routeOf("Ali")).toHaveText(refs(marina));
  await press("Improve");
  await expect(office.getByText("No better routes were found")).toBeVisible();
});

test("a dragged stop shows its cost and lateness before it is dropped, and the drop can be undone", async ({
  office,
  laundry,
}) => {
  const { chip, row, routeOf, cost, press, first, second, south } = await twoRoutes({ office, laundry });

  await chip(first).hover();
  await office.mouse.down();
  for (const nudge of [20, 24]) await row("Bilal").hover({ position: { x: nudge, y: 10 } });

  await expect(cost).toContainText("Bilal, stop");
  await expect(cost).toContainText(/1 stop would be late, by 28 min/);
  expect((await laundry.read(first)).pickup_leg.technician.name).toBe("Ali");
  await office.mouse.up();

  await expect(routeOf("Ali")).toHaveText(refs(second));
  await expect(office.getByRole("list", { name: "Route of Bilal" })).toContainText("28 min late");
  await press("Undo");
  await expect(routeOf("Bilal")).toHaveText(refs(south));
  await expect(routeOf("Ali")).toHaveText(refs(first, second));
});

test("the keyboard moves a stop along a route, to another driver and off every route", async ({
  office,
  laundry,
}) => {
  const { chip, routeOf, cost, first, second, south } = await twoRoutes({ office, laundry });
  const type = async (...keys) => {
    for (const key of keys) await office.keyboard.press(key);
  };

  await chip(second).focus();
  await type("Enter", "ArrowLeft");
  await expect(cost).toContainText("Ali, stop 1, at 11:00");
  await expect(cost).toContainText("1 stop would be late");
  await expectAccessible(office);
  await type("Escape");
  await expect(cost).toHaveCount(0);

  await type("Enter", "ArrowDown");
  await expect(cost).toContainText("Nothing is made late");
  await type("Enter");
  await expect(routeOf("Bilal")).toHaveText(refs(south, second));
  await expect(chip(second)).toBeFocused();
  await expect(chip(second)).toBeEnabled();

  await type("Enter", "ArrowDown", "Enter");
  await expect(office.getByRole("list", { name: "Not on a route (1)" })).toContainText(second.ref_no);
  await expect.poll(async () => (await laundry.read(second)).pickup_leg.technician).toBeNull();
  await expect(routeOf("Ali")).toHaveText(refs(first));
});

test("on a phone a stop moves by its menu, which gives each choice's cost, and a lost answer moves it once", async ({
  office,
  laundry,
}) => {
  await office.setViewportSize(phone);
  const { routeOf, first, second, south } = await twoRoutes({ office, laundry });

  await office.getByRole("button", { name: `Move or pin ${second.ref_no}` }).click();
  await expect(office.getByRole("menuitem", { name: "Visit earlier" })).toContainText("late");
  await loseAnswer(office, "/api/planner/changes");
  await office.getByRole("menuitem", { name: /Move to Bilal.*km/ }).click();

  await office.getByText("Changes to this day (1)").click();
  await expect(routeOf("Bilal")).toHaveText(refs(south, second));
  await office
    .getByRole("list", { name: "Changes to this day" })
    .getByRole("button", { name: "Undo" })
    .click();
  await expect(routeOf("Ali")).toHaveText(refs(first, second));
});

test("a stop in the hand is not dropped on a route that a colleague has changed meanwhile", async ({
  office,
  laundry,
}) => {
  const { chip, routeOf, first, second, south, bilal } = await twoRoutes({ office, laundry });
  await chip(second).press("Enter");
  await office.keyboard.press("ArrowDown");

  await laundry.act(await laundry.read(first), { action: "assign", leg: "pickup", technicianId: bilal.id });
  await office.keyboard.press("Enter");

  await expect(office.getByText("Those stops have changed meanwhile")).toBeVisible();
  await expect(routeOf("Ali")).toHaveText(refs(second));
  await expect(routeOf("Bilal")).toHaveText(refs(first, south));
});

test("a stop in the hand is put back by Esc or a press elsewhere, and no toast covers its cost", async ({
  office,
  laundry,
}) => {
  const { chip, row, routeOf, cost, press, first, second, south } = await twoRoutes({ office, laundry });
  const aimAtBilal = async () => {
    await chip(second).click();
    await row("Bilal").click({ position: { x: 700, y: 4 } });
    await expect(cost).toContainText("Bilal, stop");
  };

  await aimAtBilal();
  await office.keyboard.press("Escape");
  await expect(cost).toHaveCount(0);

  await aimAtBilal();
  await office.getByRole("heading", { level: 1 }).click();
  await expect(cost).toHaveCount(0);
  await expect(routeOf("Ali")).toHaveText(refs(first, second));

  await aimAtBilal();
  await press("Move here");
  await expect(routeOf("Bilal")).toHaveText(refs(south, second));
  const undo = office.getByRole("button", { name: "Undo", exact: true });
  await expect(undo).toBeVisible();
  await chip(first).click();
  await expect(cost).toContainText(first.ref_no);
  await expect(undo).toBeHidden();
});

test("a drag that is let go on no route, or in the list that it came from, changes nothing", async ({
  office,
  laundry,
}) => {
  const { chip, row, routeOf, cost, first, second, south, bilal } = await twoRoutes({ office, laundry });
  await chip(first).hover();
  await office.mouse.down();
  for (const x of [20, 24]) await row("Bilal").hover({ position: { x, y: 10 } });
  await expect(cost).toContainText("Bilal, stop");
  for (const x of [20, 24]) await office.getByRole("heading", { level: 1 }).hover({ position: { x, y: 10 } });
  await expect(cost).toContainText("Choose a place");
  await office.mouse.up();
  await expect(cost).toHaveCount(0);
  await expect(routeOf("Ali")).toHaveText(refs(first, second));

  const shifts = { [bilal.id]: shift({ daysOff: [0] }) };
  await dataOf(laundry.owner.patch("/api/planner/settings", { shifts }));
  await office.reload();
  const listed = office.getByRole("list", { name: "Not on a route (1)" }).getByRole("listitem");
  await listed.hover({ position: { x: 250, y: 10 } });
  await office.mouse.down();
  for (const x of [260, 264, 268]) await listed.hover({ position: { x, y: 10 } });
  await expect(cost).toContainText("Choose a place");
  await office.mouse.up();

  await expect(cost).toHaveCount(0);
  await expect(listed).toContainText("On Bilal's phone");
  expect((await laundry.read(south)).pickup_leg.technician.name).toBe("Bilal");
});

test("a stop's menu warns of a van that would be overloaded", async ({ office, laundry }) => {
  const { second, bilal } = await twoRoutes({ office, laundry });
  await dataOf(
    laundry.owner.patch("/api/planner/settings", { shifts: { [bilal.id]: shift({ vanBags: 1 }) } }),
  );
  await office.reload();

  await office.getByRole("button", { name: `Move or pin ${second.ref_no}` }).click();

  await expect(office.getByRole("menuitem", { name: "Move to Bilal" })).toContainText("bag");
});

test("hours that are typed and then given up for the usual shift save nothing", async ({
  office,
  laundry,
}) => {
  const { row, press } = await twoRoutes({ office, laundry });
  await row("Ali").getByRole("button", { name: "shift" }).click();
  await office.getByRole("radio", { name: "Other hours" }).check();
  await office.getByLabel("Starts").selectOption("13:00");
  await office.getByRole("radio", { name: "Usual shift" }).check();

  await press("Save");

  await expect(office.getByRole("dialog")).toHaveCount(0);
  expect((await dataOf(laundry.owner.get("/api/planner/day"))).changes).toEqual([]);
});

test("one day's hours are changed, shown on the row, and put back", async ({ office, laundry }) => {
  const { press, row, routeOf, first, second, south } = await twoRoutes({ office, laundry });
  const dialog = office.getByRole("dialog");

  await press("Change Ali's shift");
  await dialog.getByRole("radio", { name: "Other hours" }).check();
  await dialog.getByLabel("Ends").selectOption("08:00");
  await press("Save");
  await expect(dialog.getByLabel("Ends")).toHaveAttribute("aria-invalid", "true");
  await dialog.getByLabel("Ends").selectOption("11:00");
  await press("Save");

  await expect(row("Ali")).toContainText("08:00–11:00");
  await expect(routeOf("Ali")).toHaveText(refs(first));
  await expect(routeOf("Bilal")).toHaveText(refs(south, second));

  await press("Change Ali's shift");
  await expect(dialog.getByLabel("Ends")).toHaveValue("11:00");
  await dialog.getByRole("radio", { name: "Usual shift" }).check();
  await press("Save");
  await expect(dialog).toBeHidden();
  await expect(row("Ali")).not.toContainText("08:00–11:00");
});
