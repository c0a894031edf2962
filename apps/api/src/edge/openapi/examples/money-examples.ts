import { randomUUID } from "node:crypto";
import type { Body } from "@hamper/domain/routes/call";
import type { Call, Examples } from "./example.ts";
import { newOrder } from "./order-examples.ts";

type Payment = { params: { id: string }; body: Body<"POST /api/orders/:id/payments"> };

export const moneyExamples: Examples = {
  "POST /api/orders/:id/payments": payment,
  "POST /api/orders/:id/refunds": async (call) => {
    const { params, body } = await paid(call);
    return {
      params,
      body: { key: randomUUID(), method: body.method, amountFils: 1000, note: "Paid too much" },
    };
  },
  "POST /api/orders/:id/credits": async (call) => {
    const params = await newOrder(call);
    await call("PUT /api/orders/:id", { params, body: { status: "delivered" } });
    return { params, body: { key: randomUUID(), amountFils: 1000, note: "An hour late" } };
  },
  "GET /api/orders/:id/entries": async (call) => ({ params: (await paid(call)).params }),
  "POST /api/orders/:id/corrections": async (call) => {
    const { params } = await paid(call);
    const [entry] = await call("GET /api/orders/:id/entries", { params });
    const note = "The driver was given 20";
    return { params, body: { key: randomUUID(), entryId: entry?.id ?? 0, amountFils: 2000, note } };
  },
  "GET /api/invoices": () => ({ query: { limit: 10 } }),
  "GET /api/invoices/:number": newestInvoice,
  "GET /api/invoices/:number.pdf": newestInvoice,
  "GET /api/journal": () => ({ query: { limit: 10 } }),
};

/** A channel records only what it took itself. */
async function payment(call: Call): Promise<Payment> {
  const { id, channel } = await call("POST /api/orders");
  const method = channel ? "channel" : "card_terminal";
  return { params: { id }, body: { key: randomUUID(), method, amountFils: 2500 } };
}

async function paid(call: Call): Promise<Payment> {
  const request = await payment(call);
  await call("POST /api/orders/:id/payments", request);
  return request;
}

async function newestInvoice(call: Call): Promise<{ params: { number: string } }> {
  await paid(call);
  const [invoice] = await call("GET /api/invoices");
  return { params: { number: invoice?.number ?? "" } };
}
