import type { PublicPrice } from "@hamper/domain/billing/public-prices";
import type { Flow } from "@hamper/domain/catalogue/flow";
import { countChanges, countUnder, recounted } from "@hamper/domain/orders/booking-count";
import { bookingTerms } from "@hamper/domain/orders/booking-terms";
import { priceChanges } from "@hamper/domain/orders/price-changes";
import type { Prices } from "@hamper/domain/orders/prices";
import { type LegKind, legKinds } from "@hamper/domain/scheduling/leg-kind";
import { workingDaysBetween } from "@hamper/domain/scheduling/slot";
import { whyNoVan } from "@hamper/domain/scheduling/zone-days";
import { ratesIn } from "@hamper/domain/zones/rates-in";
import { m } from "@hamper/messages";
import { api } from "../api.ts";
import { noSlot } from "../chosen-slot.ts";
import { changeLeg, clearImpossibleDelivery, clearTime, useDraft } from "../draft.ts";
import { ratesOf, usePrices } from "../prices.ts";
import { repriceDraft } from "../reprice-draft.ts";
import { areaQuery } from "../settled-area.ts";
import { fetchPriceList } from "./fetch-price-list.ts";

/** Brings the page up to the laundry's current prices, and says whether that has changed the draft's price or cleared its delivery. */
export async function refreshPrices(flow: Flow): Promise<boolean> {
  const [prices, priceList] = await Promise.all([fetchPrices(), fetchListIfCounted()]);
  return adopt(flow, prices, priceList);
}

/** The same while the customer is still choosing. Another zone's rates are no change of price, but its days may clear a time. */
export async function followArea(flow: Flow): Promise<void> {
  // The area's rates come last, so that they are for the area as it then is.
  const priceList = await fetchListIfCounted();
  const prices = await fetchPrices();
  if (prices.zone?.id !== usePrices.getState().zone?.id) {
    usePrices.setState({ ...ratesIn(prices.zone, prices), outdated: undefined });
    for (const kind of legKinds) clearIfNoVan(kind, prices.zone);
  }
  adopt(flow, prices, priceList);
}

/** For the area as it is when the answer comes. */
async function fetchPrices(): Promise<Prices> {
  const query = areaQuery();
  const prices = await api("GET /api/prices", { query });
  return query.area === areaQuery().area ? prices : fetchPrices();
}

async function fetchListIfCounted(): Promise<PublicPrice[] | undefined> {
  return useDraft.getState().count?.length ? fetchPriceList() : undefined;
}

function adopt(flow: Flow, prices: Prices, priceList: PublicPrice[] | undefined): boolean {
  const { services, count } = useDraft.getState();
  const shown = { services, count, ...ratesOf(usePrices.getState()) };
  if (count && priceList) useDraft.setState({ count: recounted(count, priceList) });
  usePrices.setState(prices);
  const { pickup, delivery } = useDraft.getState();
  const lostSameDay = !prices.sameDay && workingDaysBetween(pickup, delivery) === 0;
  repriceDraft(flow, shown);
  const terms = bookingTerms(flow, useDraft.getState(), prices);
  const isRecounted = countChanges(countUnder(terms.services, count), terms.items).length > 0;
  if (isRecounted) usePrices.setState({ outdated: shown });
  if (clearImpossibleDelivery(lostSameDay ? m.same_day_ended() : undefined)) return true;
  return isRecounted || priceChanges(shown, terms).length > 0;
}

const clearedWords = { pickup: m.zone_pickup_cleared, delivery: m.booking_delivery_cleared };

function clearIfNoVan(kind: LegKind, zone: Prices["zone"]): void {
  const leg = useDraft.getState()[kind];
  const reason = leg.date && whyNoVan(zone, leg);
  if (!reason) return;
  changeLeg(kind, noSlot);
  if (leg.time) clearTime(kind, clearedWords[kind]({ reason }));
}
