import { dataOf } from "../../apps/api/src/testing/client.ts";
import { expect, expectAccessible, test } from "../support/test.ts";

test("an owner finds a key's failed request, by the filter and by its id", async ({ office, laundry }) => {
  const read = await laundry.integrator.get("/api/settings");
  await laundry.integrator.get("/api/orders?limit=0");
  await office.goto("/partner/settings/api-keys");

  await office.getByRole("button", { name: "Requests of Marketplace" }).click();
  const sheet = office.getByRole("dialog");
  const rows = sheet.getByRole("listitem");
  await expect(rows).toHaveCount(2);
  await expectAccessible(office);

  await sheet.getByRole("checkbox", { name: "Failures only" }).check();
  await expect(rows).toHaveText([/400GET \/api\/orders\s*invalid: limit/]);
  await sheet.getByRole("checkbox", { name: "Failures only" }).uncheck();
  await sheet.getByRole("searchbox").fill(read.headers["request-id"]);
  await sheet.getByRole("searchbox").press("Enter");
  await expect(rows).toHaveText([/200GET \/api\/settings/]);
});

test("a webhook is added only once its orders are chosen, and still edited", async ({ office, laundry }) => {
  await laundry.connect("Souq Wash");
  const url = "https://example.invalid/souq";
  await office.goto("/partner/settings/webhooks");
  const dialog = office.getByRole("dialog");

  await office.getByRole("button", { name: "Add webhook" }).click();
  await dialog.getByRole("textbox", { name: "Address" }).fill(url);
  await dialog.getByRole("button", { name: "Add webhook" }).click();
  await expect(dialog).toContainText("Please choose whose orders it hears of");
  await dialog.getByRole("combobox", { name: "Orders" }).selectOption("Only orders from Souq Wash");
  await dialog.getByRole("button", { name: "Add webhook" }).click();
  await dialog.getByRole("button", { name: "Done" }).click();
  const card = office.getByRole("region", { name: url });
  await expect(card).toContainText("Only orders from Souq Wash");

  await card.getByRole("button", { name: "More actions" }).click();
  await office.getByRole("menuitem", { name: "Edit" }).click();
  await dialog.getByRole("checkbox", { name: "Order rated" }).uncheck();
  await dialog.getByRole("button", { name: "Save changes" }).click();
  await expect(card).toContainText("Order updated");
  const [{ events, channel }] = await dataOf(laundry.owner.get("/api/webhooks"));
  expect([events.includes("order.rated"), channel.name]).toEqual([false, "Souq Wash"]);
});
