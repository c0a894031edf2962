import { randomUUID } from "node:crypto";
import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { invoices } from "../../money/invoices/tables.ts";
import { dataOf } from "../../testing/client.ts";
import { readyOrder } from "../../testing/invoice-emails.ts";
import { createMessagingLaundry } from "../../testing/messaging.ts";
import { linkOf } from "../../testing/order-link.ts";
import { sendMessage } from "./send-message.ts";

test("an email is tried again with its PDF, and so is one that staff send again", async () => {
  const { laundry, smtp, order, moveTo, inbox, messagesOf } = await readyOrder();
  await moveTo("delivered");
  smtp.failNext(451, 550);
  expect([...(await inbox()), ...(await inbox())]).toEqual([]);
  const failed = (await messagesOf(order)).at(-1);
  expect(failed.fate).toBe("failed");

  await laundry.owner.post(`/api/messages/${failed.id}/resend`);

  expect(await inbox()).toEqual([["Delivered: order H", "INV-000001.pdf"]]);
});

test("while its PDF cannot be made an email's job fails, and its retry sends it whole", async () => {
  const { laundry, smtp, order, post, inbox, messagesOf } = await readyOrder();
  const { installation } = laundry;
  await post("payments", 2000);
  const ours = eq(invoices.partnerId, laundry.id);
  const [{ particulars }] = await installation.db.select().from(invoices).where(ours);
  const store = (stored) => installation.db.update(invoices).set({ particulars: stored }).where(ours);
  await store({ ...particulars, supplier: null });

  const job = { messageId: (await messagesOf(order)).at(-1).id };
  await expect(sendMessage.run(installation, job)).rejects.toThrow("null");
  expect(smtp.mails).toEqual([]);

  await store(particulars);
  expect(await inbox()).toEqual([["Tax Invoice INV-000001", "INV-000001.pdf"]]);
});

test("an Unverified order is emailed no document, where a verified one is", async () => {
  const { laundry, book, statusesOf } = await createMessagingLaundry({ settings: { verifyPhones: false } });
  const [unverified, verified] = [await laundry.book(), await book()];

  for (const { id } of [unverified, verified])
    await dataOf(
      laundry.owner.post(`/api/orders/${id}/payments`, {
        key: randomUUID(),
        method: "cash",
        amountFils: 100,
      }),
    );

  expect(await statusesOf(unverified)).toEqual([]);
  expect(await statusesOf(verified)).toContain("document email queued");
});

test("an owner who does not email “Delivered” emails no document", async () => {
  const { moveTo, post, inbox, laundry } = await readyOrder({
    settings: { messageChannels: { delivered: ["sms"] } },
  });
  await post("payments", 2000);
  await moveTo("delivered");
  expect(await inbox()).toEqual([]);

  await dataOf(laundry.owner.patch("/api/settings", { messageChannels: { delivered: ["email"] } }));
  await post("credits", 900, {});
  expect(await inbox()).toEqual([["Credit Note CN-000001", "CN-000001.pdf"]]);
});

test("a customer who has stopped messages gets none, and what they missed once they start them again", async () => {
  const { laundry, order, moveTo, post, inbox, statusesOf } = await readyOrder();
  const stop = (stopped) => dataOf(laundry.customer.post(linkOf(order, "/message-switch"), { stopped }));
  await stop(true);
  await post("payments", 2000);
  expect(await inbox()).toEqual([]);
  expect(await statusesOf(order)).toContain("document email withheld stopped");

  await stop(false);
  await moveTo("delivered");
  expect(await inbox()).toEqual([["Delivered: order H", "INV-000001.pdf", "INV-000002.pdf"]]);
});

test("with no public address a document waits in the log, where staff can send it again", async () => {
  const { order, post, inbox, statusesOf } = await readyOrder({ env: { PUBLIC_URL: "" } });

  await post("payments", 2000);

  expect(await inbox()).toEqual([]);
  expect(await statusesOf(order)).toContain("document email withheld no_public_url");
});
