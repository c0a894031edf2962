import { randomUUID } from "node:crypto";
import type { Call, Examples } from "./example.ts";
import { csvFile, newPhone, serial } from "./samples.ts";

export const switchingExamples: Examples = {
  "POST /api/orders/carry-over": () => ({
    body: {
      key: randomUUID(),
      customerDetails: { firstName: "Salem", phoneNumber: newPhone() },
      ...{ ticket: `T-${serial()}`, description: "5 shirts, 2 kanduras", totalFils: 8400 },
    },
  }),
  "PATCH /api/orders/:id/carry-over": async (call) => ({
    params: await carriedOrder(call),
    body: { totalFils: 9600 },
  }),
  "POST /api/orders/:id/withdraw": async (call) => ({
    params: await carriedOrder(call),
    body: { note: "Entered twice" },
  }),
  "POST /api/orders/import": () => ({
    file: csvFile("orders.csv", "Ticket,Name,Phone,Total", `T-${serial()},Salem,${newPhone()},84`),
  }),
  "POST /api/order-imports/:id/undo": async (call) => ({
    params: { id: (await call("POST /api/orders/import")).importId ?? "" },
  }),
  "PUT /api/document-numbers": async (call) => {
    const unused = (await call("GET /api/document-numbers")).filter(({ firstNumber }) => !firstNumber);
    return { body: { lastSerials: unused.slice(0, 1).map(({ kind }) => ({ kind, serial: 4120 })) } };
  },
};

async function carriedOrder(call: Call): Promise<{ id: string }> {
  return { id: (await call("POST /api/orders/carry-over")).id };
}
