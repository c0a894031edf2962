import type { Offer } from "@hamper/domain/catalogue/offer";
import type { OrderView } from "@hamper/domain/orders/order-view";
import type { LegKind } from "@hamper/domain/scheduling/leg-kind";
import { contactOf } from "../fields/contact-fields.tsx";
import { blankDraft, type Draft, type LegDraft } from "./draft.ts";

type LastOrders = { from: OrderView | null; to: OrderView | null };

/** Swaps what one last order filled in for what another does. Whatever was typed stays. */
export function refill(draft: Draft, { from, to }: LastOrders, offers: Offer[]): Draft {
  const [old, next] = [filledFrom(from, offers), filledFrom(to, offers)];
  const unlessTyped = <Value>(part: (draft: Draft) => Value): Value =>
    part(JSON.stringify(part(draft)) === JSON.stringify(part(old)) ? next : draft);
  const leg = (kind: LegKind): LegDraft => ({ ...draft[kind], option: unlessTyped((it) => it[kind].option) });
  return {
    ...draft,
    contact: {
      ...draft.contact,
      firstName: unlessTyped(({ contact }) => contact.firstName),
      lastName: unlessTyped(({ contact }) => contact.lastName),
      email: unlessTyped(({ contact }) => contact.email),
      company: unlessTyped(({ contact }) => contact.company),
    },
    address: unlessTyped(({ address }) => address),
    serviceIds: unlessTyped(({ serviceIds }) => serviceIds),
    pickup: leg("pickup"),
    delivery: leg("delivery"),
  };
}

function filledFrom(last: OrderView | null, offers: Offer[]): Draft {
  const blank = blankDraft(new Date());
  if (!last) return blank;
  return {
    ...blank,
    contact: contactOf(last),
    address: last.address ?? blank.address,
    serviceIds: last.services.map(({ id }) => id).filter((id) => offers.some((offer) => offer.id === id)),
    pickup: { ...blank.pickup, option: last.pickup_option },
    delivery: { ...blank.delivery, option: last.delivery_option },
  };
}
