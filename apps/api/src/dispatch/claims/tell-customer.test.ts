import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { claimsIn } from "../../testing/claims.ts";
import { dataOf } from "../../testing/client.ts";
import { createMessagingLaundry } from "../../testing/messaging.ts";

test.each([
  ["pickup", "pickup_started", "correction"],
  ["delivery", "out_for_delivery", "delivered"],
])(
  "a customer who was told of a cancellation hears when a %s brings the order back",
  async (leg, stage, kind) => {
    const { laundry, book, sendAll, statusesOf } = await createMessagingLaundry();
    const ali = await laundry.hire("technician");
    const order = await laundry.advance(await book(), stage, ali);
    await laundry.act(order, { action: "cancel", note: "No word" });
    await sendAll();
    const told = (await statusesOf(order)).length;
    const now = laundry.clock.now().getTime();
    const tap = {
      id: randomUUID(),
      orderId: order.id,
      leg,
      attempt: 1,
      deed: { kind: "complete", bagCount: 1 },
    };
    await dataOf(ali.post("/api/taps", { ...tap, technicianId: ali.id, tappedAt: now, sentAt: now }));

    await claimsIn(laundry).acceptFirst();
    await sendAll();

    const news = (await statusesOf(order)).slice(told);
    expect(news).toContain(`${kind} email sent`);
    expect(news.join()).not.toContain("rescheduled");
  },
);
