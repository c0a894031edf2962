import type { BookedOrder } from "@hamper/domain/orders/order-view";
import { m } from "@hamper/messages";
import { forgetLocalBooking } from "@hamper/ui/local-bookings";
import { randomId } from "@hamper/ui/random-id";
import { useEffect } from "react";
import { api } from "../api.ts";
import { useDraft } from "../draft.ts";
import { returnToDraft, useCheckout } from "./checkout-state.ts";
import { isFirstNewsOf } from "./first-news.ts";
import { localReferenceOf } from "./local-copy.ts";
import { unsavedParts } from "./unsaved-parts.ts";

/** Asks whether an earlier try saved this draft, and shows the order if so. It needs no code and no free slot. */
export async function lookForOwnOrder(): Promise<"found" | "none" | "unknown"> {
  const { key, mayBeBooked, receipt } = useDraft.getState();
  if (receipt) return "found";
  if (!mayBeBooked) return "none";
  const order = await api("GET /api/orders/booked", { headers: { "idempotency-key": key } }).catch(
    () => undefined,
  );
  if (!order) return order === null ? "none" : "unknown";
  const draft = useDraft.getState();
  if (draft.key === key && !draft.receipt) showOrder(order, { savedEarlier: true });
  return "found";
}

/** Looks as a flow opens, and wherever times are chosen: the customer's own order may be what fills theirs. */
export function useOwnOrder(): void {
  useEffect(() => void lookForOwnOrder(), []);
}

export function showOrder(order: BookedOrder, { savedEarlier }: { savedEarlier: boolean }): void {
  const draft = useDraft.getState();
  const { ref_no: reference, order_link: link } = order;
  forgetLocalBooking(localReferenceOf(draft.key));
  returnToDraft();
  if (order.stage === "cancelled") {
    useDraft.setState({ key: randomId(), mayBeBooked: false, pass: undefined });
    useCheckout.setState({ codeError: m.booking_since_cancelled({ reference }) });
    return;
  }
  const unsaved = savedEarlier ? unsavedParts(draft, order) : undefined;
  useCheckout.setState({ order, ...(isFirstNewsOf(order.id) && { sale: order }) });
  useDraft.setState({ receipt: { reference, link, shownAt: Date.now(), unsaved } });
}
