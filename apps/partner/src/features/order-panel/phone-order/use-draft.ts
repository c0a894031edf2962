import type { Offer } from "@hamper/domain/catalogue/offer";
import { readPhone } from "@hamper/domain/customers/phone";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { lastOrderQuery } from "../queries.ts";
import { blankDraft, type Draft, withUsualDeliveryDay } from "./draft.ts";
import { refill } from "./refill.ts";

type Drafting = {
  draft: Draft;
  change: (changes: Partial<Draft>) => void;
  /** The order that filled in the draft. */
  known: OrderView | null;
};

export function useDraft(offers: Offer[]): Drafting {
  const [draft, setDraft] = useState(() => blankDraft(new Date()));
  const [known, setKnown] = useState<OrderView | null>(null);
  const last = useQuery(lastOrderQuery(readPhone(draft.contact.phoneNumber))).data ?? null;

  if (last?.id !== known?.id) {
    setKnown(last);
    setDraft(refill(draft, { from: known, to: last }, offers));
  }
  return {
    draft: withUsualDeliveryDay(draft, offers),
    change: (changes) => setDraft((old) => ({ ...old, ...changes })),
    known,
  };
}
