import { randomUUID } from "node:crypto";
import { billingLaundry } from "./billing.ts";
import { dataOf } from "./client.ts";

/** Ready, with AED 50 of its 80 paid, and promised for two days before the tests' Monday. */
export function oldOrder(changes) {
  return {
    key: randomUUID(),
    customerDetails: { firstName: "Salem", phoneNumber: "050 111 2233" },
    receivedDate: "2027-01-06",
    promisedDate: "2027-01-09",
    stage: "ready",
    description: "5 shirts, 2 kanduras",
    totalFils: 8000,
    paidFils: 5000,
    ...changes,
  };
}

export async function switchingLaundry(settings) {
  const laundry = await billingLaundry();
  const { owner } = laundry;
  if (settings) await dataOf(owner.patch("/api/settings", settings));
  return {
    ...laundry,
    enter: (changes, by = owner) => dataOf(by.post("/api/orders/carry-over", oldOrder(changes))),
    mend: (order, changes, by = owner) => by.patch(`/api/orders/${order.id}/carry-over`, changes),
    withdraw: (order, by = owner) => by.post(`/api/orders/${order.id}/withdraw`, {}),
    importCsv: (csv, query = "") =>
      dataOf(owner.post(`/api/orders/import${query}`, csv, { "content-type": "text/csv" })),
    /** Oldest first, as [number, total, VAT]. */
    documents: async () =>
      (await dataOf(owner.get("/api/invoices")))
        .reverse()
        .map((one) => [one.number, one.totalFils, one.vatFils]),
    /** The accounts that are not at zero. */
    async balances() {
      const { accounts } = await dataOf(owner.get("/api/trial-balance"));
      return Object.fromEntries(
        accounts.filter((one) => one.closingFils).map((one) => [one.account, one.closingFils]),
      );
    },
  };
}

/** An old system's export of this many orders. */
export function oldTickets(count) {
  const rows = Array.from({ length: count }, (_, at) => `${at + 1},Salem,050${2_000_000 + at},Ready,80,50`);
  return ["Ticket,Name,Phone,Status,Total,Paid", ...rows].join("\n");
}
