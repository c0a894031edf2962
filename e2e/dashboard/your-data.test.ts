import { checkBackup } from "../../apps/api/src/edge/backups/read-backup.ts";
import { restores } from "../../apps/api/src/edge/restores/tables.ts";
import { loseAnswer } from "../support/mishaps.ts";
import { expect, expectAccessible, test } from "../support/test.ts";

test("a download says that it is under way, is asked for once, and says why it failed", async ({
  office,
  laundry,
}) => {
  await laundry.book();
  await office.goto("/partner/settings/backup");
  const button = office.getByRole("button", { name: "Download data" });
  const asked = [];
  await office.route("/api/backup", (route) => asked.push(route));

  await button.click();
  await expect(office.getByText("Preparing the file.")).toBeVisible();
  await button.click({ force: true });
  await expect.poll(() => asked.length).toBe(1);
  await asked[0].abort();
  await expect(office.getByText("Preparing the file.")).toBeHidden();
  await expect(office.getByText(/could not reach the server/)).toBeVisible();

  await office.unroute("/api/backup");
  const downloading = office.waitForEvent("download");
  await button.click();
  const download = await downloading;
  expect(download.suggestedFilename()).toBe("hamper-2027-01-11.ndjson.gz");
  expect(await checkBackup(await download.path())).toMatchObject({ orders: 1 });
  expect(asked).toHaveLength(1);
  await expectAccessible(office);
});

test("after a restore an owner gives the last receipt, words are not taken for none, and every window hears", async ({
  office,
  laundry,
  openAs,
}) => {
  const now = laundry.clock.now();
  await laundry.installation.db.insert(restores).values({
    ...{
      partnerId: laundry.id,
      backupMadeAt: now,
      restoredAt: now,
      referencesAfter: 0,
      feedEnd: 0,
      feedAfter: 0,
    },
    serials: { tax_invoice: 0, receipt: 0, credit_note: 0 },
  });
  const desk = await openAs(await laundry.hire("coordinator"));
  await desk.goto("/partner");
  await expect(desk.getByText("An owner needs to check it.")).toBeVisible();
  await office.goto("/partner");
  await office.getByRole("link", { name: "Check it now" }).click();
  const receipt = office.getByLabel("Receipt");
  const confirm = office.getByRole("button", { name: "I have checked all this" });

  for (const typed of ["not sure", "12 or 13"]) {
    await receipt.fill(typed);
    await confirm.click();
    await expect(office.getByText("Please give one number")).toBeVisible();
  }
  await receipt.fill("rct-١٢");
  await loseAnswer(office, "/api/restore/check");
  await confirm.click();

  await expect(receipt).toHaveValue("RCT-000012");
  await expect(desk.getByText("An owner needs to check it.")).toBeHidden();
});
