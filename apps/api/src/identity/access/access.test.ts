import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { buildApp } from "../../app.ts";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { jpeg, newArea, oneOfEverything } from "../../testing/one-of-everything.ts";
import { routesIn, routeTable } from "../../testing/route-table.ts";
import { scopeTable } from "../../testing/scope-table.ts";

/** Fills each parameter with the id for the word before it. */
const fill = (path, idFor) => path.replace(/([\w-]+)\/:\w+(\(.*)?/g, (_, word) => `${word}/${idFor(word)}`);

async function statusOf(app, caller, method, url, payload) {
  const headers = { ...caller.headers, ...(payload === jpeg && { "content-type": "image/jpeg" }) };
  // Some answers are streams that never end.
  const answer = await app.inject({ method, url, headers, payload, payloadAsStream: true });
  answer.raw.res.destroy();
  return answer.statusCode;
}

test("the table lists every route, and nothing else", async () => {
  const app = buildApp((await createLaundry()).installation);
  const served = [];
  app.addHook("onRoute", ({ method, url }) => {
    if (method !== "HEAD") served.push(`${method} ${url}`);
  });
  await app.ready();

  expect(routeTable.map(({ route }) => route).sort()).toEqual(served.sort());
});

test.each(["owner", "manager", "coordinator", "technician", "key", "channel", "nobody"])(
  "%s is let in where the table says, and refused everywhere else",
  async (who) => {
    const laundry = await createLaundry();
    const outsiders = { key: laundry.integrator, channel: await laundry.connect(), nobody: laundry.customer };
    const caller = outsiders[who] ?? (await laundry.hire(who));
    const nothing = (word) => (word === "standings" && caller.id) || randomUUID();
    const wrong = [];

    // Signing out comes last.
    for (const { route, allowed } of routeTable.toSorted(
      (a, b) => /sign-out/.test(a.route) - /sign-out/.test(b.route),
    )) {
      const [method, path] = route.split(" ");
      const status = await statusOf(laundry.app, caller, method, fill(path, nothing));
      const refused = allowed.length === 0 ? status >= 400 : status === (who === "nobody" ? 401 : 403);
      if (status >= 500 || refused === allowed.includes(who)) wrong.push(`${route}: ${status}`);
    }

    expect(wrong).toEqual([]);
  },
);

test.each(Object.keys(scopeTable))(
  "a key limited to %s opens that scope's routes, and no others",
  async (scope) => {
    const { app, owner } = await createLaundry();
    const { data } = await owner.post("/api/api-keys", { name: "Limited", scopes: [scope] });
    const holder = { headers: { authorization: `Bearer ${data.key}` } };
    const scoped = Object.values(scopeTable).flatMap(routesIn);
    const opened = [];

    for (const { route, allowed } of routeTable.filter(({ allowed }) => allowed.length > 0)) {
      const [method, path] = route.split(" ");
      const status = await statusOf(
        app,
        holder,
        method,
        fill(path, () => randomUUID()),
      );
      if (allowed.includes("nobody") && !scoped.includes(route)) expect(status, route).not.toBe(403);
      else if (status !== 403) opened.push(route);
    }

    expect(opened.sort()).toEqual(routesIn(scopeTable[scope]).sort());
  },
);

const money = { key: randomUUID(), method: "cash", amountFils: 100, note: "Goodwill" };

/** A valid body, by the last word of the address, so that no refusal is for the body's sake. */
const bodies = {
  orders: { notes: "Ring twice" },
  actions: { action: "note", note: "Ring twice" },
  chat: { text: "Hello" },
  read: { messageId: 1 },
  complaints: { reason: "conduct" },
  status: { status: "resolved" },
  owner: { ownerId: null },
  notes: { text: "Called" },
  replies: { text: "Mended" },
  "carry-over": { ticket: "7" },
  withdraw: {},
  payments: money,
  refunds: { ...money, key: randomUUID() },
  credits: { ...money, key: randomUUID() },
  charges: money,
  skip: { date: "2027-01-26" },
  "whatsapp-opt-in": { optedIn: true },
  photo: jpeg,
  bags: { attempt: 1, bags: 1, checkedAt: 0 },
  "set-aside": { note: "Wrong order" },
  areas: newArea,
  services: { hidden: true },
  users: { firstName: "Noor" },
  technicians: { name: "Noor" },
  redemptions: { status: "declined" },
  webhooks: { enabled: false },
  channels: { messagesCustomers: false },
  commission: { percent: 10, since: "2027-01-01", expectedPercent: 0 },
  payouts: {
    key: randomUUID(),
    direction: "received",
    amountFils: 100,
    date: "2027-01-01",
    expectedVersion: 0,
  },
};

test("another laundry's rows are not found, by any route that finds them for their own", async () => {
  const [ours, theirs] = [await createLaundry(), await createLaundry()];
  const { ids, technician } = await oneOfEverything(ours);
  await ours.owner.post(`/api/orders/${ids.orders}/payments`, { ...money, key: randomUUID() });
  const [{ id: entryId }] = (await ours.owner.get(`/api/orders/${ids.orders}/entries`)).data;
  const corrections = { ...money, key: randomUUID(), entryId, amountFils: 200 };
  const paidOut = await dataOf(ours.owner.post(`/api/channels/${ids.channels}/payouts`, bodies.payouts));
  const voids = { payoutId: paidOut.payouts[0].id };
  const theirTechnician = await theirs.hire("technician");
  const withIds = routeTable
    .filter(
      ({ route, allowed }) => route.includes(":id") && allowed.length > 0 && !allowed.includes("nobody"),
    )
    .toSorted((a, b) => /^DELETE|erase/.test(a.route) - /^DELETE|erase/.test(b.route));
  const wrong = [];

  for (const { route, allowed } of withIds) {
    const [method, path] = route.split(" ");
    const url = `${fill(path, (word) => ids[word])}?leg=pickup&status=ready`;
    const body = /^P/.test(method)
      ? { ...bodies, corrections, voids }[
          path
            .replace(/\/:\w+$/, "")
            .split("/")
            .at(-1)
        ]
      : undefined;
    const [stranger, insider] = allowed.includes("owner")
      ? [theirs.owner, ours.owner]
      : [theirTechnician, technician];

    const statuses = [
      await statusOf(ours.app, stranger, method, url, body),
      await statusOf(ours.app, insider, method, url, body),
    ];
    if (statuses[0] !== 404 || statuses[1] === 404 || statuses[1] >= 500) wrong.push(`${route}: ${statuses}`);
  }

  expect(wrong).toEqual([]);
});

test("no list shows anything of another laundry's", async () => {
  const [ours, theirs] = [await createLaundry(), await createLaundry()];
  const { ids } = await oneOfEverything(ours);
  const { ref_no } = await ours.book({}, ours.integrator);
  const references = (await ours.orders()).map((order) => order.ref_no);
  // They have no orders, so any reference that they are shown is ours.
  expect(references).toEqual(["H-1004", "H-1002", "H-1001"]);
  const telltales = [...Object.values(ids), ...references];
  const lists = routeTable
    .map(({ route }) => /^GET (\/api\/[^:]+)$/.exec(route)?.[1])
    .filter((path) => path && !/^\/api\/(live|openapi|docs)/.test(path));
  const searches = ["/api/boards/new", "/api/quick-find?q=Sam", "/api/customers/last-order?phone=0501234567"];

  async function shownTo({ owner }, path) {
    const { text } = await owner.get(path);
    return telltales.filter((telltale) => new RegExp(`\\b${telltale}\\b`).test(text));
  }

  for (const path of [...lists, ...searches]) expect(await shownTo(theirs, path), path).toEqual([]);
  for (const path of ["/api/orders", "/api/orders/export.csv", ...searches])
    expect(await shownTo(ours, path), path).toContain(ref_no);
});

/** A laundry with a direct order, a rival channel's and this channel's, all for one customer, paid for and talked about. */
async function sharedCustomer() {
  const laundry = await createLaundry();
  const [channel, rival] = [await laundry.connect(), await laundry.connect("Rival Wash")];
  const customerDetails = { firstName: "Sam", phoneNumber: "0501234567", email: "sam@example.com" };
  async function served(by, word) {
    const booked = { customerDetails, address: { street: `${word} street` }, externalId: `${word}-id` };
    const order = await laundry.advance(await laundry.book(booked, by), "delivered");
    const path = `/api/orders/${order.id}`;
    await dataOf(laundry.owner.post(`${path}/chat`, { text: `${word} chat` }));
    await dataOf(laundry.owner.post(`${path}/payments`, { ...money, key: randomUUID() }));
    const { invoices } = await dataOf(laundry.owner.get(`${path}/statement`));
    return { ...order, word, number: invoices[0].number, token: order.order_link.split("/").at(-1) };
  }
  const others = [await served(laundry.integrator, "direct"), await served(rival, "rival")];
  return { laundry, channel, others, own: await served(channel, "ours") };
}

const channelRoutes = routeTable
  .filter(({ route, allowed }) => allowed.includes("channel") && route.includes(" /api/"))
  .map(({ route, allowed }) => ({ route, isPublic: allowed.includes("nobody") }));

const naming = (path, { id, number, token }) =>
  path.replace(":id", id).replace(":number", number).replace(":token", token);

test("to a channel's key, another's order or document is not found, by any route that finds its own", async () => {
  const { laundry, channel, others, own } = await sharedCustomer();
  const tried = channelRoutes.filter(({ route, isPublic }) => !isPublic && /orders\/:id|:number/.test(route));
  const before = await Promise.all(others.map(laundry.history));

  for (const { route } of tried) {
    const [method, path] = route.split(" ");
    const body =
      method === "GET"
        ? undefined
        : bodies[
            path
              .replace(/\/:id$/, "")
              .split("/")
              .at(-1)
          ];
    const statusFor = (order) => statusOf(laundry.app, channel, method, naming(path, order), body);
    for (const other of others) expect(await statusFor(other), route).toBe(404);
    expect([200, 201, 400, 409], route).toContain(await statusFor(own));
  }

  expect(tried.map(({ route }) => route)).toContain("POST /api/orders/:id/actions");
  expect(await Promise.all(others.map(laundry.history))).toEqual(before);
});

test("nothing that a channel's key can read, its own orders' links included, shows another's order", async () => {
  const { laundry, channel, others, own } = await sharedCustomer();
  const [{ id: entryId }] = await dataOf(laundry.owner.get(`/api/orders/${others[0].id}/entries`));
  const moved = { key: randomUUID(), entryId, orderId: own.id, note: `Was on ${others[0].ref_no}` };
  await dataOf(laundry.owner.post(`/api/orders/${others[0].id}/corrections`, moved));
  await laundry.act(own, { action: "note", note: `Also has ${others[1].ref_no}` });
  const telltales = others.flatMap(({ id, ref_no, word, number, token }) => [
    ...[id, ref_no, number, token],
    ...[`${word} street`, `${word} chat`, `${word}-id`],
  ]);
  const paths = channelRoutes
    .map(({ route }) => /^GET (.*)/.exec(route)?.[1])
    .filter((path) => path && !/live$|openapi|docs/.test(path))
    .map((path) => naming(path, own));
  const queries = ["", "q=Sam", "sort=total", `channel=${others[1].channel.id}`, `q=${others[0].ref_no}`];

  async function shownTo(caller) {
    const shown = [];
    for (const url of [...new Set([...paths, "/api/invoices"])].flatMap((path) =>
      queries.map((query) => `${path}?${query}`),
    )) {
      const { text } = await caller.get(url);
      shown.push(...telltales.filter((telltale) => text.includes(telltale)).map((found) => [url, found]));
    }
    return shown;
  }

  expect(await shownTo(channel)).toEqual([]);
  expect(new Set((await shownTo(laundry.integrator)).map(([, found]) => found))).toEqual(new Set(telltales));
  for (const path of ["/api/orders", "/api/orders/export.csv", "/api/changes", "/api/chats"])
    expect((await channel.get(path)).text, path).toContain(own.ref_no);
  expect(await dataOf(channel.get("/api/orders/counts"))).toMatchObject({ total: 1 });
});
