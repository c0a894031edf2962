import { ratesFor } from "@hamper/domain/billing/rates";
import { expect, test } from "vitest";
import { csvOf, limitedKey } from "../../testing/books.ts";
import { dataOf } from "../../testing/client.ts";
import { holderOf } from "../../testing/order-link.ts";
import { oldOrder, switchingLaundry } from "../../testing/switching.ts";

const address = { street: "Villa 12", area: "Dubai Marina" };

test("an order keeps its true dates and its exact bill, whatever the laundry's terms and hours", async () => {
  const { enter, history } = await switchingLaundry({ minimumOrderFils: 10_000, stopsPerHour: 1 });
  const customerDetails = { firstName: "Tom", phoneNumber: "+44 (0)7911 123456" };
  const changes = { customerDetails, address, promisedDate: "2027-01-07", promisedTime: "3am" };
  await enter(changes);

  const order = await enter({ ...changes, ticket: "T-4417" });

  expect(order).toMatchObject({
    ...{
      ticket: "T-4417",
      source: "carried_over",
      stage: "ready",
      customer_phone: "+447911123456",
      flags: [],
    },
    ...{ created_at: "2027-01-05T20:00:00.000Z", pickup_date: "2027-01-06", delivery_time: "03:00-04:00" },
    ...{ total_amount: 80, total_is_estimate: false, amount_paid: 50, balance_due: 30, express: false },
    services: [{ name: "5 shirts, 2 kanduras" }],
  });
  expect((await history(order)).map(({ event, details }) => [event, details.method])).toEqual([
    ["carry_over", undefined],
    ["payment", "opening_balance"],
  ]);
});

test("entering tells nobody, and the next move tells the customer as usual", async () => {
  const { enter, owner, integrator, act } = await switchingLaundry();
  const order = await enter(
    {
      stage: "cleaning",
      customerDetails: { firstName: "Salem", phoneNumber: "0501112233", email: "salem@example.com" },
    },
    integrator,
  );
  const sent = async () => (await owner.get(`/api/orders/${order.id}/messages`)).text;

  expect(await sent()).not.toContain(order.ref_no);
  expect(await dataOf(owner.get("/api/notifications"))).toEqual([]);

  await act(order, "mark_ready");
  expect(await sent()).toContain(`Order ${order.ref_no} is clean and ready to collect from the shop.`);
});

test("a repeat gets the same order, and a ticket is entered once", async () => {
  const { owner, orders } = await switchingLaundry();
  const body = oldOrder({ ticket: "0042" });
  const send = (request) => owner.post("/api/orders/carry-over", request);

  const [first, second] = await Promise.all([send(body), send(body)]);

  expect(second.data).toEqual(first.data);
  expect(await send({ ...body, totalFils: 9000 })).toMatchObject({ status: 422 });
  expect(await send(oldOrder({ ticket: "#42" }))).toMatchObject({ status: 409, field: "ticket" });
  expect(await orders()).toMatchObject([{ amount_paid: 50 }]);
});

test.each([
  [{ receivedDate: "2027-01-12" }, "receivedDate"],
  [{ promisedDate: "2027-01-05" }, "promisedDate"],
  [{ promisedTime: "evening" }, "promisedTime"],
  [{ paidFils: 8001 }, "paidFils"],
  [{ description: "" }, "description"],
  [{ serviceIds: ["hats"] }, "serviceIds"],
])("%o is refused at %s, and nothing is saved", async (changes, field) => {
  const { owner, orders } = await switchingLaundry();

  expect(await owner.post("/api/orders/carry-over", oldOrder(changes))).toMatchObject({ status: 400, field });
  expect(await orders()).toEqual([]);
});

test("a key needs the scope of its own", async () => {
  const laundry = await switchingLaundry();
  const send = async (scopes) =>
    (await limitedKey(laundry, scopes)).post("/api/orders/carry-over", oldOrder());

  expect((await send(["orders:write", "payments:write"])).status).toBe(403);
  expect((await send(["orders:import"])).status).toBe(201);
});

test("the old ticket is searched, exported and erased", async () => {
  const { enter, owner, moveTo, read } = await switchingLaundry();
  const order = await enter({ ticket: "T-0417" });
  await enter({ customerDetails: { firstName: "Mona", phoneNumber: "0552223344" } });

  for (const path of ["/api/orders?q=t-0417", "/api/orders?q=0417", "/api/quick-find?q=T 0417"])
    expect(await dataOf(owner.get(path))).toMatchObject([{ id: order.id }]);
  expect((await csvOf(owner, "/api/orders/export.csv"))[1]["Old ticket"]).toBe("T-0417");

  await moveTo(order, "delivered");
  const subject = await dataOf(owner.post("/api/privacy/search", { phone: "0501112233" }));
  await owner.post(`/api/privacy/${subject.id}/erase`);
  expect(JSON.stringify(await read(order))).not.toMatch(/T-0417|kanduras|Salem/);
});

