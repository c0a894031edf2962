import { payloadSchema } from "@hamper/domain/webhooks/event";
import * as v from "valibot";
import { expect, test } from "vitest";
import { booking } from "../../testing/bookings.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { documentOf } from "../../testing/reference.ts";
import { routeTable } from "../../testing/route-table.ts";
import { laundryWithWebhook } from "../../testing/webhooks.ts";

const exampleIn = ({ content }) => content["application/json"].example;

test("every route that needs a key is in the document", async () => {
  const { operations } = await documentOf(await createLaundry());
  const forKeys = routeTable.filter(({ allowed }) => allowed.includes("key") && !allowed.includes("nobody"));

  expect(operations.map(({ method, path }) => `${method} ${path}`)).toEqual(
    expect.arrayContaining(forKeys.map(({ route }) => route.replace(/:(\w+)/g, "{$1}"))),
  );
});

test("an amount of money is described as whole fils, within its limits", async () => {
  const { requestBody } = (await documentOf(await createLaundry())).operation("recordRefund");

  expect(requestBody.content["application/json"].schema.properties.amountFils).toMatchObject({
    type: "integer",
    exclusiveMinimum: 0,
    maximum: 10_000_000,
  });
});

test("real requests and answers fit the document", async () => {
  const laundry = await createLaundry();
  const { operation, problemsWith } = await documentOf(laundry);
  async function call(operationId, { id, query = "", body, headers, status } = {}) {
    const { method, path, requestBody, responses } = operation(operationId);
    const answer = await laundry.integrator.call(method, path.replace(/\{\w+\}/, id) + query, body, headers);
    expect(`${answer.status}`, answer.text).toBe(`${status ?? Object.keys(responses)[0]}`);
    if (body && !headers && !status) expect(problemsWith(requestBody, body), operationId).toEqual([]);
    expect(problemsWith(responses[answer.status], JSON.parse(answer.text)), operationId).toEqual([]);
    return answer.data;
  }

  const { id } = await call("createOrder", { body: booking() });
  await call("createOrder", { body: booking({ address: undefined, flow: "five-step", tip: 10 }) });
  await call("actOnOrder", { id, body: { action: "request_quote" } });
  await call("actOnOrder", { id, body: { action: "send_quote", amountFils: 9000, version: 2 } });
  await call("updateOrder", { id, body: { status: "confirmed", notes: "Agreed by phone" } });
  await laundry.advance({ id }, "delivered");
  for (const [posting, amountFils] of Object.entries({
    recordPayment: 6900,
    recordRefund: 2100,
    giveCredit: 1000,
  }))
    await call(posting, { id, body: { ...exampleIn(operation(posting).requestBody), amountFils } });
  await call("getInvoice", { id: "CN-000001" });
  for (const read of ["getOrder", "getOrderHistory"]) await call(read, { id });
  await call("getAvailability", { query: "?pickupDate=Tomorrow&pickupTime=10:00" });
  await call("updateSettings", { body: { stopsPerHour: 4, closedDates: ["2027-01-12"] } });
  await call("updateService", { id: "wash-fold", body: { position: 2 } });
  await call("addArea", { body: { emirate: "dubai", name: "Hatta Hills", latitude: 24.8, longitude: 56.1 } });
  await call("addTechnician", { body: { name: "Ali", phone: "0501234567" } });
  await call("importTechnicians", {
    body: "Name,Phone\nOmar,0507654321\nBad,1",
    headers: { "content-type": "text/csv" },
  });
  for (const list of [
    "listOrders",
    "countOrders",
    "listChanges",
    "listServices",
    "listTechnicians",
    "getSettings",
    "listClashes",
    "listInvoices",
    "listJournal",
    "getTrialBalance",
  ])
    await call(list);
  await call("createOrder", { body: {}, status: 400 });
  await call("getOrder", { id: "H-1001", status: 404 });
  await call("updateOrder", { id, body: { status: "new" }, status: 409 });
});

