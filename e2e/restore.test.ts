import { expect, test } from "@playwright/test";
import { hamper, newDataDir, startServer } from "../apps/api/src/testing/command.ts";
import { backupFile, facts } from "../apps/api/src/testing/format-1/fixture.ts";
import { expectAccessible } from "./support/accessibility.ts";

test("after a restore the dashboard gives the backup's moment, until the owner has checked it", async ({
  page,
}) => {
  const env = { DATA_DIR: newDataDir() };
  expect(await hamper(env, "restore", backupFile, "--without-credentials")).toMatchObject({ exitCode: 0 });
  const server = await startServer(env);
  try {
    await page.goto(`${server.origin}/partner/sign-in`);
    await page.getByLabel("Email").fill(facts.owner.email);
    await page.getByLabel("Password", { exact: true }).fill(facts.owner.password);
    await page.getByRole("button", { name: "Sign in" }).click();
    const notice = page.getByText(/^Restored from the backup of Mon 11 Jan 2027/);
    await notice.getByRole("link", { name: "Check it now" }).click();

    const lastInvoice = page.getByLabel("Tax Invoice");
    const confirm = page.getByRole("button", { name: "I have checked all this" });
    await lastInvoice.fill("1");
    await confirm.click();
    await expect(page.getByText(/The backup already holds INV-0000\d\d/)).toBeVisible();
    await expectAccessible(page);

    await lastInvoice.fill("inv-000120");
    await confirm.click();
    await expect(page.getByText(/^Checked by /)).toBeVisible();
    await expect(lastInvoice).toHaveValue("INV-000120");
    await expect(notice).toBeHidden();
  } finally {
    await server.stop();
  }
});
