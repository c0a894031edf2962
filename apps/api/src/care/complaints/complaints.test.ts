import { expect, test } from "vitest";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { holderOf } from "../../testing/order-link.ts";

async function orderToComplainOf() {
  const laundry = await createLaundry();
  const order = await laundry.book();
  const raise = (reason) => dataOf(laundry.owner.post(`/api/orders/${order.id}/complaints`, { reason }));
  const list = (query = "") => dataOf(laundry.owner.get(`/api/complaints?${query}`));
  return { laundry, order, raise, list, link: holderOf(laundry, order) };
}

test("a customer follows their complaint, and sees nothing that the office wrote", async () => {
  const { laundry, link, raise, list } = await orderToComplainOf();
  await link.post("/complaints", { reason: "item_missing", details: "A blue sock" });
  const [{ id }] = await list();
  await raise("conduct");

  await laundry.owner.post(`/api/complaints/${id}/notes`, { text: "Behind dryer 2" });
  const file = await dataOf(laundry.owner.put(`/api/complaints/${id}/status`, { status: "resolved" }));

  expect(file).toMatchObject({
    raisedBy: null,
    owner: { name: "Owner" },
    notes: [{ text: "Behind dryer 2" }, { status: "resolved" }],
  });
  const theirs = await link.get("/tracking");
  expect(theirs.data.complaints).toMatchObject([
    { reason: "item_missing", details: "A blue sock", status: "resolved" },
  ]);
  expect(theirs.text).not.toContain("dryer");
  const news = await dataOf(laundry.owner.get("/api/notifications"));
  expect(news.filter(({ kind }) => kind === "complaint")).toHaveLength(1);
});

test("a repeated tap opens one complaint, and a customer opens at most five", async () => {
  const { link, list } = await orderToComplainOf();
  expect(await link.post("/complaints", { reason: "other" })).toMatchObject({
    status: 400,
    field: "details",
  });

  await Promise.all([1, 2].map(() => link.post("/complaints", { reason: "billing" })));
  expect(await list()).toHaveLength(1);

  for (const reason of ["no_show", "conduct", "wrong_items", "item_damaged"])
    await link.post("/complaints", { reason });
  expect((await link.post("/complaints", { reason: "item_missing" })).status).toBe(409);
  expect(await list()).toHaveLength(5);
});

test("closing in bulk skips what a colleague has decided, and says why", async () => {
  const { laundry, raise } = await orderToComplainOf();
  const ids = [(await raise("billing")).id, (await raise("conduct")).id, (await raise("no_show")).id];
  await laundry.owner.put(`/api/complaints/${ids[0]}/status`, { status: "dismissed" });

  const report = await dataOf(laundry.owner.post("/api/complaints/close", { ids, status: "resolved" }));

  expect(report).toEqual({
    closed: 2,
    skipped: [{ id: ids[0], reason: "This complaint is already closed" }],
  });
  expect((await laundry.owner.get("/api/complaints/counts")).data).toEqual({
    open: 0,
    resolved: 2,
    dismissed: 1,
    total: 3,
  });
});

test("a search finds a complaint by its ticket, its reason or its order", async () => {
  const { order, raise, list } = await orderToComplainOf();
  const late = await raise("delay_30_to_60");
  await raise("billing");

  expect(await list(`q=${late.ticketId}`)).toMatchObject([{ id: late.id }]);
  expect(await list("q=delays")).toMatchObject([{ id: late.id }]);
  expect(await list(`q=${order.ref_no}`)).toHaveLength(2);
  expect(await list("q=%25")).toEqual([]);
});

test("a complaint is handed only to someone in this laundry's office", async () => {
  const { laundry, raise, list } = await orderToComplainOf();
  const { id } = await raise("billing");
  const handTo = async (person) =>
    (await laundry.owner.put(`/api/complaints/${id}/owner`, { ownerId: person.id })).status;
  const coordinator = await laundry.hire("coordinator");

  expect(await handTo(coordinator)).toBe(200);
  expect(await handTo(await laundry.hire("technician"))).toBe(400);
  expect(await handTo((await createLaundry()).owner)).toBe(400);
  expect(await list(`ownerId=${coordinator.id}`)).toMatchObject([{ id }]);
  expect((await coordinator.get("/api/notifications")).data).toMatchObject([{ kind: "complaint_handed" }]);
});

test("neither a technician nor another laundry can see or close a complaint", async () => {
  const { laundry, raise, list } = await orderToComplainOf();
  const { id } = await raise("billing");
  const rival = (await createLaundry()).owner;

  expect((await (await laundry.hire("technician")).get("/api/complaints")).status).toBe(403);
  expect((await rival.get(`/api/complaints/${id}`)).status).toBe(404);
  expect((await rival.post("/api/complaints/close", { ids: [id], status: "dismissed" })).data.closed).toBe(0);
  expect(await list()).toMatchObject([{ status: "open" }]);
});

test("the customer reads the office's answer while it stands, and erasure takes it", async () => {
  const { laundry, order, link, raise, list } = await orderToComplainOf();
  await link.post("/complaints", { reason: "item_missing" });
  const [{ id }] = await list();
  const offices = await raise("conduct");
  const decide = (body) => dataOf(laundry.owner.put(`/api/complaints/${id}/status`, body));
  const shown = async () => (await dataOf(link.get("/tracking"))).complaints.map(({ answer }) => answer);

  const closing = { status: "resolved", note: "Rude caller", answer: "Found it, Zephyrine" };
  await dataOf(laundry.owner.post("/api/complaints/close", { ids: [id, offices.id], ...closing }));
  await laundry.owner.post(`/api/complaints/${id}/notes`, { text: "Rude again" });

  expect(await shown()).toEqual(["Found it, Zephyrine"]);
  expect((await link.get("/tracking")).text).not.toContain("Rude");
  const { notes } = await dataOf(laundry.owner.get(`/api/complaints/${offices.id}`));
  expect(notes).toMatchObject([{ text: "Rude caller", answer: "" }]);

  await decide({ status: "open", answer: "Too early" });
  expect(await shown()).toEqual([""]);
  const file = await decide({ status: "dismissed", note: "Rude to the last" });
  expect(await shown()).toEqual([""]);
  expect(file.notes.map(({ answer }) => answer)).toEqual(["Found it, Zephyrine", "", "", ""]);

  await laundry.owner.put(`/api/orders/${order.id}`, { status: "cancelled" });
  const subject = await dataOf(laundry.owner.post("/api/privacy/search", { phone: order.customer_phone }));
  expect((await laundry.owner.get(`/api/privacy/${subject.id}/export.json`)).text).toContain("Zephyrine");
  await dataOf(laundry.owner.post(`/api/privacy/${subject.id}/erase`, {}));
  expect((await laundry.owner.get(`/api/complaints/${id}`)).text).not.toContain("Zephyrine");
});
