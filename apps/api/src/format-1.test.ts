import { randomUUID } from "node:crypto";
import { Webhook } from "standardwebhooks";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { jobs } from "./jobs.ts";
import { workJobs } from "./platform/jobs/work-jobs.ts";
import { dataOf } from "./testing/client.ts";
import { askAgain } from "./testing/format-1/ask-again.ts";
import {
  databaseDump,
  facts,
  oldAnswers,
  oldData,
  oldOrder,
  oldOrders,
  oldPhone,
} from "./testing/format-1/fixture.ts";
import { losses } from "./testing/format-1/losses.ts";
import { oldPromises, readDocument } from "./testing/format-1/old-promises.ts";
import { openFormat1 } from "./testing/format-1/open.ts";
import { startProviders } from "./testing/format-1/providers.ts";
import { linkOf } from "./testing/order-link.ts";
import { routeTable } from "./testing/route-table.ts";

// Opening takes seconds, so these share one. Each can run alone, and those that only read come first.
describe.each(["in place", "by restore"])("format 1, opened %s", (way) => {
  let providers: Awaited<ReturnType<typeof startProviders>>;
  let laundry: Awaited<ReturnType<typeof openFormat1>>;
  beforeAll(async () => {
    providers = await startProviders();
    laundry = await openFormat1(way, providers.env);
  });
  afterAll(() => laundry?.close().finally(providers.close));

  const read = (order, path = "") => dataOf(laundry.as(order.as).get(`/api/orders/${order.id}${path}`));

  test("every sign-in, key and order link gets the answers that it got", async () => {
    const lost = [];
    for (const old of oldAnswers) lost.push(...(await askAgain(laundry.app, old)));

    expect(lost).toEqual([]);
    expect([oldAnswers.length, oldOrders.length]).toEqual([742, 35]);
  });

  test("every route is still served, and the OpenAPI document promises all that it did", async () => {
    const { text } = await laundry.as("nobody").get("/api/openapi.json");

    expect(losses(oldPromises(), readDocument(text))).toEqual([]);
    // These two served only the planner's own screen, and no doc showed them.
    const gone = facts.routes.filter((route) => !routeTable.some((served) => served.route === route));
    expect(gone.toSorted()).toEqual(["GET /api/planner/fingerprint", "PUT /api/planner/plan"]);
  });

  test.each(Object.entries(facts.limitedKeys))(
    "the %s opens its old routes and no other",
    async (key, old) => {
      const opened = [];
      for (const { route, allowed } of routeTable) {
        if (allowed.includes("nobody") || allowed.length === 0) continue;
        const [method, path] = route.split(" ");
        // A body is read only after its caller is let in, and this one then changes nothing.
        const [body, headers] = method === "GET" ? [] : ["{", { "content-type": "application/json" }];
        const { status } = await laundry
          .as(key)
          .call(method, path.replace(/:\w+/g, randomUUID()), body, headers);
        if (status !== 401 && status !== 403) opened.push(route);
      }

      expect(opened.toSorted()).toEqual(old.toSorted());
    },
  );

  test("every job that it could leave waiting is still worked, and so is kept by a restore", () => {
    const queues = /INSERT INTO pgboss\.queue VALUES(.*?);\n/s.exec(databaseDump)[1];
    const names = [...queues.matchAll(/^\t\('([a-z][\w-]+)'/gm)].map(([, name]) => name);

    expect(names).toContain("daily-backup");
    expect(jobs.map(({ name }) => name)).toEqual(expect.arrayContaining(names));
  });

  test("a booking that is sent again under its idempotency key gets the order that it made", async () => {
    const { body, idempotencyKey } = facts.retry;
    const send = (booking) =>
      laundry.as("key").post("/api/orders", booking, { "idempotency-key": idempotencyKey });

    expect((await send(body)).data).toMatchObject({ id: facts.orders.new, ref_no: "H-1035" });
    expect((await send({ ...body, frequency: "weekly" })).status).toBe(422);
  });

  test("a note on every order brings no new price or document, and reaches an old feed cursor", async () => {
    for (const { as, ...order } of oldOrders) {
      const path = `/api/orders/${order.id}`;
      await dataOf(laundry.as(as).post(`${path}/actions`, { action: "note", note: "Checked" }));

      const [now, statement] = [await read({ ...order, as }), await read({ ...order, as }, "/statement")];
      const old = oldData(as, `${path}/statement`);
      expect(losses({ order, statement: old }, { order: now, statement }, order.ref_no)).toEqual([]);
      expect(now.lines).toHaveLength(order.lines.length);
      expect(statement.invoices).toHaveLength(old.invoices.length);
      expect(statement.entries).toHaveLength(old.entries.length);
    }

    const events = [];
    for (let page = { nextCursor: facts.feedCursor, hasMore: true }; page.hasMore; ) {
      page = await laundry.as("key").get(`/api/changes?cursor=${page.nextCursor}`);
      events.push(...page.data.map(({ event }) => event));
    }
    const unread = ["start_cleaning", "mark_ready", "assign", "dispatch_delivery", "mark_delivered", "book"];
    expect(events).toEqual([...unread, ...Array(33).fill("note")]);
  });

  test("the owner's password signs in, and a customer accepts a quote at their link", async () => {
    const visitor = laundry.as("nobody");
    const acceptance = { action: "accept_quote", amountFils: 12_000 };

    expect((await visitor.post("/api/sign-in", facts.owner)).status).toBe(200);
    const accepted = await visitor.post(linkOf(oldOrder("quote_sent"), "/actions"), acceptance);
    expect(accepted.data).toMatchObject({ stage: "confirmed", total_amount: 120 });
  });

  test("a webhook that chose every event of its day hears none of the later ones", async () => {
    const owner = laundry.as("owner");
    const types = async () =>
      (await dataOf(owner.get(`/api/webhooks/${facts.webhook.id}/deliveries?limit=100`))).map(
        ({ id, payload }) => `${id} ${payload.type}`,
      );
    const before = await types();
    const path = `/api/orders/${oldOrder("quote_required").id}/actions`;

    await dataOf(owner.post(path, { action: "edit", priority: "urgent" }));
    await dataOf(owner.post(path, { action: "send_quote", amountFils: 9000 }));

    const [webhook] = await dataOf(owner.get("/api/webhooks"));
    expect([webhook.events.length, webhook.channel]).toEqual([5, null]);
    expect((await types()).filter((line) => !before.includes(line))).toEqual([
      expect.stringMatching(/ order.status_changed$/),
    ]);
  });

  test("a phone that still runs format 1's app hands in its taps, cash and photo", async () => {
    const { taps, photos } = oldPhone.logbook;
    const phone = laundry.as("technician");
    const sender = { technicianId: oldData("technician", "/api/account").id, sentAt: Date.parse(facts.at) };
    const jpeg = Buffer.from(photos[0].jpeg.base64, "base64");

    for (const tap of taps)
      expect((await phone.post("/api/taps", { ...tap, ...sender })).data.result).toBe("applied");
    await phone.put(`/api/taps/${photos[0].tapId}/photo`, jpeg, { "content-type": "image/jpeg" });

    const [pickup, delivery] = [oldOrder("unsent pickup"), oldOrder("unsent delivery")];
    expect(await read(pickup)).toMatchObject({ stage: "picked_up", pickup_leg: { bag_count: 2 } });
    expect(await read(pickup, "/proofs")).toMatchObject([{ tapId: photos[0].tapId, technicianName: "Ali" }]);
    expect(await read(delivery)).toMatchObject({ amount_paid: 69, balance_due: 0 });
  });

  test("the waiting jobs run, with the Stripe key, webhook secret and invitation that were sealed", async () => {
    const { stripe, smtp, receiver, stripeKnows } = providers;
    const eventually = (look) => expect.poll(look, { timeout: 120_000, interval: 200 });
    const mailTo = (address) => smtp.mails.find(({ recipients }) => recipients.includes(address))?.text;
    await dataOf(laundry.as("owner").patch(`/api/webhooks/${facts.webhook.id}`, { url: receiver.url }));
    laundry.clock.advance({ minutes: 1 });
    expect(stripeKnows(facts.stripe.forgottenCustomer)).toBe(true);

    await workJobs(laundry.installation, laundry.app.log, jobs);

    await eventually(async () => (await read(oldOrder("card waiting"))).amount_paid).toBe(69);
    expect(stripe.taken()).toEqual([6900]);
    await eventually(() => stripeKnows(facts.stripe.forgottenCustomer)).toBe(false);
    await eventually(() => mailTo("dana@marina.example")).toContain(facts.invitation);
    await eventually(() => mailTo("customer34@example.com")).toContain(oldOrder("new").order_link);
    const aboutNew = () => receiver.requests.find(({ body }) => body.includes(facts.orders.new));
    await eventually(aboutNew).toBeDefined();
    const { body, headers } = aboutNew();
    const signedAt = new Date(headers["webhook-timestamp"] * 1000);
    expect(headers["webhook-signature"]).toBe(
      new Webhook(facts.webhook.secret).sign(headers["webhook-id"], signedAt, body),
    );
  });
});
