import { expect, test } from "vitest";
import { billingLaundry } from "../../testing/billing.ts";
import { createClient, dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { holderOf, linkOf } from "../../testing/order-link.ts";
import { routeTable } from "../../testing/route-table.ts";

async function completedOrder() {
  const laundry = await billingLaundry();
  const order = await laundry.orderAt("delivered");
  await dataOf(laundry.pay(order, 6900));
  return { laundry, order, link: holderOf(laundry, order) };
}

test("three years on, every route beneath a completed order's link shows nothing and does nothing", async () => {
  const { laundry, order } = await completedOrder();
  const before = await laundry.history(order);
  const routes = routeTable.map(({ route }) => route).filter((route) => route.includes("/order-links/"));
  laundry.clock.advance({ days: 3 * 365 });

  for (const [method, route] of routes.map((each) => each.split(" "))) {
    const path = route.replace("/api/order-links/:token", linkOf(order)).replace(":number", "INV-000001");
    const body = method === "GET" ? undefined : { text: "Hello", stars: 5, stopped: true };
    expect(JSON.parse((await laundry.newCustomer().call(method, path, body)).text), route).toEqual({
      success: false,
      code: "link_expired",
      error: "This order ended more than 90 days ago, so its link has closed",
    });
  }

  expect(routes).toContain("POST /api/order-links/:token/chat");
  expect(await laundry.history(order)).toEqual(before);
  expect((await laundry.owner.get("/api/chats")).data).toEqual([]);
});

test("a link lasts for ninety days, and a later note or correction does not open it again", async () => {
  const { laundry, order, link } = await completedOrder();

  laundry.clock.advance({ days: 90, seconds: -1 });
  expect((await link.get()).data.customer_email).toBe("sam@example.com");
  laundry.clock.advance({ seconds: 1 });
  await laundry.act(order, { action: "note", note: "Asked for a copy" });

  expect(await link.get()).toMatchObject({ status: 404, code: "link_expired" });
});

test("the ninety days start only when a debt is paid", async () => {
  const laundry = await billingLaundry();
  const order = await laundry.orderAt("delivered");
  const link = holderOf(laundry, order);

  laundry.clock.advance({ days: 400 });
  expect((await link.get()).data.balance_due).toBe(69);
  await dataOf(laundry.pay(order, 6900));
  laundry.clock.advance({ days: 89 });
  expect((await link.get()).data.balance_due).toBe(0);
  laundry.clock.advance({ days: 1 });

  expect((await link.get()).code).toBe("link_expired");
});

test("a cancelled order's link stays open while the laundry owes a refund or holds the items", async () => {
  const laundry = await billingLaundry();
  const [plain, held, paid] = [
    await laundry.orderAt("confirmed"),
    await laundry.orderAt("picked_up"),
    await laundry.orderAt("ready", { items: [{ id: "item:shirt", quantity: 1 }] }),
  ];
  await dataOf(laundry.pay(paid, 1000));
  for (const order of [plain, held, paid]) await laundry.act(order, { action: "cancel", note: "Travelling" });
  await laundry.act(paid, { action: "clear_flag", flag: "items_to_return" });
  const statuses = () =>
    Promise.all([plain, held, paid].map(async (order) => (await holderOf(laundry, order).get()).status));

  laundry.clock.advance({ days: 200 });
  expect(await statuses()).toEqual([404, 200, 200]);
  await dataOf(laundry.refund(paid, 1000));
  expect(await statuses()).toEqual([404, 200, 200]);
  await laundry.act(held, { action: "clear_flag", flag: "items_to_return" });
  laundry.clock.advance({ days: 90 });

  expect(await statuses()).toEqual([404, 404, 404]);
});

test("the laundry's office still opens the invoice of a lapsed link, and nobody else does", async () => {
  const { laundry, order } = await completedOrder();
  const [driver, rival] = [
    await laundry.hire("technician"),
    createClient(laundry.app, (await createLaundry()).owner),
  ];
  laundry.clock.advance({ days: 3 * 365 });
  const [{ url, pdfUrl }] = (await laundry.statement(order)).invoices;

  expect((await laundry.owner.get(url)).text).toContain("INV-000001");
  expect((await laundry.integrator.get(url)).text).toContain("INV-000001");
  expect((await laundry.owner.get(pdfUrl)).text).toMatch(/^%PDF/);
  for (const other of [driver, rival, laundry.customer])
    for (const address of [url, pdfUrl]) expect((await other.get(address)).code).toBe("link_expired");
  expect((await laundry.owner.get(linkOf(order))).code).toBe("link_expired");
});

test("the office cannot write in a chat that the customer can no longer open", async () => {
  const { laundry, order } = await completedOrder();
  const path = `/api/orders/${order.id}/chat`;
  const write = () => laundry.owner.post(path, { text: "We found your cufflink" });
  laundry.clock.advance({ days: 89 });
  await dataOf(write());
  expect((await laundry.owner.get(path)).data.closed).toBe(null);

  laundry.clock.advance({ days: 1 });

  expect(await write()).toMatchObject({ status: 409, error: expect.stringContaining("link has closed") });
  expect((await laundry.owner.get(path)).data).toMatchObject({ closed: "lapsed", messages: [{}] });
});

test("a marketplace's chat outlasts the link, and a key's message sends nobody to a closed one", async () => {
  const { laundry, order } = await completedOrder();
  const theirs = await laundry.book({}, laundry.integrator);
  await laundry.act(theirs, { action: "cancel", note: "Travelling" });
  const said = { text: "We found your cufflink", from: "laundry" };
  async function chatEmails() {
    const { messages } = await dataOf(laundry.owner.get(`/api/orders/${order.id}/messages`));
    return messages.filter(({ kind }) => kind === "chat");
  }
  await dataOf(laundry.integrator.post(`/api/orders/${order.id}/chat`, said));
  expect(await chatEmails()).toHaveLength(1);
  laundry.clock.advance({ days: 90 });

  expect((await laundry.owner.post(`/api/orders/${theirs.id}/chat`, said)).status).toBe(201);
  expect((await laundry.integrator.post(`/api/orders/${order.id}/chat`, said)).status).toBe(201);

  expect(await chatEmails()).toHaveLength(1);
});
