import type { Flow } from "@hamper/domain/catalogue/flow";
import type { LegKind } from "@hamper/domain/scheduling/leg-kind";
import { checkCard, useCardDraft } from "../cards/card-draft.ts";
import { clearTime, useDraft } from "../draft.ts";
import { meetObstacle } from "../funnel/obstacles.ts";
import { useShownTerms } from "../laundry-terms/shown-terms.ts";
import { findStaleSlot } from "../schedule/stale-slot.ts";
import { refreshPrices } from "../services/refresh-prices.ts";
import { bookingOf } from "./booking-of.ts";
import { submitBooking } from "./checkout.ts";
import { returnToDraft } from "./checkout-state.ts";
import { unsavedKeyFor } from "./local-copy.ts";
import { lookForOwnOrder } from "./own-order.ts";

type ChooseAgain = (leg: LegKind) => void;

/** Sends the draft to the checkout, unless it is booked, its price has changed, a time has gone or its card is refused. */
export async function confirmDraft(flow: Flow, chooseAgain: ChooseAgain): Promise<void> {
  returnToDraft();
  useShownTerms.setState({ changed: false });
  const booking = bookingOf(flow, useDraft.getState());
  // Typed afresh in another tab, it is still the booking that failed to save.
  const key = unsavedKeyFor(booking.customerDetails.phoneNumber);
  if (key) useDraft.setState({ key, mayBeBooked: true });
  useDraft.setState({ withCard: useCardDraft.getState().method === "card" });

  const own = await lookForOwnOrder();
  // An order that may exist keeps its price and its times, so only the server can judge them.
  const ready = own === "unknown" || (own === "none" && (await stillStands(flow, chooseAgain)));
  if (ready && (await checkCard())) await submitBooking(booking);
}

async function stillStands(flow: Flow, chooseAgain: ChooseAgain): Promise<boolean> {
  const [repriced, stale] = await Promise.all([
    // Without an answer the booking goes on: saving checks the price again.
    refreshPrices(flow).catch(() => false),
    findStaleSlot(flow, useDraft.getState()),
  ]);
  if (!repriced && !stale) return true;
  if (repriced) meetObstacle("price_changed");
  // A copy of this tab may have booked the draft, and so filled its slot.
  useDraft.setState({ mayBeBooked: true });
  if (stale && !repriced && (await lookForOwnOrder()) !== "found") {
    meetObstacle("no_slot");
    clearTime(stale.leg, stale.reason);
    chooseAgain(stale.leg);
  }
  return false;
}
