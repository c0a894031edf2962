import type { BookingInput } from "@hamper/domain/orders/booking-request";
import { bookingTerms, expectedPriceOf } from "@hamper/domain/orders/booking-terms";
import type { BookedOrder } from "@hamper/domain/orders/order-view";
import type { Prices } from "@hamper/domain/orders/prices";
import { type Booker, labelOfDraft } from "./draft-booking.ts";
import { insist, isRefusal, newKey } from "./insist.ts";

/** Books at the prices on the page. Whoever is told that they have changed looks again, and agrees to the new ones. */
export async function confirmBooking(
  draft: BookingInput,
  me: Booker,
  key = newKey(me.random),
): Promise<void> {
  const { api, page, who } = me;
  const headers = { "idempotency-key": key };
  const area = draft.address?.area ?? "";
  const load = async (): Promise<Prices> => {
    page[area] = await insist(() => api("GET /api/prices", { query: { area } }));
    return page[area];
  };
  const confirm = (prices: Prices): Promise<BookedOrder> =>
    insist(() => api("POST /api/orders", { body: pricedAt(prices, draft), headers }));

  try {
    me.onBooked(await confirm(page[area] ?? (await load())));
  } catch (error) {
    if (!isRefusal(error, "price_changed")) throw error;
    me.onBooked(await confirm(await load()));
    me.report({ who, errand: "agreeToNewPrice", about: labelOfDraft(draft, me), outcome: "done" });
  }
}

/** Someone who finds none of what they came for takes the first thing on offer. */
function pricedAt(prices: Prices, draft: BookingInput): BookingInput {
  const {
    flow = "seven-step",
    selectedServices,
    pickupDetails: pickup,
    deliveryDetails: delivery,
    tip,
  } = draft;
  const offers = prices.offers[flow];
  const wanted = offers.filter((offer) => selectedServices.some(({ id }) => id === offer.id));
  const services = wanted.length > 0 ? wanted : offers.slice(0, 1);
  return {
    ...draft,
    separate: false,
    selectedServices: services.map(({ id }) => ({ id })),
    ...expectedPriceOf(bookingTerms(flow, { services, pickup, delivery, tip: tip ?? 0 }, prices)),
  };
}
