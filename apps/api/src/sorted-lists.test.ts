import { randomUUID } from "node:crypto";
import { boardSortKeys } from "@hamper/domain/boards/board-page";
import { boards } from "@hamper/domain/boards/boards";
import { figureSortKeys } from "@hamper/domain/overview/overview";
import { expect, test } from "vitest";
import { assign, readBoard } from "./testing/boards.ts";
import { newPhone } from "./testing/bookings.ts";
import { pagesOf } from "./testing/books.ts";
import { dataOf } from "./testing/client.ts";
import { createLaundry } from "./testing/laundry.ts";
import { holderOf } from "./testing/order-link.ts";

const bookFor = (laundry, firstName, changes) =>
  laundry.book({ customerDetails: { firstName, phoneNumber: newPhone() }, ...changes });
const customers = (rows) => rows.map(({ order }) => order.customer_first_name).join(" ");

/** What a list gives under each sort, read a row at a time. */
async function underEach(sorts, { owner }, path, describe = customers) {
  const found = {};
  for (const sort of Object.keys(sorts))
    found[sort] = describe((await pagesOf(owner, `${path}?limit=1&sort=${sort}`)).flat());
  return found;
}

async function threeOrders() {
  const laundry = await createLaundry();
  const [ali, zaid] = [
    await laundry.hire("technician", { firstName: "Ali" }),
    await laundry.hire("technician", { firstName: "Zaid" }),
  ];
  const cara = await bookFor(laundry, "Cara", { address: { street: "Tower B", area: "Dubai Marina" } });
  const amal = await bookFor(laundry, "Amal", {
    selectedServices: [{ id: "sneakers-cleaning" }],
    pickupDetails: { time: "15:00-16:00" },
    deliveryDetails: { date: "2027-01-19" },
    address: { street: "Tower C", area: "Business Bay" },
  });
  const badr = await bookFor(laundry, "Badr", {
    selectedServices: [{ id: "ironing-only" }],
    pickupDetails: { time: "09:00-10:00" },
    address: { street: "Tower A", area: "Dubai Marina" },
  });
  return { ...laundry, ali, zaid, cara, amal, badr };
}

test("a board sorts by each column, with its usual order for ties and with blanks last", async () => {
  const laundry = await threeOrders();
  const { cara, amal, badr } = laundry;
  for (const order of [cara, amal, badr]) await laundry.act(order, "accept");
  await assign(laundry, cara, "pickup", laundry.zaid);
  await assign(laundry, amal, "pickup", laundry.ali);
  await laundry.act(cara, "dispatch_pickup");
  await dataOf(
    laundry.owner.post(`/api/orders/${amal.id}/payments`, {
      key: randomUUID(),
      kind: "payment",
      method: "cash",
      amountFils: 8900,
    }),
  );
  const sorts = {
    reference: "Cara Amal Badr",
    "-customer": "Cara Badr Amal",
    service: "Badr Amal Cara",
    address: "Amal Badr Cara",
    "-slot": "Amal Cara Badr",
    "-delivery": "Amal Badr Cara",
    technician: "Amal Cara Badr",
    "-technician": "Cara Amal Badr",
    total: "Badr Cara Amal",
    due: "Amal Badr Cara",
    "-status": "Cara Badr Amal",
  };

  for (const [sort, names] of Object.entries(sorts))
    expect(customers((await readBoard(laundry, "accepted", { sort })).rows), sort).toBe(names);
});

test("no sort changes which rows a board or a figure lists", async () => {
  const laundry = await threeOrders();
  laundry.clock.set("2027-01-12 09:00");
  await laundry.advance(laundry.cara, "delivered", laundry.ali);
  await laundry.advance(laundry.amal, "cleaning", laundry.zaid);
  await holderOf(laundry, laundry.cara).post("/rating", { stars: 5 });
  const lists = [
    ...boards.map((board) => [`/api/boards/${board}`, boardSortKeys]),
    ...["received", "accepted", "stops_finished", "rated_5"].map((figure) => [
      `/api/overview/figures/${figure}`,
      figureSortKeys,
    ]),
  ];

  for (const [path, keys] of lists) {
    const rowsAt = async (query) => {
      const data = await dataOf(laundry.owner.get(path + query));
      return (data.rows ?? data).map(({ order, leg }) => `${order.ref_no} ${leg}`).sort();
    };
    const usual = await rowsAt("");
    expect(usual, path).not.toEqual([]);
    for (const key of keys) expect(await rowsAt(`?sort=-${key}`), `${path} ${key}`).toEqual(usual);
  }
  expect(customers(await dataOf(laundry.owner.get("/api/overview/figures/accepted?sort=customer")))).toBe(
    "Amal Cara",
  );
});

