import { Address } from "@hamper/domain/addresses/address";
import { Company } from "@hamper/domain/customers/contact";
import { readMobile } from "@hamper/domain/customers/phone";
import { toAed } from "@hamper/domain/money/fils";
import { countUnder } from "@hamper/domain/orders/booking-count";
import type { CustomerOrder } from "@hamper/domain/orders/order-view";
import type { LegKind } from "@hamper/domain/scheduling/leg-kind";
import * as v from "valibot";
import { useCardDraft } from "../cards/card-draft.ts";
import type { Draft } from "../draft.ts";
import type { DraftPart } from "../saving.ts";
import { askAboveFilsOf } from "./ask-above.tsx";

/** Where a draft asks for something that its order, saved by an earlier try, does not have. */
export function unsavedParts(draft: Draft, order: CustomerOrder): DraftPart[] {
  const { contact, address } = draft;
  const askAboveFils = askAboveFilsOf(draft.askAbove);
  // A reload blanks what the host page had filled in, which is no change.
  const differs = (typed: string, saved = ""): boolean => typed.trim() !== "" && tidy(typed) !== tidy(saved);
  const changed: Record<DraftPart, boolean> = {
    services: idsOf(draft.services) !== idsOf(order.services),
    count: countDiffers(draft, order),
    pickup: legDiffers("pickup", draft, order),
    delivery: legDiffers("delivery", draft, order),
    contact:
      differs(contact.firstName, order.customer_first_name) ||
      differs(contact.lastName, order.customer_last_name) ||
      differs(contact.email, order.customer_email) ||
      differs(readMobile(contact.phoneNumber) ?? "", order.customer_phone) ||
      asRead(Company, contact.company) !== asRead(Company, order.customer_company),
    address: address.street !== "" && asRead(Address, address) !== asRead(Address, order.address),
    comments: differs(contact.comments, order.customer_comments),
    frequency: draft.frequency !== order.frequency,
    tip: Math.abs((order.amounts.services * draft.tip) / 100 - order.amounts.tip) >= 0.01,
    askAbove: (askAboveFils && toAed(askAboveFils)) !== order.ask_above,
    card: Boolean(draft.withCard && !useCardDraft.getState().accepted),
  };
  return (Object.keys(changed) as DraftPart[]).filter((part) => changed[part]);
}

function countDiffers({ services, count }: Draft, order: CustomerOrder): boolean {
  const saved = order.counted_by_customer ? order.lines.filter(({ kind }) => kind === "item") : [];
  const spelt = (lines: { id: string; quantity: number | null }[]): string =>
    idsOf(lines.map(({ id, quantity }) => ({ id: `${id} ${quantity}` })));
  return spelt(countUnder(services, count)) !== spelt(saved);
}

function legDiffers(kind: LegKind, draft: Draft, order: CustomerOrder): boolean {
  const { option, date, time } = draft[kind];
  const moved = date !== order[`${kind}_date`] || time !== order[`${kind}_time`];
  // A time that was cleared, because this very order had filled it, was not the customer's change.
  return option !== order[`${kind}_option`] || (time !== "" && moved);
}

function idsOf(services: { id: string }[]): string {
  return services
    .map(({ id }) => id)
    .sort()
    .join();
}

function tidy(text: string): string {
  return text.replace(/[\s\p{Cf}]/gu, "");
}

/** As the server would store it. */
function asRead(schema: v.GenericSchema, value: unknown): string {
  return JSON.stringify(value ? v.safeParse(schema, value).output : null);
}
