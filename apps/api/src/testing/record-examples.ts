// Sends every call's example to a new laundry, and saves what was said for the reference to show.
import { writeFileSync } from "node:fs";
import { documentedRoutes } from "../edge/openapi/documented-routes.ts";
import { exampleOf, sendExample } from "../edge/openapi/examples/example-of.ts";
import { webhookDeliveries } from "../edge/webhooks/tables.ts";
import { dataOf } from "./client.ts";
import { createLaundry } from "./laundry.ts";

const laundry = await createLaundry({ env: { WEBHOOKS_ALLOW_INTERNAL: "true" } });
const calls = {};
// Writes come first, so that no list is empty.
const isRead = ({ name }) => Number(name.startsWith("GET"));
for (const { name, id, route } of documentedRoutes.toSorted((a, b) => isRead(a) - isRead(b))) {
  if (name === "GET /api/channel-statements") await sellThroughChannel();
  const { supposedAnswer, ...request } = await exampleOf(laundry, name);
  const { statusCode, body } = await sendExample(laundry, name, request);
  if (statusCode >= 300 && !supposedAnswer) throw new Error(`${name} needs an example that works: ${body}`);
  calls[id] = { request, answer: supposedAnswer ?? shown(route, body) };
}

const text = JSON.stringify({ calls, events: await oneOfEachEvent() }, null, 2);
writeFileSync(new URL("../edge/openapi/examples/recorded.json", import.meta.url), `${text}\n`);
await laundry.app.close();
await laundry.installation.close();

/** Only an owner can add a channel, so no example can. */
async function sellThroughChannel() {
  const souq = await laundry.connect();
  const rate = { percent: 15, since: "2027-01-01", expectedPercent: 0 };
  await dataOf(laundry.owner.put(`/api/channels/${souq.id}/commission`, rate));
  const order = await laundry.book({ externalId: "SW-20416", separate: true }, souq);
  const payment = { key: crypto.randomUUID(), method: "channel", amountFils: 6900 };
  await dataOf(souq.post(`/api/orders/${order.id}/payments`, payment));
  await dataOf(laundry.owner.put(`/api/orders/${order.id}`, { status: "delivered" }));
}

/** No job runs here, so the events are only queued. */
async function oneOfEachEvent() {
  const { owner, customer, installation } = laundry;
  await dataOf(owner.post("/api/webhooks", { url: "http://127.0.0.1/hamper" }));
  const order = await laundry.book({ externalId: "SW-20417" }, await laundry.connect());
  const later = { date: "Tomorrow", time: "14:00-15:00" };
  await laundry.act(order, { action: "reschedule", pickupDetails: later, note: "Out until noon" });
  const { order_link } = await laundry.advance(order, "delivered");
  for (const [kind, amountFils] of Object.entries({ payments: 6900, refunds: 1000 })) {
    const money = { key: crypto.randomUUID(), method: "cash", amountFils, note: "At the door" };
    await dataOf(owner.post(`/api/orders/${order.id}/${kind}`, money));
  }
  await dataOf(customer.post(`/api/order-links/${order_link.split("/").at(-1)}/rating`, { stars: 4 }));
  await dataOf(owner.post(`/api/orders/${order.id}/complaints`, { reason: "billing" }));
  const queued = await installation.db.select().from(webhookDeliveries);
  return Object.fromEntries(
    queued.toReversed().map(({ payload: { type, timestamp, data } }) => [type, { type, timestamp, data }]),
  );
}

function shown({ file }, body) {
  const text = body.replaceAll(laundry.installation.config.origin, "https://laundry.example");
  if (!file) return JSON.parse(text, (_, value) => (Array.isArray(value) ? cutShort(value) : value));
  return text
    .trim()
    .split(/\r?\n/)
    .slice(0, file === "text/csv" ? 2 : 1)
    .join("\n");
}

function cutShort(list) {
  return list.filter((_, index) => index === 0 || JSON.stringify(list.slice(0, index + 1)).length < 700);
}
