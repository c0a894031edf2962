import type { Flow } from "@hamper/domain/catalogue/flow";
import type { LegKind } from "@hamper/domain/scheduling/leg-kind";
import { useState } from "react";
import { checkCard } from "../cards/card-draft.ts";
import { clearTime, useDraft } from "../draft.ts";
import { findStaleSlot } from "../schedule/stale-slot.ts";
import { bookingOf } from "./booking-of.ts";
import { returnToDraft, submitBooking } from "./checkout.ts";

type Confirming = { confirming: boolean; confirm: () => Promise<void> };

/** Sends the draft to the checkout, unless one of its times has gone since it was chosen or its card is refused. */
export function useConfirm(flow: Flow, chooseAgain: (leg: LegKind) => void): Confirming {
  const [confirming, setConfirming] = useState(false);

  async function confirm(): Promise<void> {
    setConfirming(true);
    returnToDraft();
    const draft = useDraft.getState();
    const stale = await findStaleSlot(flow, draft);
    if (stale) {
      clearTime(stale.leg, stale.reason);
      chooseAgain(stale.leg);
    } else if (await checkCard()) {
      await submitBooking(bookingOf(flow, draft));
    }
    setConfirming(false);
  }

  return { confirming, confirm };
}
