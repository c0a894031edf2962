import { randomUUID } from "node:crypto";
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { proofPhotos, taps } from "../../dispatch/stops/tables.ts";
import { bookOccurrences } from "../../orders/series/book-occurrences.ts";
import { newPhone } from "../../testing/bookings.ts";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { holderOf } from "../../testing/order-link.ts";

const search = (laundry, phone) => laundry.owner.post("/api/privacy/search", { phone });

/** A customer who has left the word `secret` wherever words can be left. */
async function talkativeCustomer(secret) {
  const laundry = await createLaundry();
  const phone = newPhone();
  await laundry.customer.post("/api/verification/send", { phoneNumber: phone });
  const order = await laundry.book(
    {
      frequency: "weekly",
      customerDetails: {
        firstName: secret,
        lastName: secret,
        phoneNumber: phone,
        email: `${secret}@example.com`,
        comments: secret,
      },
      address: { street: secret, details: secret },
      deliveryAddress: { street: secret, type: "office" },
    },
    laundry.owner,
  );
  const link = holderOf(laundry, order);
  await laundry.act(order, "request_quote");
  await laundry.act(order, { action: "send_quote", amountFils: 12_000, note: secret });
  await laundry.act(order, "accept_quote");
  await laundry.advance(order, "cleaning");
  await laundry.act(order, {
    action: "itemise",
    items: [{ id: "wash-fold", grams: 5000, note: secret }],
    discount: { amountFils: 2000, reason: secret },
  });
  const { delivery_leg } = await laundry.advance(order, "delivered");
  await leavePhoto(laundry, order, delivery_leg.technician.id, Buffer.from(secret));
  await dataOf(link.post("/chat", { text: secret }));
  await dataOf(link.post("/rating", { stars: 4, comment: secret }));
  const complaint = await dataOf(
    laundry.owner.post(`/api/orders/${order.id}/complaints`, { reason: "other", details: secret }),
  );
  await dataOf(laundry.owner.post(`/api/complaints/${complaint.id}/notes`, { text: secret }));
  return { laundry, phone, order, link, path: `/api/privacy/${(await search(laundry, phone)).data.id}` };
}

async function leavePhoto({ id: partnerId, installation: { db, now } }, order, technicianId, jpeg) {
  const [id, at] = [randomUUID(), now()];
  const tap = { id, partnerId, technicianId, orderId: order.id, leg: "delivery", attempt: 1 };
  await db.insert(taps).values({ ...tap, kind: "complete", result: "applied", at, receivedAt: at });
  await db.insert(proofPhotos).values({ tapId: id, jpeg, receivedAt: at });
}

async function tablesWith({ db }, text) {
  const tables = await db
    .select({ schema: sql`schemaname`, name: sql`tablename` })
    .from(sql`pg_tables`)
    .where(sql`schemaname not in ('pg_catalog', 'information_schema')`);
  const found = [];
  for (const { schema, name } of tables) {
    const rows = await db
      .select({ one: sql`1` })
      .from(sql`${sql.identifier(schema)}.${sql.identifier(name)} as t`)
      .where(sql`t::text ilike ${`%${text}%`}`);
    if (rows.length > 0) found.push(name);
  }
  return found;
}

test("erasing leaves the customer in no table, and the amounts and stars as they were", async () => {
  const { laundry, phone, order, link, path } = await talkativeCustomer("Zebedee");
  const neighbour = await laundry.book();
  expect(await tablesWith(laundry.installation, "Zebedee")).toEqual(
    expect.arrayContaining(["orders", "order_notes", "chat_messages"]),
  );
  const [digits, photo] = [phone.slice(4), Buffer.from("Zebedee").toString("hex")];
  expect(await tablesWith(laundry.installation, digits)).toContain("customers");
  expect(await tablesWith(laundry.installation, photo)).toEqual(["proof_photos"]);

  await dataOf(laundry.owner.post(`${path}/erase`, {}));

  for (const trace of ["Zebedee", digits, photo])
    expect(await tablesWith(laundry.installation, trace)).toEqual([]);
  expect(await laundry.read(order)).toMatchObject({
    customer_first_name: "Erased customer",
    total_amount: 100,
  });
  expect((await laundry.owner.get("/api/ratings")).data).toMatchObject([{ stars: 4 }]);
  expect((await laundry.read(neighbour)).customer_first_name).toBe("Sam");
  expect((await link.get()).status).toBe(404);
  laundry.clock.advance({ days: 1 });
  await bookOccurrences.run(laundry.installation);
  expect(await laundry.orders()).toHaveLength(2);
});

test("an export holds all of one customer's words, nobody else's, and no order link", async () => {
  const { laundry, order, path } = await talkativeCustomer("Yolanda");
  const neighbour = await laundry.book();
  for (const { id } of [order, neighbour]) {
    const payment = { key: randomUUID(), method: "cash", amountFils: 4000 };
    await dataOf(laundry.owner.post(`/api/orders/${id}/payments`, payment));
  }

  const { text } = await laundry.owner.get(`${path}/export.json`);

  expect(JSON.parse(text)).toMatchObject({
    orders: [{ ref_no: order.ref_no, customer_email: "Yolanda@example.com" }],
    payments: [{ orderId: order.id, kind: "payment", method: "cash", amountFils: 4000 }],
    documents: [{ number: "RCT-000001", totalFils: 10_000, lines: expect.any(Array) }],
    notes: [{ note: "Yolanda" }],
    photos: [{ image: `data:image/jpeg;base64,${btoa("Yolanda")}` }],
    chat: [{ text: "Yolanda" }],
    ratings: [{ comment: "Yolanda" }],
    complaints: [{ details: "Yolanda" }],
    complaintNotes: [{ text: "Yolanda" }],
  });
  expect(text).not.toContain(neighbour.customer_email);
  expect(text).not.toContain(order.order_link.split("/").at(-1));
});

test("only this laundry's owner may erase, and not while an order is under way", async () => {
  const laundry = await createLaundry();
  const order = await laundry.book({ frequency: "weekly" }, laundry.owner);
  const path = `/api/privacy/${(await search(laundry, "050 123 4567")).data.id}`;
  const [manager, rival] = [await laundry.hire("manager"), (await createLaundry()).owner];

  for (const [caller, status] of [
    [manager, 403],
    [laundry.integrator, 403],
    [rival, 404],
  ]) {
    expect((await caller.get(`${path}/export.json`)).status).toBe(status);
    expect((await caller.post(`${path}/erase`, {})).status).toBe(status);
  }
  const refusal = await laundry.owner.post(`${path}/erase`, {});

  expect(refusal).toMatchObject({ status: 409, error: expect.stringContaining(order.ref_no) });
  expect((await laundry.read(order)).customer_first_name).toBe("Sam");
  expect((await laundry.owner.get(`/api/orders/${order.id}/series`)).data.status).toBe("running");
});