test("quotes that await an answer sort by the totals that they offer", async () => {
  const laundry = await threeOrders();
  for (const order of [laundry.badr, laundry.amal]) await laundry.act(order, "request_quote");
  await laundry.act(laundry.badr, { action: "send_quote", amountFils: 50_000 });
  await laundry.act(laundry.amal, { action: "send_quote", amountFils: 1000 });

  expect(customers((await readBoard(laundry, "new", { sort: "total" })).rows)).toBe("Amal Cara Badr");
});

test("complaints sort by each column, across pages", async () => {
  const laundry = await threeOrders();
  const raise = (order, reason) =>
    dataOf(laundry.owner.post(`/api/orders/${order.id}/complaints`, { reason }));
  const first = await raise(laundry.badr, "no_show");
  const second = await raise(laundry.cara, "billing");
  const third = await raise(laundry.amal, "billing");
  await dataOf(laundry.owner.put(`/api/complaints/${first.id}/status`, { status: "dismissed" }));
  await dataOf(
    laundry.owner.put(`/api/complaints/${second.id}/owner`, { ownerId: (await laundry.hire("manager")).id }),
  );
  await dataOf(laundry.owner.put(`/api/complaints/${third.id}/owner`, { ownerId: null }));
  const sorts = {
    ticket: "Badr Cara Amal",
    "-created": "Amal Cara Badr",
    customer: "Amal Badr Cara",
    reference: "Cara Amal Badr",
    service: "Badr Amal Cara",
    reason: "Badr Cara Amal",
    owner: "Cara Badr Amal",
    "-owner": "Badr Cara Amal",
    status: "Cara Amal Badr",
  };

  expect(await underEach(sorts, laundry, "/api/complaints")).toEqual(sorts);
});

test("ratings sort by each column, and those with no comment come last both ways", async () => {
  const laundry = await threeOrders();
  for (const [order, technician, rating] of [
    [laundry.badr, laundry.zaid, { stars: 5 }],
    [laundry.cara, laundry.ali, { stars: 2, comment: `late ${"جدًا ".repeat(60)}` }],
    [laundry.amal, laundry.zaid, { stars: 5, comment: "Spotless" }],
  ])
    await dataOf(
      holderOf(laundry, await laundry.advance(order, "delivered", technician)).post("/rating", rating),
    );
  const sorts = {
    reference: "Cara Amal Badr",
    "-stars": "Amal Badr Cara",
    comment: "Cara Amal Badr",
    "-comment": "Amal Cara Badr",
    customer: "Amal Badr Cara",
    technician: "Cara Badr Amal",
    created: "Badr Cara Amal",
  };

  expect(await underEach(sorts, laundry, "/api/ratings")).toEqual(sorts);
});

test("support tickets sort by each column, across pages", async () => {
  const laundry = await createLaundry();
  const raise = (by, subject) => dataOf(by.post("/api/support-tickets", { subject, details: "Help" }));
  const { id } = await raise(laundry.owner, "printer");
  await raise(await laundry.hire("manager"), "Scanner");
  await raise(laundry.owner, "Email");
  await dataOf(laundry.owner.post(`/api/support-tickets/${id}/replies`, { status: "resolved" }));
  const sorts = {
    ticket: "printer Scanner Email",
    "-created": "Email Scanner printer",
    subject: "Email printer Scanner",
    raiser: "Scanner printer Email",
    status: "Scanner Email printer",
  };
  const subjects = (rows) => rows.map(({ subject }) => subject).join(" ");

  expect(await underEach(sorts, laundry, "/api/support-tickets", subjects)).toEqual(sorts);
});

test("the journal sorts whole entries by each column, across pages", async () => {
  const laundry = await threeOrders();
  await laundry.advance(laundry.amal, "delivered");
  await laundry.advance(laundry.cara, "delivered");
  laundry.clock.set("2027-01-11 09:00");
  await dataOf(
    laundry.owner.post(`/api/orders/${laundry.cara.id}/payments`, {
      key: randomUUID(),
      kind: "payment",
      method: "cash",
      amountFils: 2000,
    }),
  );
  const sorts = {
    date: "Amal's receipt, Cara's receipt, Cara's payment",
    "-date": "Cara's payment, Cara's receipt, Amal's receipt",
    entry: "Cara's payment, Amal's receipt, Cara's receipt",
    order: "Cara's receipt, Cara's payment, Amal's receipt",
    account: "Cara's payment, Amal's receipt, Cara's receipt",
    debit: "Cara's payment, Cara's receipt, Amal's receipt",
    "-credit": "Amal's receipt, Cara's receipt, Cara's payment",
  };
  const entries = (rows) => rows.map(({ customer, kind }) => `${customer}'s ${kind}`).join(", ");

  expect(await underEach(sorts, laundry, "/api/reports/journal", entries)).toEqual(sorts);
});
