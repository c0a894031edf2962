import { randomUUID } from "node:crypto";
import type { Body } from "@hamper/domain/routes/call";
import { freeSlots, sampleArea } from "./booking-examples.ts";
import type { Call, Examples } from "./example.ts";
import { newPhone, serial } from "./samples.ts";

type Named = { id: string };

export const orderExamples: Examples = {
  "POST /api/orders": async (call) => ({ headers: newKey(), body: await booking(call) }),
  "GET /api/orders/booked": async (call) => {
    const headers = newKey();
    await call("POST /api/orders", { headers, body: await booking(call) });
    return { headers };
  },
  "GET /api/orders": () => ({ query: { status: "new,confirmed", limit: 10 } }),
  "GET /api/orders/export.csv": () => ({ query: { status: "confirmed" } }),
  "PUT /api/orders/:id": async (call) => ({
    params: await newOrder(call),
    body: { status: "confirmed", notes: "Agreed by phone" },
  }),
  "POST /api/orders/:id/actions": async (call) => ({
    params: await newOrder(call),
    body: { action: "cancel", note: "The customer is travelling" },
  }),
  "GET /api/changes": () => ({ query: { cursor: "0", limit: 10 } }),
  "GET /api/orders/:id/chat": async (call) => {
    const params = await newOrder(call);
    await call("POST /api/orders/:id/chat", { params, body: question });
    return { params };
  },
  "POST /api/orders/:id/chat": async (call) => ({ params: await newOrder(call), body: question }),
  "PUT /api/orders/:id/whatsapp-opt-in": async (call) => ({
    params: await newOrder(call),
    body: { optedIn: true },
  }),
};

const question = { text: "Could the driver call when he is outside?", from: "customer" } as const;

export async function newOrder(call: Call): Promise<Named> {
  return { id: (await call("POST /api/orders")).id };
}

export async function newestOrder(call: Call): Promise<Named> {
  const [newest] = await call("GET /api/orders", { query: { limit: 1 } });
  return newest ? { id: newest.id } : newOrder(call);
}

async function booking(call: Call): Promise<Body<"POST /api/orders">> {
  const { pickup, delivery } = await freeSlots(call);
  return {
    externalId: `SW-${serial()}`,
    customerDetails: { firstName: "Layla", phoneNumber: newPhone(), email: "layla@example.com" },
    selectedServices: [{ id: "wash-fold" }],
    pickupDetails: { option: "in-person", ...pickup },
    deliveryDetails: { option: "reception", ...delivery },
    address: { street: "Marina Gate 1", area: sampleArea, details: "Flat 1204" },
  };
}

function newKey(): Record<string, string> {
  return { "idempotency-key": randomUUID() };
}
