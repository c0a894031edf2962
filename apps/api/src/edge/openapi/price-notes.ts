import { LineView } from "@hamper/domain/billing/line-view";
import { PriceListItem } from "@hamper/domain/billing/price-list";
import { PriceSearch } from "@hamper/domain/billing/price-search";
import { PublicPrice } from "@hamper/domain/billing/public-prices";
import { BookingRequest } from "@hamper/domain/orders/booking-request";
import { OrderView } from "@hamper/domain/orders/order-view";
import {
  WholeSettings,
  WholeSettingsPatch,
  WholeSettingsQuery,
} from "@hamper/domain/partners/whole-settings";
import { about } from "./note.ts";

export const priceNotes = [
  about(PriceSearch, {
    q: "Words of a garment's name or category, in either language.",
    service: "Only the prices under this service's id.",
    cursor: "The previous page's nextCursor.",
  }),
  about(PublicPrice, {
    id: "What items and itemise take.",
    garment: "The same on each of one garment's rows, for grouping them.",
    serviceName: "Empty if the laundry has no service with this id.",
    takesFraction: "Whether a quantity may have up to three decimals.",
    priceFils: "For one unit, VAT included.",
    priceInfo: 'The price in words, such as "AED 12 per m²".',
  }),
  about(BookingRequest, {
    items:
      "The customer's own count, by ids from GET /api/price-list or of services, with grams for a service that is priced by weight. The estimate is the count, plus the base price of each service under which nothing is counted. An unknown id is refused.",
  }),
  about(OrderView, {
    counted_by_customer: "The items among the lines are the customer's own count, which itemise replaces.",
  }),
  about(LineView, { unit: "What quantity counts or measures. Null where there is no quantity." }),
  about(PriceListItem, { id: 'Orders know it with "item:" in front.' }),
  about(WholeSettings, { priceList: "Always there, unless the query omits it." }),
  about(WholeSettingsPatch, {
    priceList:
      "The whole list. An entry that leaves out category or unit keeps the saved one, and a new one is by the piece.",
  }),
  about(WholeSettingsQuery, { omit: "Leaves the price list out of the answer." }),
].flat();
