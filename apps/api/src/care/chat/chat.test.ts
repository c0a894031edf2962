import { expect, test } from "vitest";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { holderOf } from "../../testing/order-link.ts";

async function orderWithChat() {
  const laundry = await createLaundry();
  const order = await laundry.book();
  const unread = async () => (await laundry.owner.get("/api/chats/unread")).data;
  return { laundry, order, unread, link: holderOf(laundry, order), path: `/api/orders/${order.id}/chat` };
}

test("the office sees who wrote each message, and the customer only which side", async () => {
  const { laundry, link, path } = await orderWithChat();

  await link.post("/chat", { text: "Ring twice <b>please</b>", from: "laundry" });
  await laundry.owner.post(path, { text: "We will" });

  expect((await laundry.owner.get(path)).data.messages).toMatchObject([
    { from: "customer", author: null, text: "Ring twice <b>please</b>" },
    { from: "laundry", author: "Owner", text: "We will" },
  ]);
  const theirs = await link.get("/tracking");
  expect(theirs.data.chat.map(({ from }) => from)).toEqual(["customer", "laundry"]);
  expect(theirs.text).not.toContain("Owner");
});

test("a message that arrives while the office reads stays unread", async () => {
  const { laundry, link, path, unread } = await orderWithChat();
  const first = await dataOf(link.post("/chat", { text: "Hello" }));
  const second = await dataOf(link.post("/chat", { text: "Anyone there?" }));

  await laundry.owner.post(`${path}/read`, { messageId: first.id });
  expect((await laundry.owner.get(path)).data.unread).toBe(1);
  expect(await unread()).toEqual({ total: 1, marketplace: 0 });

  await laundry.owner.post(`${path}/read`, { messageId: second.id });
  await laundry.owner.post(`${path}/read`, { messageId: first.id });
  expect(await unread()).toEqual({ total: 0, marketplace: 0 });
});

test("sending again after a lost answer says it once", async () => {
  const { link } = await orderWithChat();
  const key = { "idempotency-key": "first" };

  await Promise.all([1, 2].map(() => link.post("/chat", { text: "Hello" }, key)));

  expect((await link.post("/chat", { text: "Goodbye" }, key)).status).toBe(422);
  expect((await link.get("/tracking")).data.chat).toHaveLength(1);
});

test("the inbox puts the newest message first, and keeps a marketplace's chats apart", async () => {
  const { laundry, order, link, unread } = await orderWithChat();
  const relayed = await laundry.book({ customerDetails: { firstName: "Layla" } }, laundry.integrator);
  await laundry.integrator.post(`/api/orders/${relayed.id}/chat`, { text: "From the app" });
  await link.post("/chat", { text: "From the page" });
  const listed = async (query) =>
    (await laundry.owner.get(`/api/chats?${query}`)).data.map((chat) => [chat.order.id, chat.via]);

  expect(await listed("")).toEqual([
    [order.id, null],
    [relayed.id, "Marketplace"],
  ]);
  expect(await listed("only=marketplace")).toEqual([[relayed.id, "Marketplace"]]);
  expect(await listed("q=layla")).toEqual([[relayed.id, "Marketplace"]]);
  expect(await unread()).toEqual({ total: 2, marketplace: 1 });
});

test("blank and overlong messages are refused, and so is the 21st in five minutes", async () => {
  const { link } = await orderWithChat();

  expect(await link.post("/chat", { text: " " })).toMatchObject({
    status: 400,
    error: "Please write a message",
  });
  expect((await link.post("/chat", { text: "a".repeat(1001) })).status).toBe(400);
  for (let sent = 0; sent < 20; sent += 1) await dataOf(link.post("/chat", { text: "Hello" }));

  expect((await link.post("/chat", { text: "Hello" })).status).toBe(429);
  expect((await link.get("/tracking")).data.chat).toHaveLength(20);
});

test("neither a technician nor another laundry can read or write a chat", async () => {
  const { laundry, link, path } = await orderWithChat();
  const rival = await createLaundry();
  const technician = await laundry.hire("technician");
  await link.post("/chat", { text: "Hello" });

  expect((await technician.get(path)).status).toBe(403);
  expect((await rival.owner.get(path)).status).toBe(404);
  expect((await rival.owner.post(path, { text: "Try us" })).status).toBe(404);
  expect((await rival.owner.get("/api/chats")).data).toEqual([]);
  expect((await laundry.owner.get("/api/chats")).data).toHaveLength(1);
  expect((await link.get("/tracking")).data.chat).toHaveLength(1);
});
