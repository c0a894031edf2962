import type { Flow } from "@hamper/domain/catalogue/flow";
import type { LegKind } from "@hamper/domain/scheduling/leg-kind";
import { type MouseEvent, useState } from "react";
import { checkCard } from "../cards/card-draft.ts";
import { clearTime, useDraft } from "../draft.ts";
import { usePrices } from "../prices.ts";
import { findStaleSlot } from "../schedule/stale-slot.ts";
import { refreshPrices } from "../services/refresh-prices.ts";
import { bookingOf } from "./booking-of.ts";
import { mayBeSaved, returnToDraft, submitBooking } from "./checkout.ts";

type Confirming = { confirming: boolean; confirm: (press: MouseEvent) => Promise<void> };

/** Sends the draft to the checkout, unless its price has changed, one of its times has gone or its card is refused. */
export function useConfirm(flow: Flow, chooseAgain: (leg: LegKind) => void): Confirming {
  const [confirming, setConfirming] = useState(false);

  async function confirm({ detail: clicks }: MouseEvent): Promise<void> {
    // The second half of a double click cannot be an answer to a price that the first half brought up.
    if (clicks > 1 && usePrices.getState().outdated) return;
    setConfirming(true);
    returnToDraft();
    const booking = bookingOf(flow, useDraft.getState());
    // An order that may exist keeps its price and its times, and only the server can say whether it does.
    const ready = mayBeSaved(booking) || (await stillStands());
    if (ready && (await checkCard())) await submitBooking(booking);
    setConfirming(false);
  }

  async function stillStands(): Promise<boolean> {
    const [repriced, stale] = await Promise.all([
      // Without an answer the booking goes on: saving checks the price again.
      refreshPrices(flow).catch(() => false),
      findStaleSlot(flow, useDraft.getState()),
    ]);
    if (stale && !repriced) {
      clearTime(stale.leg, stale.reason);
      chooseAgain(stale.leg);
    }
    return !repriced && !stale;
  }

  return { confirming, confirm };
}
