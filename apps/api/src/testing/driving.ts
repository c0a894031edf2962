import { randomUUID } from "node:crypto";
import { dataOf } from "./client.ts";
import { createLaundry } from "./laundry.ts";

/** Ali, who has been given both legs of an accepted order. It is 10:05 on the day of the 10:00 pickup. */
export async function aliOnTheRoad(options) {
  const laundry = await createLaundry(options);
  const ali = await laundry.hire("technician", { firstName: "Ali" });
  const order = await laundry.book();
  await laundry.act(order, "accept");
  for (const leg of ["pickup", "delivery"]) {
    await laundry.act(order, { action: "assign", leg, technicianId: ali.id });
  }
  laundry.clock.set("2027-01-12 10:05");

  /** A tap as the phone saves it, made now. */
  const tap = (action, changes) => ({
    id: randomUUID(),
    orderId: order.id,
    leg: "pickup",
    attempt: 1,
    deed: typeof action === "string" ? { kind: action } : action,
    tappedAt: laundry.clock.now().getTime(),
    ...changes,
  });
  const send = (saved, by = ali) =>
    by.post("/api/taps", { technicianId: by.id, sentAt: laundry.clock.now().getTime(), ...saved });

  /** Makes a tap and sends it at once. */
  async function press(action, changes) {
    const saved = tap(action, changes);
    return { id: saved.id, ...(await dataOf(send(saved))) };
  }
  const stops = async (by = ali) => (await dataOf(by.get("/api/stops"))).stops;
  return { laundry, ali, order, tap, send, press, stops };
}
