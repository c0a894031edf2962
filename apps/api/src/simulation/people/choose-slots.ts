import type { Flow } from "@hamper/domain/catalogue/flow";
import type { CustomerOrder } from "@hamper/domain/orders/order-view";
import { shownAddress } from "@hamper/domain/orders/shown-address";
import { ApiError } from "@hamper/domain/routes/client";
import type { DayChoice } from "@hamper/domain/scheduling/availability";
import type { Person } from "./person.ts";

type Chosen = { date: string; time: string };
type Work = { flow: Flow; services: { id: string }[]; address?: { area?: string | null } | null };

export async function choosePickup(me: Person, { flow, address }: Work): Promise<Chosen> {
  const query = { flow, area: address?.area ?? "", by: "evening" } as const;
  return chooseFrom(me, (await me.api("GET /api/availability", { query })).pickup);
}

export async function chooseDelivery(
  me: Person,
  { flow, services, address }: Work,
  pickup: Chosen,
): Promise<Chosen> {
  const ids = services.map(({ id }) => id).join();
  const area = address?.area ?? "";
  const query = { flow, area, services: ids, pickupDate: pickup.date, pickupTime: pickup.time };
  return chooseFrom(me, (await me.api("GET /api/availability", { query })).delivery);
}

/** New times for whichever of an order's stops are still to come. */
export async function chooseNewSlots(
  me: Person,
  order: CustomerOrder,
): Promise<{ pickupDetails?: Chosen; deliveryDetails: Chosen }> {
  const pickupDetails = order.pickup_leg.finished_at ? undefined : await choosePickup(me, order);
  const pickup = pickupDetails ?? { date: order.pickup_date, time: order.pickup_time };
  return {
    pickupDetails,
    deliveryDetails: await chooseDelivery(me, { ...order, address: shownAddress(order, "delivery") }, pickup),
  };
}

/** Those in a hurry want one of the first two days, and many the first slot, so they compete for it. */
export function chooseFrom({ random, plan: { habits } }: Person, days: DayChoice[]): Chosen {
  const isPatient = habits.patience !== undefined && random.chance(habits.patience);
  const considered = isPatient ? days.filter((day) => !("sameDay" in day && day.sameDay)).slice(1) : days;
  const open = considered.filter((day) => day.available);
  if (open.length === 0) throw new ApiError("slot_full");
  const { date, slots } = random.pick(open.slice(0, 2));
  const free = slots.filter((slot) => slot.available);
  const slot = random.pick(!isPatient && random.chance(0.4) ? free.slice(0, 1) : free);
  return { date: slot.date ?? date, time: slot.time };
}