test("an order with no bill cannot leave until it is itemised", async () => {
  const { enter, owner, act, moveTo } = await switchingLaundry({ minimumOrderFils: 10_000 });
  const order = await enter({ totalFils: null, paidFils: 2000 });

  expect(order.flags).toEqual(["bill_needed"]);
  expect(await owner.put(`/api/orders/${order.id}`, { status: "delivered" })).toMatchObject({ status: 409 });

  await act(order, { action: "itemise", items: [{ id: "item:shirt", quantity: 5 }] });
  expect(await moveTo(order, "delivered")).toMatchObject({ total_amount: 50, balance_due: 30, flags: [] });
});

test("only the driver's own delivery counts in the figures, and an old promise is nobody's lateness", async () => {
  const { enter, owner, hire, act, moveTo } = await switchingLaundry();
  const technician = await hire("technician");
  const [collected, driven] = [
    await enter({ receivedDate: "2027-01-11", promisedDate: "2027-01-11" }),
    await enter({ address }),
  ];
  expect((await dataOf(owner.get("/api/boards/today"))).rows.map(({ id }) => id)).toEqual([
    `${driven.id}:delivery`,
  ]);

  await moveTo(collected, "delivered");
  await act(driven, { action: "assign", leg: "delivery", technicianId: technician.id });
  await moveTo(driven, "delivered");

  expect((await dataOf(owner.get("/api/overview"))).current.totals).toMatchObject({
    ...{ received: 0, accepted: 0, stops_due: 0, assigned_late: 0, stops_finished: 1 },
    ...{ delivered: 2, collected: 1, closed_by_office: 1, revenueFils: 16_000 },
  });
  const awards = async ({ id }) => (await dataOf(owner.get(`/api/standings/${id}/ledger`))).lines;
  expect([await awards(owner), (await awards(technician)).length]).toEqual([[], 1]);
});

test("all that was entered can be retyped until the order moves, and then its ticket and payment", async () => {
  const { enter, mend, act, hire } = await switchingLaundry();
  const order = await enter({ ticket: "7", paidFils: 0 });
  const truth = {
    ticket: "77",
    receivedDate: "2027-01-04",
    stage: "received",
    totalFils: 9000,
    paidFils: 1000,
  };

  expect((await mend(order, truth)).data).toMatchObject({
    ...{
      ticket: "77",
      stage: "picked_up",
      created_at: "2027-01-03T20:00:00.000Z",
      delivery_date: "2027-01-09",
    },
    ...{ total_amount: 90, amount_paid: 10 },
  });
  expect(await mend(order, { ticket: "78", version: order.version })).toMatchObject({
    code: "stale_version",
  });
  expect(await mend(order, { paidFils: 9000 }, await hire("coordinator"))).toMatchObject({ status: 403 });

  await act(order, "mark_ready");
  expect(await mend(order, { totalFils: 1000 })).toMatchObject({ status: 409, field: "totalFils" });
  expect((await mend(order, { ticket: "7", paidFils: 9000 })).data).toMatchObject({
    ticket: "7",
    balance_due: 0,
  });
});

test.each([
  [
    "dearer",
    ({ terms }) => ({ terms: { ...terms, "seven-step": { ...terms["seven-step"], priceFils: 900 } } }),
  ],
  ["hidden", () => ({ hidden: true })],
])("retyping an order keeps the price of a service that is now %s", async (_, change) => {
  const { enter, mend, owner } = await switchingLaundry();
  const unbilled = { description: "", totalFils: null, paidFils: 0, stage: "received" };
  const order = await enter({ ...unbilled, serviceIds: ["clean-iron"] });
  const { services } = await dataOf(owner.get("/api/settings"));
  const changed = services.map((each) => (each.id === "clean-iron" ? { ...each, ...change(each) } : each));
  await dataOf(owner.patch("/api/settings", { services: changed }));

  expect(await dataOf(mend(order, { stage: "cleaning" }))).toMatchObject({
    stage: "cleaning",
    total_amount: 4,
  });
});

