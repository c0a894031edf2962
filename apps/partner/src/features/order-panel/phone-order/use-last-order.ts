import type { Offer } from "@hamper/domain/catalogue/offer";
import { readPhone } from "@hamper/domain/customers/phone";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { useQuery } from "@tanstack/react-query";
import { deepEqual } from "@tanstack/react-router";
import { useLayoutEffect, useState } from "react";
import { get } from "react-hook-form";
import type { FormState } from "../../../components/form/use-form.ts";
import { contactOf } from "../fields/contact-fields.tsx";
import { lastOrderQuery } from "../queries.ts";
import { blankDraft, type Draft } from "./draft.ts";

const filledIn = [
  "customerDetails.firstName",
  "customerDetails.lastName",
  "customerDetails.email",
  "customerDetails.company",
  "address",
  "selectedServices",
  "pickupDetails.option",
  "deliveryDetails.option",
] as const;

/**
 * Fills in the form from the caller's last order, and returns that order.
 * Another number swaps what the first filled in for its own. Whatever was typed stays.
 */
export function useLastOrder({ values, set, restored }: FormState<Draft>, offers: Offer[]): OrderView | null {
  const phone = readPhone(values.customerDetails.phoneNumber);
  const last = useQuery(lastOrderQuery(phone)).data ?? null;
  // A restored draft has had its caller filled in, and what was then emptied must stay empty.
  const [restoredPhone] = useState(restored && phone);
  const [used, setUsed] = useState<OrderView | null>(null);

  useLayoutEffect(() => {
    if (last?.id === used?.id) return;
    const [old, next] = [draftFrom(used, offers), draftFrom(last, offers)];
    const unedited = filledIn.filter((name) => deepEqual(get(values, name), get(old, name)));
    if (used || !restored || phone !== restoredPhone) for (const name of unedited) set(name, get(next, name));
    setUsed(last);
  });

  return used;
}

function draftFrom(last: OrderView | null, offers: Offer[]): Draft {
  const blank = blankDraft();
  if (!last) return blank;
  return {
    ...blank,
    customerDetails: contactOf(last),
    address: last.address ?? blank.address,
    selectedServices: last.services
      .map(({ id }) => id)
      .filter((id) => offers.some((offer) => offer.id === id)),
    pickupDetails: { ...blank.pickupDetails, option: last.pickup_option },
    deliveryDetails: { ...blank.deliveryDetails, option: last.delivery_option },
  };
}
