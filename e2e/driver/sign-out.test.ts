import { driverOn } from "../support/driver.ts";
import { expect, phone, test } from "../support/test.ts";

async function signOutInVain(page, menu) {
  await page.route("/api/**", (request) => request.abort());
  await menu.click();
  await page.getByRole("menuitem", { name: "Sign Out" }).click();
  await expect(page.getByText("You are still signed in")).toBeVisible();
}

test("Sign Out on a dead connection says that it failed, and the phone keeps its stops", async ({
  laundry,
  openAs,
}) => {
  const ali = await laundry.hire("technician");
  const order = await laundry.advance(await laundry.book(), "out_for_delivery", ali);
  const page = await openAs(ali, { viewport: phone, serviceWorkers: "block" });
  const stop = driverOn(page).card("Delivery", order.ref_no);
  await page.goto("/partner/stops");
  await expect(stop).toBeVisible();

  await signOutInVain(page, page.getByRole("button", { name: "Menu" }));
  await page.reload();

  await expect(stop).toContainText("AED 69.00 to collect");
});

test("the dashboard says so too, and signs out once it can", async ({ office }) => {
  const menu = office.getByRole("button", { name: /Owner/ });
  await office.goto("/partner");
  await expect(office.getByRole("heading", { name: "Dashboard Overview" })).toBeVisible();
  await signOutInVain(office, menu);

  await office.unroute("/api/**");
  await menu.click();
  await office.getByRole("menuitem", { name: "Sign Out" }).click();
  await expect(office).toHaveURL(/sign-in/);
});