test("the document is as strict as the server about what is required", async () => {
  const { operation, problemsWith, components } = await documentOf(await createLaundry());
  const problemsOfBooking = (changes) => problemsWith(operation("createOrder").requestBody, booking(changes));

  expect(problemsOfBooking({ customerDetails: { firstName: undefined } })).toEqual([
    "/customerDetails must have required property 'firstName'",
  ]);
  expect(problemsOfBooking({ customerDetails: { phoneNumber: null } })).toEqual([
    "/customerDetails/phoneNumber must be string",
  ]);
  expect(components.schemas.Order.required).toEqual(Object.keys(components.schemas.Order.properties));
  for (const id of ["listOrders", "exportOrders"])
    expect(operation(id).parameters).toEqual(
      expect.arrayContaining([
        expect.objectContaining({
          name: "pickup_date",
          description: expect.stringContaining("after midnight"),
        }),
        expect.objectContaining({
          name: "sort",
          schema: expect.objectContaining({ enum: expect.arrayContaining(["pickup", "-pickup"]) }),
        }),
      ]),
    );
  expect(operation("listOrders")).toMatchObject({ security: [{ apiKey: ["orders:read"] }] });
  expect(operation("listOrders").parameters.find(({ name }) => name === "limit")).toEqual({
    name: "limit",
    in: "query",
    required: false,
    explode: false,
    example: 10,
    schema: { type: "integer", minimum: 1, maximum: 500, default: 100 },
  });
});

test("webhooks fit the document", async () => {
  const laundry = await laundryWithWebhook();
  const { webhooks, problemsWith } = await documentOf(laundry);
  const order = await laundry.advance(await laundry.book({}, await laundry.connect()), "delivered");
  for (const kind of ["payments", "refunds"]) {
    const money = { key: crypto.randomUUID(), method: "cash", amountFils: 500, note: "A stain" };
    await laundry.owner.post(`/api/orders/${order.id}/${kind}`, money);
  }
  await laundry.work();

  const events = laundry.receiver.requests.map(({ event }) => event);
  // Parsing drops whatever the document does not list.
  expect(events.map((event) => v.parse(payloadSchema(event.type), event))).toEqual(events);
  expect(new Set(events.map(({ type }) => type)).size).toBe(6);
  expect(events.flatMap((event) => problemsWith(webhooks[event.type].post.requestBody, event))).toEqual([]);
});

test("the price list is described as missing for a caller who omits it", async () => {
  const laundry = await createLaundry();
  const { operation, problemsWith } = await documentOf(laundry);
  const answer = JSON.parse((await laundry.integrator.get("/api/settings?omit=priceList")).text);

  expect(answer.data).not.toHaveProperty("priceList");
  expect(problemsWith(operation("getSettings").responses[200], answer)).toEqual([]);
});

test("each call names its own error codes, and whether a channel may make it", async () => {
  const laundry = await createLaundry();
  const { operation, problemsWith } = await documentOf(laundry);
  const fits = (id, status, code) =>
    problemsWith(operation(id).responses[status], { success: false, error: "No", code }).length === 0;

  expect(fits("createOrder", 409, "slot_full")).toBe(true);
  expect(fits("recordPayment", 409, "slot_full")).toBe(false);
  for (const id of ["switchAreas", "listChannelStatements", "listStatementOrders"])
    expect(fits(id, 404, "not_found"), id).toBe(true);
  expect(Object.keys(operation("listTechnicians").responses)).toEqual(["200", "401", "403", "500", "503"]);
  expect(operation("listTechnicians").description).toContain("Closed to a channel's key.");
  expect(operation("listOrders").description).toContain("Open to a channel's key.");
});

test("the viewer's script is served, and no other file", async () => {
  const { customer } = await createLaundry();
  const statusOf = async (file) => (await customer.get(`/api/docs/${file}`)).status;

  expect(await statusOf("try-it.js")).toBe(200);
  expect([await statusOf("tsconfig.json"), await statusOf("..%2Fpackage.json")]).toEqual([404, 404]);
});
