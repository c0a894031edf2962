import { startReceiver } from "../../apps/api/src/testing/receiver.ts";
import { expect, expectAccessible, phone, test } from "../support/test.ts";

test.use({ laundryOptions: { env: { WEBHOOKS_ALLOW_INTERNAL: "true" } } });

test("an owner makes a read-only key, sees it used, and revokes it", async ({ office, request }) => {
  await office.goto("/partner/settings/api-keys");
  await office.getByRole("button", { name: "Create key" }).click();
  const dialog = office.getByRole("dialog");
  await dialog.getByRole("radio", { name: "Our own system" }).check();
  await dialog.getByLabel("Name").fill("Accountant");
  await dialog.getByRole("switch", { name: "Full access" }).click();
  await expectAccessible(office);
  await dialog.getByRole("button", { name: "Create key" }).click();
  const headers = {
    authorization: `Bearer ${await dialog.getByRole("textbox", { name: "Key" }).inputValue()}`,
  };

  expect((await request.get("/api/orders", { headers })).status()).toBe(200);
  expect((await request.get("/api/settings", { headers })).status()).toBe(403);
  await office.reload();
  await expect(office.getByRole("row", { name: "Accountant" })).toContainText(
    /Read orders.*Today 08:00.*Today 08:00/,
  );

  await office.getByRole("button", { name: "Revoke Accountant" }).click();
  await dialog.getByRole("button", { name: "Revoke" }).click();
  await expect(office.getByText("The key is revoked")).toBeVisible();
  expect((await request.get("/api/orders", { headers })).status()).toBe(401);
});

test("an owner adds a webhook, tests it, and replays from the log", async ({ office, laundry }) => {
  const receiver = await startReceiver(500);
  await office.goto("/partner/settings/webhooks");
  await office.getByRole("button", { name: "Add webhook" }).click();
  const dialog = office.getByRole("dialog");
  await dialog.getByLabel("Address").fill(receiver.url);
  await dialog.getByRole("checkbox", { name: "Order rated" }).uncheck();
  await dialog.getByRole("button", { name: "Add webhook" }).click();
  await expect(dialog.getByLabel("Signing secret")).toHaveValue(/^whsec_/);
  await dialog.getByRole("button", { name: "Done" }).click();

  await office.getByRole("button", { name: "Send test" }).click();
  await expect(office.getByText("The receiver answered 500")).toBeVisible();
  await expect(office.getByRole("region", { name: receiver.url })).toContainText("Failing");
  await expectAccessible(office);

  const order = await laundry.book();
  await office.getByRole("button", { name: "Delivery log" }).click();
  const delivery = dialog.getByRole("group").filter({ hasText: order.ref_no });
  await delivery.getByText("Order created").click();
  await delivery.getByRole("button", { name: "Replay" }).click();
  await expect(delivery).toContainText("Delivered");
  await expectAccessible(office);
  expect(receiver.requests.map(({ event }) => event.type)).toEqual(["webhook.test", "order.created"]);
  receiver.close();
});

test("the API reference is styled and browsable under its policy, from this server alone", async ({
  page,
  laundry,
}) => {
  const origins = new Set();
  page.on("request", (request) => origins.add(new URL(request.url()).origin));
  const complaints = [];
  page.on("console", (message) => complaints.push(message.text()));
  const booking = page.locator("#createOrder");

  const response = await page.goto("/api/docs");
  await page.getByRole("navigation").getByText("Orders", { exact: true }).click();
  await page.getByRole("link", { name: "Book an order" }).click();
  await booking.getByText("Inside customerDetails").click();

  await expect(booking.getByText("A UAE mobile in any spelling")).toBeVisible();
  await expect(booking.getByText("A limited key needs orders:write. Open without a key.")).toBeVisible();
  await expect(booking.getByText("slot_full: The slot has filled")).toBeVisible();
  await expect(booking.getByRole("figure", { name: "Request" })).toContainText("curl -X POST");
  await expect(booking.getByRole("figure", { name: "Answer: 201" })).toContainText('"ref_no"');
  await expect(page.locator("#listOrders")).toContainText("up to 500");
  await expect(page.locator("#order_paid")).toContainText('"type": "order.paid"');
  await expect(booking.getByText("POST", { exact: true })).toHaveCSS("background-color", "rgb(15, 118, 110)");
  expect(response.headers()["content-security-policy"]).toMatch(/^default-src 'none'(?!.*(unsafe|http|\*))/);
  expect([...origins]).toEqual([laundry.origin]);
  expect(complaints).toEqual([]);
  await page.setViewportSize(phone);
  await expectAccessible(page);
});
