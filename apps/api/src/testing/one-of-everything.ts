import { randomUUID } from "node:crypto";
import { eq } from "drizzle-orm";
import { messages } from "../care/messages/tables.ts";
import { claims, proofPhotos, taps } from "../dispatch/stops/tables.ts";
import { webhookDeliveries, webhooks } from "../edge/webhooks/tables.ts";
import { importProgress } from "../identity/importing/tables.ts";
import { redemptions } from "../insight/gamification/tables.ts";
import { cardCharges } from "../money/cards/tables.ts";
import { orders } from "../orders/records/tables.ts";
import { seal } from "../platform/secrets/seal.ts";
import { dataOf } from "./client.ts";

export const newArea = { emirate: "dubai", name: "Hatta Hills", latitude: 24.8, longitude: 56.12 };
export const jpeg = Buffer.from([0xff, 0xd8, 0xff, 0x00]);

/** Gives a laundry one row of each kind that an address can name, and returns their ids by that part of it. */
export async function oneOfEverything(laundry) {
  const { owner, installation, clock } = laundry;
  const { db, secret } = installation;
  const insert = async (table, row) => (await db.insert(table).values(row).returning())[0].id;
  const idOf = async (call) => (await dataOf(call)).id;
  const technician = await laundry.hire("technician");
  const order = await laundry.advance(await laundry.book({ frequency: "weekly" }), "delivered", technician);
  await laundry.act(order, { action: "edit", priority: "urgent" });
  const [{ customerId }] = await db.select().from(orders).where(eq(orders.id, order.id));
  const at = clock.now();
  const ours = { partnerId: laundry.id, orderId: order.id, at, createdAt: at, receivedAt: at };
  const terms = { priceFils: 4500, turnaroundDays: 2 };

  const tap = { id: randomUUID(), technicianId: technician.id, leg: "pickup", attempt: 1, kind: "complete" };
  await insert(taps, { ...ours, ...tap, result: "applied" });
  await insert(proofPhotos, { ...ours, tapId: tap.id, jpeg });
  // Switched off, so that nothing is ever sent to it.
  const webhook = {
    url: "https://example.invalid/",
    events: ["order.paid"],
    enabled: false,
    sealedSecret: seal(secret, "whsec_AAAA"),
  };
  const webhookId = await insert(webhooks, { ...ours, ...webhook });
  await dataOf(
    owner.post("/api/settings/services", {
      name: "Rugs",
      terms: { "seven-step": terms, "five-step": terms },
    }),
  );

  const file = await dataOf(
    owner.post("/api/orders/import", "Name,Phone\nSalem,0501112233", { "content-type": "text/csv" }),
  );

  const changeKey = randomUUID();
  const dayOff = { kind: "shift", technicianId: technician.id, was: "usual", shift: "off" };
  await dataOf(owner.post("/api/planner/changes", { key: changeKey, date: "2027-03-01", change: dayOff }));

  const ids = {
    "order-imports": file.importId,
    orders: order.id,
    bags: order.id,
    "practice-orders": (await laundry.book({ practice: true }, owner)).id,
    changes: changeKey,
    privacy: customerId,
    taps: tap.id,
    claims: await insert(claims, {
      ...{ ...ours, ...tap, reference: order.ref_no, cause: "moved", status: "open" },
      taps: [{ id: tap.id, deed: { kind: "arrive" }, at, recorded: false }],
    }),
    technicians: technician.id,
    standings: technician.id,
    users: (await laundry.hire("coordinator")).id,
    services: "rugs",
    photos: await idOf(owner.post("/api/settings/photos", jpeg, { "content-type": "image/jpeg" })),
    areas: (await dataOf(owner.post("/api/areas", newArea))).find(({ name }) => name === newArea.name).id,
    channels: (await laundry.connect()).id,
    "api-keys": await idOf(owner.post("/api/api-keys", { name: "Spare" })),
    complaints: await idOf(owner.post(`/api/orders/${order.id}/complaints`, { reason: "billing" })),
    "support-tickets": await idOf(
      owner.post("/api/support-tickets", { subject: "Printer", details: "Jammed" }),
    ),
    messages: await insert(messages, { ...ours, kind: "accepted", channel: "email", status: "failed" }),
    redemptions: await insert(redemptions, {
      ...ours,
      ...{ key: "first", personId: technician.id, reward: "gift", cost: 5000, status: "requested" },
    }),
    "card-charges": await insert(cardCharges, {
      ...ours,
      kind: "checkout",
      amountFils: 100,
      status: "paid",
    }),
    imports: await insert(importProgress, { ...ours, id: randomUUID(), done: 1, total: 2, updatedAt: at }),
    webhooks: webhookId,
    deliveries: await insert(webhookDeliveries, {
      ...ours,
      webhookId,
      payload: { type: "webhook.test", timestamp: "", data: {} },
    }),
  };
  return { ids, technician };
}
