import { m } from "@hamper/messages";
import type { OrderedService } from "../catalogue/ordered-service.ts";
import type { WeightRate } from "../catalogue/service.ts";
import { nameIn } from "../language/name-in.ts";
import { formatAed, formatPrice } from "../money/fils.ts";
import { speedBetween } from "../scheduling/speed-between.ts";
import type { BookingTerms } from "./booking-terms.ts";
import type { ExpectedRates } from "./expected-price.ts";

type SeenService = NonNullable<ExpectedRates["services"]>[number] & { name?: string };
type Seen = Omit<ExpectedRates, "services"> & { services?: SeenService[] };

/** A sentence for each rate that applies to this booking and is no longer what the customer saw. */
export function priceChanges(seen: Seen, terms: BookingTerms): string[] {
  const { minimumOrderFils: minimum } = terms;
  const { minimumOrderFils: oldMinimum = minimum, services = [] } = seen;
  return [
    ...services.map((old) =>
      serviceChange(
        old,
        terms.services.find(({ id }) => id === old.id),
      ),
    ),
    oldMinimum !== minimum && m.price_change_minimum(amounts(oldMinimum, minimum)),
    speedChange(seen, terms),
    ...deliveryChanges(seen, terms),
  ].filter((sentence) => sentence !== false);
}

/** The general fee is nothing to a seven-step booking. */
function deliveryChanges(seen: Seen, terms: BookingTerms): (string | false)[] {
  const { deliveryFeeFils: fee, freeDeliveryAboveFils: above } = terms;
  const { deliveryFeeFils: seenFee = fee, freeDeliveryAboveFils: oldAbove = above, zone = terms.zone } = seen;
  const oldFee = terms.flow === "seven-step" && !zone ? 0 : seenFee;
  return [
    oldFee !== fee && m.price_change_fee(amounts(oldFee, fee)),
    fee > 0 &&
      oldAbove !== above &&
      (above === null ? m.zone_free_ended() : m.zone_free_changed({ amount: formatPrice(above) })),
  ];
}

export function estimateChange(beforeFils: number, afterFils: number): string {
  const [before, after] = [formatAed(beforeFils), formatAed(afterFils)];
  return beforeFils === afterFils
    ? m.price_estimate_same({ after })
    : m.price_estimate_changed({ before, after });
}

function speedChange(seen: Seen, terms: BookingTerms): string | false {
  const { expressPercent = terms.expressPercent, sameDay = terms.sameDay } = seen;
  const atEither = {
    ...terms,
    expressPercent: expressPercent || terms.expressPercent,
    sameDay: sameDay ?? terms.sameDay,
  };
  const speed = speedBetween(atEither, terms.pickup, terms.delivery);
  if (speed !== "same_day") {
    const [before, after] = [expressPercent, terms.expressPercent];
    return speed === "express" && before !== after && m.price_change_express({ before, after });
  }
  if (!terms.sameDay) return m.same_day_withdrawn();
  const [before, after] = [sameDay?.percent, terms.sameDay.percent];
  if (before === undefined) return m.same_day_now_charged({ after });
  return before !== after && m.same_day_price_change({ before, after });
}

function serviceChange(old: SeenService, current: OrderedService | undefined): string | false {
  if (!current || current.unknown)
    return m.price_change_withdrawn({ service: current ? nameIn(current) : (old.name ?? old.id) });
  const before = describeRate(old.priceFils, old.byWeight === undefined ? current.byWeight : old.byWeight);
  const after = describeRate(current.priceFils, current.byWeight);
  return before !== after && m.price_change_service({ service: nameIn(current), before, after });
}

function describeRate(priceFils: number, byWeight: WeightRate | null): string {
  const price = formatPrice(priceFils);
  if (!byWeight) return price;
  return m.price_weight_rate({ price, kg: byWeight.includedKg, perKg: formatPrice(byWeight.perKgFils) });
}

function amounts(beforeFils: number, afterFils: number): { before: string; after: string } {
  return { before: formatPrice(beforeFils), after: formatPrice(afterFils) };
}
