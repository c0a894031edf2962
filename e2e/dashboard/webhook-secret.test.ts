import { seal } from "../../apps/api/src/platform/secrets/seal.ts";
import { dataOf } from "../../apps/api/src/testing/client.ts";
import { expect, expectAccessible, test } from "../support/test.ts";

test("a webhook whose secret cannot be read says so, and is given a new one", async ({ office, laundry }) => {
  const { id, url, secret } = await dataOf(
    laundry.owner.post("/api/webhooks", { url: "https://example.invalid/" }),
  );
  const sealed = seal("a lost secret", secret);
  await laundry.installation.db.execute(`update webhooks set sealed_secret = '${sealed}' where id = '${id}'`);
  await office.goto("/partner/settings/webhooks");
  const card = office.getByRole("region", { name: url });
  await expect(card).toContainText("The signing secret cannot be read");
  await expectAccessible(office);

  await card.getByRole("button", { name: "New signing secret" }).click();
  const dialog = office.getByRole("dialog");
  await dialog.getByRole("button", { name: "Replace the secret" }).click();
  await expect(dialog.getByRole("textbox", { name: "Signing secret" })).toHaveValue(/^whsec_/);
  await dialog.getByRole("button", { name: "Done" }).click();

  await expect(card.getByRole("button", { name: "Send test" })).toBeVisible();
  await expect(card).not.toContainText("cannot be read");
});
