import type { PriceListItem } from "../billing/price-list.ts";
import { checkWorkFits, pricedItem } from "../billing/priced-item.ts";
import { entriesOnOffer } from "../billing/public-prices.ts";
import { ratesFor } from "../billing/rates.ts";
import { offersOf } from "../catalogue/offer.ts";
import { orderServices } from "../catalogue/ordered-service.ts";
import type { Service } from "../catalogue/service.ts";
import type { Item } from "../pricing/item.ts";
import { type Terms, workLines } from "../pricing/price-bill.ts";
import { serviceIdOf } from "../pricing/quote.ts";
import { sumOfLines } from "../pricing/totals.ts";
import type { BookingRequest } from "./booking-request.ts";

/** What a booking asks for, at today's rates. The service of a garment that the customer counted joins the order. */
export function bookedWork(
  { flow, selectedServices, items: counted }: BookingRequest,
  catalogue: Service[],
  entries: PriceListItem[],
): Pick<Terms, "services" | "items"> {
  const offers = offersOf(catalogue, flow);
  if (!counted?.length) return { services: orderServices(selectedServices, offers), items: [] };

  const priceList = entriesOnOffer({ services: catalogue, priceList: entries });
  const rates = ratesFor({ services: [], items: [], flow }, { services: catalogue, priceList });
  const items = counted.map(
    (item, index): Item => ({ ...pricedItem(item, rates, `items.${index}`), byCustomer: true }),
  );
  const joining = offers.filter(({ id }) => items.some((item) => serviceIdOf(item) === id));
  const services = orderServices([...selectedServices, ...joining], offers);
  checkWorkFits(sumOfLines(workLines({ services, items, quote: null })));
  return { services, items };
}
