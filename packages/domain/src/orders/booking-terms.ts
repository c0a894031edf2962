import type { Flow } from "../catalogue/flow.ts";
import type { OrderedService } from "../catalogue/ordered-service.ts";
import { promiseOf } from "../catalogue/speed.ts";
import { estimateOf } from "../pricing/estimate.ts";
import type { Item } from "../pricing/item.ts";
import type { Terms } from "../pricing/price-bill.ts";
import type { Dated } from "../scheduling/slot.ts";
import { speedBetween } from "../scheduling/speed-between.ts";
import { orderRates } from "../zones/order-rates.ts";
import { nameOfZone } from "../zones/rates-in.ts";
import type { ZoneName } from "../zones/zone.ts";
import { countUnder } from "./booking-count.ts";
import type { ExpectedPrice } from "./expected-price.ts";
import type { Prices } from "./prices.ts";

/** What a customer chooses that bears on the price. A date is blank until it is chosen. */
type Choices = {
  services: OrderedService[];
  count?: Item[];
  pickup: Dated;
  delivery: Dated;
  tip?: number;
};

export type Rates = Omit<Prices, "offers">;

export type BookingTerms = Terms &
  Pick<Choices, "pickup" | "delivery"> & { flow: Flow; zone: ZoneName | null };

/** The terms of a booking at these rates. A screen prices by them, and so does the order that it makes. */
export function bookingTerms(
  flow: Flow,
  { services, count, pickup, delivery, tip = 0 }: Choices,
  rates: Rates,
): BookingTerms {
  const { expressPercent, sameDay } = rates;
  return {
    flow,
    pickup,
    delivery,
    services,
    items: countUnder(services, count),
    quote: null,
    discount: null,
    billed: false,
    ...promiseOf(speedBetween({ flow, expressPercent, sameDay }, pickup, delivery)),
    expressPercent,
    sameDay,
    tipPercent: tip,
    ...orderRates(flow, rates),
    zone: nameOfZone(rates.zone),
  };
}

/** What a screen that showed these terms sends with the booking, so that it is saved on no others. */
export function expectedPriceOf(terms: Terms): ExpectedPrice {
  const { deliveryFeeFils, freeDeliveryAboveFils, minimumOrderFils, expressPercent, sameDay } = terms;
  const services = terms.services.map(({ id, priceFils, byWeight }) => ({ id, priceFils, byWeight }));
  const items = terms.items.map(({ id, priceFils }) => ({ id, priceFils }));
  return {
    expectedTotalFils: estimateOf(terms).totalFils,
    expectedRates: {
      services,
      ...(items.length > 0 && { items }),
      deliveryFeeFils,
      freeDeliveryAboveFils,
      minimumOrderFils,
      expressPercent,
      sameDay,
    },
  };
}
