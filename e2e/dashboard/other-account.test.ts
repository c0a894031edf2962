import { hashPassword } from "../../apps/api/src/platform/secrets/passwords.ts";
import { dataOf } from "../../apps/api/src/testing/client.ts";
import { createLaundry } from "../../apps/api/src/testing/laundry.ts";
import { saveSettings } from "../support/settings.ts";
import { expect, expectAccessible, test } from "../support/test.ts";

const password = "a long pass phrase";
const minimumOf = async ({ owner }) => (await dataOf(owner.get("/api/settings"))).minimumOrderFils;
const hire = async (laundry, firstName) =>
  laundry.hire("owner", { firstName, passwordHash: await hashPassword(password) });

async function signIn(page, { email }) {
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Password", { exact: true }).fill(password);
  await page.getByRole("button", { name: "Sign in" }).click();
  await expect(page.getByRole("main")).toHaveId("screen");
}

/** Layla has typed a price in the first window, and Omar of another laundry signs in from the second. */
async function twoWindows(first, laundry) {
  const other = await createLaundry({ settings: { name: "Suds" } });
  const [layla, omar] = [await hire(laundry, "Layla"), await hire(other, "Omar")];
  await first.goto("/partner/sign-in");
  await signIn(first, layla);
  await first.getByRole("link", { name: "Business Settings" }).click();
  await first.getByRole("link", { name: "Booking rules" }).click();
  await first.getByLabel("Minimum order").fill("75");
  const second = await first.context().newPage();
  await second.goto("/partner/sign-in");
  await signIn(second, omar);
  const notice = first
    .getByRole("alert")
    .filter({ hasText: "Omar of Suds has signed in from another window" });
  await expect(notice).toBeVisible();
  return { other, layla, second, notice };
}

test("a window whose sign-in was replaced saves nothing, says why, and keeps what was typed", async ({
  page,
  laundry,
}) => {
  const { other, layla, notice } = await twoWindows(page, laundry);

  await page.getByRole("button", { name: "Save changes" }).click();

  await expect(page.getByText("so nothing was read or saved here")).toBeVisible();
  expect([await minimumOf(laundry), await minimumOf(other)]).toEqual([0, 0]);
  await expectAccessible(page);

  await notice.getByRole("button", { name: "Sign in again" }).click();
  await signIn(page, layla);
  await expect(page.getByLabel("Minimum order")).toHaveValue(/^75/);
  await saveSettings(page);
  expect([await minimumOf(laundry), await minimumOf(other)]).toEqual([7500, 0]);
});

test("it works again as soon as its own person is back, and the other window can follow", async ({
  page,
  laundry,
}) => {
  const { other, layla, second, notice } = await twoWindows(page, laundry);
  const third = await page.context().newPage();
  await third.goto("/partner/sign-in");

  await signIn(third, layla);

  await expect(notice).toBeHidden();
  await saveSettings(page);
  expect([await minimumOf(laundry), await minimumOf(other)]).toEqual([7500, 0]);
  await second.getByRole("button", { name: "Switch to that account" }).click();
  await expect(second.getByText("Layla").first()).toBeVisible();
  await expect(second.getByText("has signed in from another window")).toBeHidden();
});
