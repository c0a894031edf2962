import { eq } from "drizzle-orm";
import { Webhook } from "standardwebhooks";
import { expect, test } from "vitest";
import { seal } from "../../platform/secrets/seal.ts";
import { dataOf } from "../../testing/client.ts";
import { laundryWithWebhook } from "../../testing/webhooks.ts";
import { webhooks } from "./tables.ts";
import { tidyDeliveries } from "./tidy-deliveries.ts";

/** Leaves the webhook as a server that had this secret stored it. */
function sealUnder(appSecret, { installation, webhook }) {
  const sealedSecret = seal(appSecret, webhook.secret);
  return installation.db.update(webhooks).set({ sealedSecret }).where(eq(webhooks.id, webhook.id));
}

function isSignedWith(secret, { headers, body }) {
  const sentAt = new Date(headers["webhook-timestamp"] * 1000);
  return new Webhook(secret).sign(headers["webhook-id"], sentAt, body) === headers["webhook-signature"];
}

test("events wait while the secret cannot be read, however long, and go once with a new one", async () => {
  const laundry = await laundryWithWebhook();
  const { owner, path, receiver } = laundry;
  await sealUnder("a lost secret", laundry);
  await laundry.book();

  await laundry.work();
  laundry.clock.advance({ days: 40 });
  await tidyDeliveries.run(laundry.installation);

  expect(await laundry.work()).toEqual([]);
  const [waiting] = await laundry.log();
  expect(waiting).toMatchObject({ status: "pending", attempts: [] });
  expect(await laundry.state()).toMatchObject({ enabled: true, secretUnreadable: true });
  for (const byHand of ["test", `deliveries/${waiting.id}/replay`]) {
    const { status, error } = await owner.post(`${path}/${byHand}`);
    expect([status, error]).toEqual([409, expect.stringContaining("The signing secret cannot be read")]);
  }

  // The first answer is lost, so the owner presses again.
  await dataOf(owner.post(`${path}/secret`));
  const { secret, secretUnreadable } = await dataOf(owner.post(`${path}/secret`));
  await laundry.work();

  expect(secretUnreadable).toBe(false);
  expect(receiver.requests.map((request) => isSignedWith(secret, request))).toEqual([true]);
  expect(await laundry.log()).toMatchObject([{ status: "delivered" }]);
});

test("the right APP_SECRET, put back, sends what waited", async () => {
  const laundry = await laundryWithWebhook();
  await sealUnder("a lost secret", laundry);
  await laundry.book();
  await laundry.work();

  await sealUnder(laundry.installation.secret, laundry);
  laundry.clock.advance({ minutes: 61 });
  await tidyDeliveries.run(laundry.installation);
  await laundry.work();

  expect(await laundry.log()).toMatchObject([{ status: "delivered" }]);
});

test("a new secret ends the old one, and is shown only once", async () => {
  const laundry = await laundryWithWebhook();
  const { owner, path, receiver, webhook } = laundry;

  const { secret } = await dataOf(owner.post(`${path}/secret`));
  await dataOf(owner.post(`${path}/test`));

  expect([secret, webhook.secret].map((each) => isSignedWith(each, receiver.requests[0]))).toEqual([
    true,
    false,
  ]);
  const { text } = await owner.get("/api/webhooks");
  expect(text).toContain(webhook.id);
  expect(text).not.toContain(secret);
});

test("System status says that events are waiting for a secret", async () => {
  const laundry = await laundryWithWebhook();
  const status = () => dataOf(laundry.owner.get("/api/system-status"));
  expect((await status()).risks).not.toContain("unreadable_webhook_secret");

  await sealUnder("a lost secret", laundry);

  expect(await status()).toMatchObject({
    webhooks: { state: "failing" },
    risks: expect.arrayContaining(["unreadable_webhook_secret"]),
  });
});

test("the office hears that events are waiting, once in six hours", async () => {
  const laundry = await laundryWithWebhook();
  async function alertsAfterBooking() {
    await laundry.book();
    await laundry.work();
    const heard = await dataOf(laundry.owner.get("/api/notifications"));
    return heard.filter(({ kind }) => kind === "webhooks_waiting").length;
  }
  expect(await alertsAfterBooking()).toBe(0);

  await sealUnder("a lost secret", laundry);

  expect([await alertsAfterBooking(), await alertsAfterBooking()]).toEqual([1, 1]);
  laundry.clock.advance({ hours: 6 });
  expect(await alertsAfterBooking()).toBe(2);
});
