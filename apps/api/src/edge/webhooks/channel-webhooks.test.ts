import { expect, test } from "vitest";
import { invoicesOf } from "../../money/invoices/find-invoices.ts";
import { billingLaundry } from "../../testing/billing.ts";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { listenTo } from "../../testing/webhooks.ts";
import { emitInvoiceIssued } from "./invoice-events.ts";

const url = "https://example.invalid/";

/** A delivered order of each of two channels, and one that came directly. */
async function threeOrders(events) {
  const laundry = await billingLaundry();
  const [souq, rival] = [await laundry.connect("Souq Wash"), await laundry.connect("Rival")];
  const [bySouq, byOwner] = [
    await listenTo(laundry, { channel: "souq wash", events }),
    await listenTo(laundry, { events }),
  ];
  const orders = [
    await laundry.book({ externalId: "SW-1" }, souq),
    await laundry.book({ externalId: "SW-1" }, rival),
    await laundry.book(),
  ];
  for (const order of orders) await laundry.moveTo(order, "delivered");
  return { laundry, souq, bySouq, byOwner, orders };
}

test("a channel's webhook hears of its own orders and their documents, and of no others", async () => {
  const { souq, bySouq, byOwner, orders } = await threeOrders();
  const about = (events) => events.map(({ data }) => data.orders?.[0] ?? data);

  const heard = await bySouq();

  expect(heard.map(({ type }) => type)).toEqual([
    "order.created",
    "order.updated",
    "order.status_changed",
    "invoice.issued",
  ]);
  expect(about(heard)).toMatchObject(Array(4).fill({ order_id: orders[0].id, external_id: "SW-1" }));
  expect(heard.map(({ data }) => data.channel)).toEqual(Array(4).fill({ id: souq.id, name: "Souq Wash" }));
  expect(new Set(about(await byOwner()).map(({ order_id }) => order_id)).size).toBe(3);
});

test("a document that also covers another's order, or covers none, is not the channel's", async () => {
  const { laundry, bySouq, byOwner, orders } = await threeOrders(["invoice.issued"]);
  const { installation } = laundry;
  const [ours, rivals, direct] = (
    await Promise.all(orders.map((order) => invoicesOf(installation.db, order)))
  ).flat();

  for (const shares of [[...ours.shares, ...rivals.shares], [...ours.shares, ...direct.shares], []])
    await installation.db.transaction((tx) => emitInvoiceIssued(installation, tx, { ...ours, shares }));

  expect(await bySouq()).toHaveLength(1);
  expect((await byOwner()).slice(3).map(({ data }) => [data.channel, data.orders.length])).toEqual([
    [null, 2],
    [null, 2],
    [null, 0],
  ]);
});

test("a webhook's channel must be one of this laundry's", async () => {
  const [ours, theirs] = [await createLaundry(), await createLaundry()];
  await theirs.connect("Souq Wash");

  expect(await ours.owner.post("/api/webhooks", { url, channel: "Souq Wash" })).toMatchObject({
    status: 400,
    field: "channel",
    error: "There is no channel called Souq Wash. Create its API key first",
  });
  expect(await dataOf(ours.owner.get("/api/webhooks"))).toEqual([]);
});

test("a webhook keeps its channel", async () => {
  const { owner, connect } = await createLaundry();
  const { id, name } = await connect();
  const path = `/api/webhooks/${(await dataOf(owner.post("/api/webhooks", { url, channel: name }))).id}`;

  expect(await owner.patch(path, { channel: null })).toMatchObject({ status: 400, field: "channel" });
  await dataOf(owner.patch(path, { events: ["order.paid"] }));

  expect(await dataOf(owner.get("/api/webhooks"))).toMatchObject([
    { events: ["order.paid"], channel: { id, name } },
  ]);
});
