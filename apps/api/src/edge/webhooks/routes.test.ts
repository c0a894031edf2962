import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { createLaundry } from "../../testing/laundry.ts";
import { laundryWithWebhook } from "../../testing/webhooks.ts";
import { deliverWebhook } from "./deliver-webhook.ts";
import { webhooks } from "./tables.ts";

test("the secret is shown once, and stored sealed", async () => {
  const { owner, webhook, installation } = await laundryWithWebhook();
  const stored = await installation.db.select().from(webhooks).where(eq(webhooks.id, webhook.id));

  expect(webhook.secret).toMatch(/^whsec_.{44}$/);
  for (const text of [(await owner.get("/api/webhooks")).text, JSON.stringify(stored)]) {
    expect(text).toContain(webhook.id);
    expect(text).not.toContain(webhook.secret.slice(6));
  }
});

test("a test says what the receiver answered, and is never retried", async () => {
  const { owner, path, work, receiver } = await laundryWithWebhook({ answers: [404] });

  const sent = await owner.post(`${path}/test`);
  await owner.post(`${path}/replay`);
  await work();

  expect(sent.data).toMatchObject({ status: "failed", attempts: [{ result: 404 }] });
  expect(receiver.requests).toMatchObject([{ event: { type: "webhook.test" } }]);
});

test("a receiver that speaks no HTTPS is told apart from one that refuses", async () => {
  const { owner, path, receiver } = await laundryWithWebhook();
  await owner.patch(path, { url: receiver.url.replace("http:", "https:") });

  expect((await owner.post(`${path}/test`)).data.attempts).toMatchObject([{ result: "certificate" }]);
});

test("unless the host allows it, an internal receiver is reached neither by number nor by name", async () => {
  const { owner, path, receiver, installation } = await laundryWithWebhook();
  const resultOfTest = async () => (await owner.post(`${path}/test`)).data.attempts[0].result;
  installation.config.webhooksAllowInternal = false;

  expect(await owner.post("/api/webhooks", { url: receiver.url })).toMatchObject({
    status: 400,
    field: "url",
  });
  expect(await resultOfTest()).toBe("internal_address");
  expect((await owner.patch(path, { url: receiver.url.replace("127.0.0.1", "localhost") })).status).toBe(200);
  expect(await resultOfTest()).toBe("internal_address");
  expect(receiver.requests).toEqual([]);
});

test("only the laundry's own owner reaches its webhooks", async () => {
  const [ours, theirs] = [await laundryWithWebhook(), await createLaundry()];
  const { id } = (await ours.owner.post(`${ours.path}/test`)).data;
  const calls = [
    ["PATCH", "", {}],
    ["DELETE", ""],
    ["POST", "/test"],
    ["POST", "/replay"],
    ["GET", "/deliveries"],
    ["POST", `/deliveries/${id}/replay`],
  ];

  for (const [caller, status] of [
    [theirs.owner, 404],
    [await ours.hire("manager"), 403],
    [ours.integrator, 403],
  ]) {
    for (const [method, rest, body] of calls)
      expect((await caller.call(method, ours.path + rest, body)).status).toBe(status);
  }
  expect(ours.receiver.requests).toHaveLength(1);
});

test("a deleted webhook sends nothing that was waiting", async () => {
  const laundry = await laundryWithWebhook();
  await laundry.book();
  await laundry.book();
  const [first, second] = await laundry.log();
  const deliver = ({ id }) => deliverWebhook.run(laundry.installation, { deliveryId: id, failures: 0 });
  await deliver(first);

  await laundry.owner.delete(laundry.path);
  await deliver(second);

  expect(laundry.receiver.requests).toHaveLength(1);
});

test("the eleventh webhook is refused", async () => {
  const { owner, receiver } = await laundryWithWebhook();

  const answers = await Promise.all(
    Array.from({ length: 10 }, () => owner.post("/api/webhooks", { url: receiver.url })),
  );

  expect(answers.flatMap(({ error }) => error ?? [])).toEqual(["A laundry can have at most 10 webhooks"]);
});
