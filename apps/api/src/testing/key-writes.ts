import { booking, newPhone } from "./bookings.ts";
import { dataOf } from "./client.ts";
import { jpeg, newArea } from "./one-of-everything.ts";
import { oldOrder, oldTickets } from "./switching.ts";

const terms = { priceFils: 4500, turnaroundDays: 2 };
const rugs = { name: "Rugs", terms: { "seven-step": terms, "five-step": terms } };

const json = (body, change) => ({ body, other: { ...body, ...change } });
const csv = (body) => ({ body, type: "text/csv", other: `${body}\n` });
const ofOrder = (status, request) => async (laundry) => ({
  id: (await laundry.orderAt(status)).id,
  ...request,
});
const ofOldOrder =
  (request) =>
  async ({ owner }) => ({
    id: (await dataOf(owner.post("/api/orders/carry-over", oldOrder()))).id,
    ...request,
  });
const ofArea =
  (request) =>
  async ({ owner }) => ({
    id: (await dataOf(owner.post("/api/areas", newArea))).find(({ name }) => name === newArea.name).id,
    ...request,
  });
const ofPaidOrder = (bodyFor) => async (laundry) => {
  const order = await laundry.orderAt("delivered");
  await dataOf(laundry.pay(order, 5000));
  const [entry] = (await laundry.statement(order)).entries;
  return {
    id: order.id,
    ...json({ amountFils: 500, note: "Agreed", ...bodyFor(entry) }, { amountFils: 600 }),
  };
};

/** For each write in the reference, a request that succeeds in a `billingLaundry`, and `other`, another body for it. */
export const keyWrites = {
  "POST /api/orders": () => json(booking(), { frequency: "weekly" }),
  "PUT /api/orders/:id": ofOrder("confirmed", json({ notes: "Ring twice" }, { notes: "Knock" })),
  "POST /api/orders/:id/actions": ofOrder(
    "confirmed",
    json({ action: "note", note: "Ring" }, { note: "Knock" }),
  ),
  "POST /api/orders/:id/chat": ofOrder("confirmed", json({ text: "Hello" }, { text: "Goodbye" })),
  "PUT /api/orders/:id/whatsapp-opt-in": ofOrder("confirmed", json({ optedIn: true }, { optedIn: false })),
  "POST /api/verification/send": () => json({ phoneNumber: newPhone() }, { phoneNumber: newPhone() }),
  async "POST /api/verification/check"({ integrator }) {
    const phoneNumber = newPhone();
    const { testCode } = await dataOf(integrator.post("/api/verification/send", { phoneNumber }));
    return json({ phoneNumber, code: testCode }, { phoneNumber: newPhone() });
  },

  "POST /api/orders/:id/payments": ofPaidOrder(() => ({ method: "cash" })),
  "POST /api/orders/:id/refunds": ofPaidOrder(() => ({ method: "cash" })),
  "POST /api/orders/:id/credits": ofPaidOrder(() => ({})),
  "POST /api/orders/:id/corrections": ofPaidOrder(({ id }) => ({ entryId: id })),

  "POST /api/orders/carry-over": () => json(oldOrder({ key: undefined }), { totalFils: 9000 }),
  "PATCH /api/orders/:id/carry-over": ofOldOrder(json({ totalFils: 9000 }, { totalFils: 9500 })),
  "POST /api/orders/:id/withdraw": ofOldOrder(json({}, { note: "Entered twice" })),
  "POST /api/orders/import": () => csv(oldTickets(1)),
  async "POST /api/order-imports/:id/undo"({ owner }) {
    const file = await dataOf(
      owner.post("/api/orders/import", oldTickets(1), { "content-type": "text/csv" }),
    );
    return { id: file.importId };
  },
  "PUT /api/document-numbers": () =>
    json(
      { lastSerials: [{ kind: "receipt", serial: 40 }] },
      { lastSerials: [{ kind: "receipt", serial: 41 }] },
    ),

  "POST /api/technicians": () => json({ name: "Ali", phone: "0501234567" }, { name: "Omar" }),
  "PATCH /api/technicians/:id": async ({ hire }) => ({
    id: (await hire("technician")).id,
    ...json({ name: "Ali" }, { name: "Omar" }),
  }),
  "POST /api/technicians/import": () => csv("Name,Phone\nOmar,0501234567"),

  "PATCH /api/settings": () => json({ stopsPerHour: 4 }, { stopsPerHour: 5 }),
  "POST /api/settings/services": () => json(rugs, { name: "Carpets" }),
  "PATCH /api/settings/services/:id": () => ({
    id: "wash-fold",
    ...json({ name: "Wash" }, { name: "Fold" }),
  }),
  "PUT /api/settings/logo": () => ({ body: jpeg, type: "image/jpeg", other: Buffer.concat([jpeg, jpeg]) }),
  "DELETE /api/settings/logo": () => ({}),
  "POST /api/price-list/import": () => csv("Service,Item,Price\nClean & Iron,Cape,25"),
  "PATCH /api/terms": () =>
    json({ liability: { text: "Ten times." } }, { liability: { text: "Five times." } }),
  "PUT /api/zones": () => ({ body: { zones: [] } }),
  "POST /api/areas": () => json(newArea, { name: "Hatta Dam" }),
  async "PATCH /api/areas"(laundry) {
    const { id } = await ofArea({})(laundry);
    return json({ served: { [id]: false } }, { served: { [id]: true } });
  },
  "PUT /api/areas/:id": ofArea(json({ ...newArea, name: "Hatta Dam" }, { name: "Hatta Fort" })),
  "DELETE /api/areas/:id": ofArea({}),
};
