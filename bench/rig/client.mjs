import { randomInt } from "node:crypto";
import { booking } from "../../apps/api/src/testing/bookings.ts";

/** Calls a server with these headers. It gives the answer's data, and throws on a refusal. */
export function clientOf(origin, headers) {
  return async (method, path, body) => {
    const isCsv = typeof body === "string";
    const response = await fetch(origin + path, {
      method,
      headers: { ...headers, ...(body && { "content-type": isCsv ? "text/csv" : "application/json" }) },
      body: isCsv ? body : JSON.stringify(body),
    });
    const { data, error } = await response.json();
    if (!response.ok) throw new Error(`${method} ${path} answered ${response.status}: ${error}`);
    return data;
  };
}

/** A new customer's booking, for the day after tomorrow. */
export function newBooking({ customerDetails, pickupDetails, ...rest } = {}) {
  return booking({
    customerDetails: { phoneNumber: `+97156${randomInt(1_000_000, 10_000_000)}`, ...customerDetails },
    pickupDetails: { date: "+2 days", ...pickupDetails },
    deliveryDetails: { date: "+5 days" },
    ...rest,
  });
}

export async function millisecondsOf(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
