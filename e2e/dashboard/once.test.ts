import { dataOf } from "../../apps/api/src/testing/client.ts";
import { startReceiver } from "../../apps/api/src/testing/receiver.ts";
import { loseAnswer, slowDoubleClick } from "../support/mishaps.ts";
import { expect, test } from "../support/test.ts";
import { recordToasts } from "../support/toasts.ts";

test.use({ laundryOptions: { env: { WEBHOOKS_ALLOW_INTERNAL: "true" } } });

const keyNames = async ({ owner }) => (await dataOf(owner.get("/api/api-keys"))).map(({ name }) => name);

async function startKey(office) {
  await office.goto("/partner/settings/api-keys");
  await office.getByRole("button", { name: "Create key" }).click();
  const dialog = office.getByRole("dialog");
  await dialog.getByLabel("Name").fill("Till");
  const create = dialog.getByRole("button", { name: "Create key" });
  return { dialog, create, secret: dialog.getByRole("textbox", { name: "Key" }) };
}

test("a double click on Create key makes one key, and leaves it on show", async ({ office, laundry }) => {
  const { create, secret } = await startKey(office);

  await create.dblclick();

  await expect(secret).toHaveValue(/^hk_/);
  expect((await keyNames(laundry)).sort()).toEqual(["Marketplace", "Till"]);
});

test("a double click on Add service adds one, with one toast", async ({ office, laundry }) => {
  await office.goto("/partner/settings/services");
  await office.getByRole("button", { name: "Add service" }).click();
  const dialog = office.getByRole("dialog");
  await dialog.getByLabel("Name", { exact: true }).fill("Curtains");
  await dialog.getByLabel("Price").fill("45");

  await dialog.getByRole("button", { name: "Add service" }).dblclick();

  await expect(office.getByRole("row", { name: "Curtains" })).toHaveCount(1);
  await expect(office.locator("[data-sonner-toast]")).toHaveCount(1);
  const { services } = await dataOf(laundry.owner.get("/api/settings"));
  expect(services.filter(({ name }) => name === "Curtains")).toHaveLength(1);
});

test("after a lost answer, Create key shows the secret of the key that was made", async ({
  office,
  laundry,
}) => {
  const { dialog, create, secret } = await startKey(office);
  const lost = await loseAnswer(office, "/api/api-keys");
  await create.click();
  await expect(dialog.getByRole("alert")).toContainText("We could not reach the server");

  await create.click();

  await expect(secret).toHaveValue(lost.answer.data.key);
  expect(await keyNames(laundry)).toHaveLength(2);
});

test("an edit after a lost answer is told of the first try, and keeps what was typed", async ({
  office,
  laundry,
}) => {
  const { dialog, create, secret } = await startKey(office);
  await loseAnswer(office, "/api/api-keys");
  await create.click();
  await expect(dialog.getByRole("alert")).toBeVisible();
  await dialog.getByLabel("Name").fill("Back office");

  await create.click();

  await expect(dialog.getByRole("alert")).toContainText("Your first try was saved");
  await expect(dialog.getByLabel("Name")).toHaveValue("Back office");
  await expect(office.getByRole("row", { name: "Till", includeHidden: true })).toHaveCount(1);
  expect(await keyNames(laundry)).toHaveLength(2);
  await create.click();
  await expect(secret).toHaveValue(/^hk_/);
});

test("a button that stays sends once for a retry or a slow double click, and again when asked", async ({
  office,
  laundry,
}) => {
  const receiver = await startReceiver();
  await dataOf(laundry.owner.post("/api/webhooks", { url: receiver.url, events: ["order.created"] }));
  await office.goto("/partner/settings/webhooks");
  const send = office.getByRole("button", { name: "Send test" });
  const toasts = await recordToasts(office);
  await loseAnswer(office, "/api/webhooks/*/test");
  await send.click();
  await expect.poll(toasts).toEqual([expect.stringContaining("We could not reach the server")]);

  await slowDoubleClick(send, async () => {
    await expect.poll(toasts).toHaveLength(2);
    await expect(send).toBeEnabled();
  });
  await expect(send).toBeEnabled();
  expect(receiver.requests).toHaveLength(1);

  await send.click();
  await expect.poll(toasts).toHaveLength(3);
  expect(receiver.requests).toHaveLength(2);
  receiver.close();
});

test("a bulk action whose answer is lost reports what it did", async ({ office, laundry }) => {
  const orders = [await laundry.book(), await laundry.book()];
  await office.goto("/partner/bookings/new");
  await expect(office.getByRole("row", { name: "H-1002" })).toBeVisible();
  const lost = await loseAnswer(office, "/api/bulk-actions");

  await office.getByRole("button", { name: "Bulk Accept", exact: true }).click();
  await office.getByRole("dialog").getByRole("button", { name: "Accept" }).click();

  await expect(office.getByRole("button", { name: "Undo" })).toBeVisible();
  expect(lost.answer.data).toHaveLength(2);
  for (const order of orders) expect((await laundry.read(order)).stage).toBe("confirmed");
});

test("a customer's complaint is raised once, through a lost answer and a reload", async ({
  page,
  laundry,
}) => {
  const order = await laundry.advance(await laundry.book(), "delivered");
  await page.goto(new URL(order.order_link).pathname);
  await page.getByRole("button", { name: "Report a problem" }).click();
  const sheet = page.getByRole("dialog");
  await sheet.getByRole("radio").first().check();
  await sheet.getByRole("textbox").fill("A button is missing");
  await loseAnswer(page, "/api/order-links/*/complaints?*");
  await sheet.getByRole("button", { name: "Send report" }).click();
  await expect(sheet.getByRole("alert")).toBeVisible();

  await page.reload();
  await sheet.getByRole("button", { name: "Send report" }).click();

  await expect(sheet).toBeHidden();
  expect(await dataOf(laundry.owner.get("/api/complaints"))).toHaveLength(1);
});
