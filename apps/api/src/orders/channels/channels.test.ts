import { expect, test } from "vitest";
import { booking } from "../../testing/bookings.ts";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { bookOccurrences } from "../series/book-occurrences.ts";

const idsOf = async (client, query = "") =>
  (await dataOf(client.get(`/api/orders?${query}`))).map(({ id }) => id);

test("a new key of a channel, in any letter case, takes over its orders, and the office sees whose they are", async () => {
  const laundry = await createLaundry();
  const first = await laundry.connect("Souq Wash");
  const order = await laundry.book({ externalId: "SW-77/A" }, first);
  await laundry.book();

  const second = await laundry.connect("SOUQ WASH");

  expect(await idsOf(second)).toEqual([order.id]);
  expect(await laundry.read(order)).toMatchObject({
    channel: { id: first.id, name: "Souq Wash" },
    external_id: "SW-77/A",
  });
  for (const query of [`channel=${first.id}`, "q=sw-77", "external_id=SW-77/A"])
    expect(await idsOf(laundry.owner, query), query).toEqual([order.id]);
  expect(await idsOf(laundry.owner, "external_id=SW-77")).toEqual([]);
  expect((await laundry.owner.get("/api/orders/export.csv?q=sw-77")).text).toContain(",Souq Wash,SW-77/A");
});

test("an id books one order in its channel, even sent twice at once, and still finds it after an edit", async () => {
  const laundry = await createLaundry();
  const [channel, rival] = [await laundry.connect(), await laundry.connect("Rival Wash")];
  const request = booking({ externalId: 1001 });

  const answers = await Promise.all([1, 2].map(() => channel.post("/api/orders", request)));

  const [saved, refused] = answers.toSorted((a, b) => a.status - b.status);
  expect(saved.data.external_id).toBe("1001");
  expect(refused).toMatchObject({ status: 409, code: "conflict", field: "externalId" });
  expect(refused.error).toContain(saved.data.ref_no);
  for (const other of [rival, laundry.integrator])
    expect((await other.post("/api/orders", request)).status).toBe(201);
  expect((await laundry.integrator.post("/api/orders", request)).status).toBe(409);

  const lettered = await laundry.book({ externalId: "zebra" }, channel);
  await laundry.act(lettered, { action: "edit", address: { street: "Marina Gate 2" } });
  expect(await idsOf(channel, "q=zebra")).toEqual([lettered.id]);
});

test("an id that is too long, or a fraction, is refused with what an id may be", async () => {
  const channel = await (await createLaundry()).connect();

  for (const externalId of ["x".repeat(101), 1.5])
    expect(await channel.post("/api/orders", booking({ externalId }))).toMatchObject({
      status: 400,
      field: "externalId",
      error: "externalId must be text of up to 100 characters, or a whole number",
    });
});

test("a repeat under the same Idempotency-Key gets the order, and no refusal of its id", async () => {
  const channel = await (await createLaundry()).connect();
  const request = booking({ externalId: "A1" });
  const send = () => dataOf(channel.post("/api/orders", request, { "idempotency-key": "A1" }));

  expect((await send()).id).toBe((await send()).id);
});

test("the repeats of a channel's order are the channel's, with no id of its own", async () => {
  const laundry = await createLaundry();
  const channel = await laundry.connect();
  await laundry.book({ frequency: "weekly", externalId: "A1" }, channel);

  laundry.clock.advance({ days: 2 });
  await bookOccurrences.run(laundry.installation);

  expect((await dataOf(channel.get("/api/orders"))).map(({ external_id }) => external_id)).toEqual([
    null,
    "A1",
  ]);
});

test("the chat of a channel's repeat is among the marketplaces' chats", async () => {
  const laundry = await createLaundry();
  const channel = await laundry.connect();
  await laundry.book({ frequency: "weekly" }, channel);
  laundry.clock.advance({ days: 2 });
  await bookOccurrences.run(laundry.installation);
  const [repeat] = await idsOf(channel);

  await dataOf(channel.post(`/api/orders/${repeat}/chat`, { text: "Ring twice", from: "customer" }));

  expect(await dataOf(channel.get("/api/chats?only=marketplace"))).toMatchObject([{ order: { id: repeat } }]);
});

