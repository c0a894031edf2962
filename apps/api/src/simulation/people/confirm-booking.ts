import type { PublicPrice } from "@hamper/domain/billing/public-prices";
import { countedAt } from "@hamper/domain/orders/booking-count";
import type { BookingInput } from "@hamper/domain/orders/booking-request";
import { bookingTerms, expectedPriceOf } from "@hamper/domain/orders/booking-terms";
import type { Prices } from "@hamper/domain/orders/prices";
import { type Booker, labelOfDraft } from "./draft-booking.ts";
import { insist, isRefusal, newKey } from "./insist.ts";

/** Books at the prices and on the terms of the page. Whoever is told that they have changed looks again, and agrees. */
export async function confirmBooking(
  draft: BookingInput,
  me: Booker,
  key = newKey(me.random),
  looksLeft = 2,
): Promise<void> {
  const { api, page, who } = me;
  const body = await insist(() => asShown(draft, me));
  try {
    me.onBooked(await insist(() => api("POST /api/orders", { body, headers: { "idempotency-key": key } })));
  } catch (error) {
    if (looksLeft === 0 || !isRefusal(error, "price_changed", "terms_changed")) throw error;
    const isPrice = isRefusal(error, "price_changed");
    Object.assign(page, isPrice ? { prices: undefined, garments: undefined } : { termsVersion: undefined });
    await confirmBooking(draft, me, key, looksLeft - 1);
    const errand = isPrice ? "agreeToNewPrice" : "agreeToNewTerms";
    me.report({ who, errand, about: labelOfDraft(draft, me), outcome: "done" });
  }
}

async function asShown(draft: BookingInput, { api, page }: Booker): Promise<BookingInput> {
  const area = draft.address?.area ?? "";
  page.prices ??= {};
  page.prices[area] ??= await api("GET /api/prices", { query: { area } });
  page.termsVersion ??= (await api("GET /api/terms"))?.version ?? 0;
  if (draft.items) page.garments ??= (await api("GET /api/price-list", { query: {} })).data;
  return {
    ...pricedAt(page.prices[area], page.garments ?? [], draft),
    expectedTermsVersion: page.termsVersion,
  };
}

/** Someone who finds none of what they came for takes the first thing on offer. */
function pricedAt(prices: Prices, garments: PublicPrice[], draft: BookingInput): BookingInput {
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
  const items = (draft.items ?? []).flatMap(({ id, quantity = 1 }) =>
    garments.filter((garment) => garment.id === id).map((garment) => countedAt(garment, quantity)),
  );
  return {
    ...draft,
    separate: false,
    selectedServices: services.map(({ id }) => ({ id })),
    ...expectedPriceOf({
      ...bookingTerms(flow, { services, pickup, delivery, tip: tip ?? 0 }, prices),
      items,
    }),
  };
}
