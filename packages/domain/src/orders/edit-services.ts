import { m } from "@hamper/messages";
import { quoteAfter } from "../billing/added-services.ts";
import { offersOf } from "../catalogue/offer.ts";
import { orderServices } from "../catalogue/ordered-service.ts";
import type { Service } from "../catalogue/service.ts";
import { nameIn } from "../language/name-in.ts";
import { itemsKept } from "../pricing/customer-count.ts";
import { repriced } from "../pricing/price-bill.ts";
import { Refusal } from "../refusal.ts";
import type { Edit } from "./action.ts";
import type { BookingSettings } from "./booking-settings.ts";
import { isCounted } from "./itemise.ts";
import type { Order } from "./order.ts";
import { hasReached } from "./stages.ts";

/** Changes what is booked, or says how what was added after a quote is charged. */
export function editServices(
  order: Order,
  { selectedServices, addedServices, expectedTotalFils }: Edit,
  settings: BookingSettings,
): Order {
  if (!selectedServices && !addedServices?.length) return order;
  if (selectedServices ? isCounted(order) : hasReached(order.stage, "out_for_delivery")) {
    const field = selectedServices ? "selectedServices" : "addedServices";
    throw new Refusal("status_conflict", m.services_already_billed(), field);
  }
  // A service that stays on the order keeps the rate at which it was booked.
  const rates = [...order.services, ...offersOf(settings.services, order.flow)];
  const services = selectedServices ? orderServices(selectedServices, rates) : order.services;
  if (expectedTotalFils !== undefined) checkStillOffered(selectedServices ?? [], rates, settings.services);
  if (!selectedServices && !order.quote) return order;
  const work = { services, items: itemsKept(order, services) };
  return repriced({ ...order, ...work, quote: quoteAfter(order, work, addedServices) });
}

/** A hidden service counts 0, which under a quote would not show in the total. */
function checkStillOffered(selected: { id: string }[], rates: { id: string }[], catalogue: Service[]): void {
  const gone = selected.find(({ id }) => !rates.some((rate) => rate.id === id));
  if (!gone) return;
  const listed = catalogue.find(({ id }) => id === gone.id);
  const service = listed ? nameIn(listed) : gone.id;
  throw new Refusal("price_changed", m.price_change_withdrawn({ service }), "selectedServices");
}