test("a withdrawn order leaves nothing owed either way, frees its ticket, and stays withdrawn", async () => {
  const { enter, withdraw, act, balances, owner } = await switchingLaundry();
  const customerDetails = { firstName: "Salem", phoneNumber: "0501112233", email: "salem@example.com" };
  const order = await enter({ ticket: "7", stage: "received", customerDetails });
  await act(order, "start_cleaning");

  const withdrawn = await dataOf(withdraw(order));

  expect(withdrawn).toMatchObject({ stage: "cancelled", amount_paid: 0, balance_due: 0, flags: [] });
  expect(await dataOf(withdraw(order))).toEqual(withdrawn);
  expect(await balances()).toEqual({});
  expect((await owner.get(`/api/orders/${order.id}/messages`)).text).not.toContain(order.ref_no);
  expect(
    (await owner.post(`/api/orders/${order.id}/actions`, { action: "take_back", note: "x" })).status,
  ).toBe(409);
  expect(await enter({ ticket: "7" })).toMatchObject({ ticket: "7" });
});

test("an order that is booked, handed over or paid for here cannot be withdrawn", async () => {
  const { enter, withdraw, pay, moveTo, book, read } = await switchingLaundry();
  const [paid, gone, booked] = [await enter(), await enter(), await book()];
  await dataOf(pay(paid, 1000));
  await moveTo(gone, "delivered");

  for (const order of [paid, gone, booked]) expect((await withdraw(order)).status).toBe(409);
  expect(await read(paid)).toMatchObject({ stage: "ready", amount_paid: 60 });
});

test("an order that is known only in words has no tile, and an empty count does not make it free", async () => {
  const { enter, owner, read } = await switchingLaundry();
  const [unbilled, billed] = [await enter({ totalFils: null, paidFils: 0 }), await enter()];

  for (const { id } of [unbilled, billed]) {
    const answer = await owner.post(`/api/orders/${id}/actions`, { action: "itemise", items: [] });
    expect(answer).toMatchObject({ status: 400, field: "items" });
  }

  expect([(await read(unbilled)).flags, (await read(billed)).total_amount]).toEqual([["bill_needed"], 80]);
  const { priced } = await dataOf(owner.get(`/api/orders/${billed.id}/worksheet`));
  expect(ratesFor({ ...priced, flow: "seven-step" }, { services: [], priceList: [] })).toEqual([]);
});

test("a driver sees the ticket on the bag, and waits until there is a bill", async () => {
  const { enter, hire, act } = await switchingLaundry();
  const ali = await hire("technician");
  const order = await enter({ ticket: "T-7", address, totalFils: null, paidFils: 0 });
  await act(order, { action: "assign", leg: "delivery", technicianId: ali.id });
  const stops = async () => (await dataOf(ali.get("/api/stops"))).stops;

  expect(await stops()).toMatchObject([{ ticket: "T-7", state: "not_ready" }]);
  await act(order, { action: "itemise", items: [{ id: "item:shirt", quantity: 5 }] });
  expect(await stops()).toMatchObject([{ state: "assigned", amountFils: 5000 }]);
});

test("a customer who collects cannot send for a van, and is thanked for collecting", async () => {
  const laundry = await switchingLaundry();
  const customerDetails = { firstName: "Salem", phoneNumber: "0501112233", email: "salem@example.com" };
  const [collected, driven] = [await laundry.enter({ customerDetails }), await laundry.enter({ address })];
  const deliveryDetails = { date: "2027-01-13", time: "09:00-19:00" };
  const move = (order) =>
    holderOf(laundry, order).post("/actions", { action: "reschedule", deliveryDetails });

  expect([(await move(collected)).status, (await move(driven)).status]).toEqual([409, 200]);

  await laundry.moveTo(collected, "delivered");
  expect((await laundry.owner.get(`/api/orders/${collected.id}/messages`)).text).toContain(
    `Order ${collected.ref_no} has been collected.`,
  );
});

test("a caller's details come from their booking, though an old order was entered after it", async () => {
  const { enter, book, owner } = await switchingLaundry();
  const last = async () => (await dataOf(owner.get("/api/customers/last-order?phone=0501112233"))).id;
  const first = await enter();
  expect(await last()).toBe(first.id);

  const booked = await book({ customerDetails: { phoneNumber: "0501112233" } }, owner);
  await enter();

  expect(await last()).toBe(booked.id);
});

test("a foreign number is found however it is dialled", async () => {
  const { enter, owner } = await switchingLaundry();
  const { id } = await enter({ customerDetails: { firstName: "Tom", phoneNumber: "+447911123456" } });

  for (const typed of ["0044 7911 123456", "+44 (0)7911 123456", "07911 123456"])
    expect(await dataOf(owner.get(`/api/orders?q=${encodeURIComponent(typed)}`))).toMatchObject([{ id }]);
});