test("a channel's feed gives each of its changes once, however many others lie between", async () => {
  const laundry = await createLaundry();
  const channel = await laundry.connect();
  const own = await laundry.book({}, channel);
  for (const action of ["accept", { action: "cancel", note: "Travelling" }]) {
    await laundry.advance(await laundry.book(), "picked_up");
    await laundry.act(own, action);
  }
  await laundry.book();

  const events = [];
  let page = { nextCursor: "0", hasMore: true };
  while (page.hasMore) {
    page = await channel.get(`/api/changes?limit=2&cursor=${page.nextCursor}`);
    events.push(...page.data.map(({ event }) => event));
  }

  expect(events).toEqual(["book", "accept", "cancel"]);
  expect((await channel.get(`/api/changes?cursor=${page.nextCursor}`)).data).toEqual([]);
});

test("a channel reads why its order was cancelled, but not the notes of the office or its own systems", async () => {
  const laundry = await createLaundry();
  const channel = await laundry.connect();
  const order = await laundry.book({}, channel);
  await laundry.act(order, { action: "note", note: "Pays late" });
  await laundry.act(order, { action: "note", note: "Owes on two orders" }, laundry.integrator);
  await laundry.act(order, { action: "note", note: "Gate code sent" }, await laundry.connect());
  await laundry.act(order, { action: "cancel", note: "No van today" }, laundry.integrator);
  await laundry.act(order, { action: "take_back", note: "Wrong Sam" });
  await laundry.act(order, { action: "cancel", note: "Still no van" });

  const history = await dataOf(channel.get(`/api/orders/${order.id}/history`));

  expect(history.map(({ note }) => note)).toEqual([
    "",
    "",
    "",
    "Gate code sent",
    "No van today",
    "",
    "Still no van",
  ]);
});

test("a channel can be renamed, but not to another's name, and one added by mistake goes with its key", async () => {
  const laundry = await createLaundry();
  const { owner } = laundry;
  const channel = await laundry.connect("Suq Wash");
  const order = await laundry.book({}, channel);
  const mistake = await dataOf(owner.post("/api/api-keys", { name: "Oops", channel: "Rival Wash" }));
  const rename = (name) => owner.patch(`/api/channels/${channel.id}`, { name });

  expect(await rename("rival wash")).toMatchObject({ status: 409, field: "name" });
  await dataOf(rename("Souq Wash"));
  await dataOf(owner.call("DELETE", `/api/api-keys/${mistake.id}`));

  expect(await dataOf(owner.get("/api/channels"))).toEqual([
    { id: channel.id, name: "Souq Wash", messagesCustomers: true },
  ]);
  expect((await laundry.read(order)).channel.name).toBe("Souq Wash");
});

test("a channel counts by the price list, but cannot quote, discount or name a price", async () => {
  const laundry = await createLaundry();
  const channel = await laundry.connect();
  const order = await laundry.advance(await laundry.book({}, channel), "cleaning");
  const act = (body) => channel.post(`/api/orders/${order.id}/actions`, body);
  const items = [{ id: "item:kandura", quantity: 4 }];
  const before = await laundry.read(order);

  for (const [field, body] of Object.entries({
    action: { action: "send_quote", amountFils: 100 },
    discount: { action: "itemise", items, discount: { amountFils: 5000, reason: "Our offer" } },
    "items.1.priceFils": {
      action: "itemise",
      items: [...items, { name: "Suit", priceFils: 1, quantity: 1 }],
    },
  }))
    expect(await act(body)).toMatchObject({ status: 403, code: "forbidden", field });

  expect(await laundry.read(order)).toEqual(before);
  expect(await dataOf(act({ action: "itemise", items }))).toMatchObject({ total_amount: 56 });
});
