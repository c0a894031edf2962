import { expect } from "@playwright/test";
import { addDays, dubaiDate } from "../../packages/domain/src/time/dubai-time.ts";
import { test } from "../support/demo.ts";

test("the built server plans a demo day, and the driver's phone follows the applied order", async ({
  browser,
  demo,
}) => {
  test.setTimeout(280_000);

  async function signIn(role) {
    const page = await browser.newPage({ baseURL: demo.origin });
    await page.route(
      (url) => url.origin !== demo.origin,
      (tile) => tile.abort(),
    );
    const answer = await page.request.post("/api/demo/sign-in", {
      data: { role },
      headers: { origin: demo.origin },
    });
    expect(answer.ok()).toBe(true);
    return page;
  }

  const [office, driver] = [await signIn("owner"), await signIn("technician")];
  const { data: account } = await (await driver.request.get("/api/account")).json();
  // Tomorrow, since today may be all but over.
  await office.goto(`/partner/bookings/routes?date=${addDays(dubaiDate(new Date()), 1)}`);
  const route = office.getByRole("list", { name: `Route of ${account.firstName}` });
  await office.getByRole("button", { name: "Improve", exact: true }).click();
  const apply = office.getByRole("button", { name: "Apply routes" });
  await expect(apply.or(office.getByText("No better routes were found"))).toBeVisible({ timeout: 60_000 });
  await office.getByRole("button", { name: /^(Discard|Close)$/ }).click();
  await route.getByRole("button").nth(1).click();
  await office.getByRole("menuitem", { name: "Visit earlier" }).click();
  await expect(office.getByRole("button", { name: "Undo" })).toBeVisible();
  const planned = await route.getByRole("link").allTextContents();

  await driver.goto("/partner/stops");
  const tomorrow = driver.getByRole("group").filter({ has: driver.getByText(/^Tomorrow \(\d+\)$/) });
  await tomorrow.locator("summary").click();
  const cards = tomorrow.getByRole("article").filter({ hasText: "Expected around" });
  await expect(cards).toHaveText(planned.map((reference) => new RegExp(reference)));
});
