import { scoreChangedOrders } from "../../apps/api/src/insight/gamification/jobs.ts";
import { deliver, givePoints, rate } from "../../apps/api/src/testing/scores.ts";
import { expect, expectAccessible, phone, test } from "../support/test.ts";

const open = (page, name) => page.getByRole("tab", { name }).click();

test("a technician earns a badge and a level, and redeems rewards that the owner offers", async ({
  office,
  openAs,
  laundry,
}) => {
  const driver = await laundry.hire("technician", { firstName: "Ali" });
  await givePoints(laundry, driver, 2800);
  const orders = await deliver(laundry, driver, 5);
  const ali = await openAs(driver, { viewport: phone });
  await ali.goto("/partner/gamification");
  await expect(ali.getByText("51 points to Gold Guru")).toBeVisible();
  await expect(ali.getByText("Complete your first task to earn achievements!")).toBeVisible();

  for (const order of orders) await rate(laundry, order, 5);
  await scoreChangedOrders.run(laundry.installation);
  await expect(ali.getByText("You earned a badge: Shine Master")).toBeVisible();
  await expect(ali.getByText("You reached level 5: Gold Guru")).toBeVisible();
  await expect(ali.getByText("3,050 points")).toBeVisible();

  await office.goto("/partner/gamification");
  await expect(office.getByRole("region", { name: "Points history" })).toContainText("Rating Booster");
  await expectAccessible(office);
  await open(office, "Quests");
  await expect(office.getByRole("listitem").filter({ hasText: "First Responder" })).toContainText(
    /3 \/ 3.*Completed.*15h left/,
  );
  await expectAccessible(office);
  await open(office, "Leaderboard");
  await expect(office.getByRole("row", { name: "Silver medal" })).toContainText(/Owner.*You.*240/);
  await expectAccessible(office);
  await office.getByRole("link", { name: "Ali" }).click();
  await expect(office.getByRole("region", { name: "Progress of Ali" })).toBeVisible();
  await open(office, "Badges");
  await expect(office.getByRole("region", { name: "Unlocked Badges" }).getByRole("listitem")).toHaveText([
    /Shine Master/,
  ]);
  await expect(office.getByRole("region", { name: "Available Badges" }).getByRole("listitem")).toHaveCount(
    12,
  );
  await expectAccessible(office);

  await open(ali, "Rewards");
  await expect(ali.getByRole("button", { name: "Coming Soon", disabled: true })).toHaveCount(8);
  await open(office, "Rewards");
  await office.getByRole("button", { name: "Choose rewards" }).click();
  for (const name of ["Certificate of Achievement", "Team Apparel"])
    await office.getByRole("switch", { name }).click();
  await office.getByRole("button", { name: "Done" }).click();
  for (const hasText of ["Certificate of Achievement", "Team Apparel"]) {
    await ali.getByRole("listitem").filter({ hasText }).getByRole("button", { name: "Redeem" }).click();
    await ali.getByRole("dialog").getByRole("button", { name: "Redeem" }).click();
  }
  await office.getByRole("button", { name: "Mark fulfilled" }).click();
  await expect(ali.getByRole("region", { name: "Redemptions" }).getByText("Fulfilled")).toHaveCount(2);
  await expectAccessible(ali);
  await ali.getByRole("link", { name: "Open" }).click();
  await expect(ali.getByText("Level 5, Gold Guru. Jobs completed: 5.")).toBeVisible();
});

test("the page says when it cannot load, and when there is no such person", async ({ office }) => {
  await office.route("**/api/standings/*", (route) => route.abort());
  await office.goto("/partner/gamification");
  await expect(office.getByRole("alert")).toContainText(/Error Loading Data.*Failed to load user data/);

  await office.unrouteAll();
  await office.getByRole("button", { name: "Retry" }).click();
  await expect(office.getByText("Trainee Trooper")).toBeVisible();

  await office.goto("/partner/gamification?userId=nobody");
  await expect(office.getByText("No user data available")).toBeVisible();
});
