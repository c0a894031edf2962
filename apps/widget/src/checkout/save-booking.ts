import type { BookingRequest } from "@hamper/domain/orders/booking-request";
import { ApiError } from "@hamper/domain/routes/client";
import { m } from "@hamper/messages";
import { errorText } from "@hamper/ui/api";
import { forgetLocalBooking, keepLocalBooking } from "@hamper/ui/local-bookings";
import { api } from "../api.ts";
import { useDraft } from "../draft.ts";
import { meetRefusal } from "../funnel/obstacles.ts";
import { originOfBooking } from "../funnel/origin-of-booking.ts";
import { showChangedTerms } from "../laundry-terms/shown-terms.ts";
import { refreshPrices } from "../services/refresh-prices.ts";
import { returnToDraft, useCheckout } from "./checkout-state.ts";
import { localCopyOf, localReferenceOf } from "./local-copy.ts";
import { lookForOwnOrder, showOrder } from "./own-order.ts";

/** After any of these the order may exist. */
const unclearAnswers: ApiError["code"][] = ["unreachable", "internal", "unavailable", "idempotency_mismatch"];

export async function saveBooking(booking: BookingRequest): Promise<void> {
  const { key, pass } = useDraft.getState();
  // Kept beforehand, since the tab may be closed while it waits. All Jobs would list a practice among the real.
  if (!booking.practice) keepLocalBooking(localCopyOf(booking, key));
  try {
    const body = { ...booking, ...originOfBooking(), verificationToken: pass?.verificationToken };
    const order = await api("POST /api/orders", { key, body });
    showOrder(order, { savedEarlier: order.alreadyBooked === true });
  } catch (error) {
    await explain(error instanceof ApiError ? error : new ApiError("unreachable"), booking);
  }
}

async function explain(error: ApiError, booking: BookingRequest): Promise<void> {
  const { code, field } = error;
  if (code !== "idempotency_mismatch") meetRefusal(error);
  const text = errorText(error, m.booking_save_failed());
  // A counted garment that has left the price list is refused by its place in the count.
  if (code === "price_changed" || field?.startsWith("items"))
    return askAgain(refreshPrices(booking.flow), text);
  if (code === "terms_changed") return askAgain(showChangedTerms(), text);
  if (unclearAnswers.includes(code)) useDraft.setState({ mayBeBooked: true });

  if (code === "idempotency_mismatch") {
    if ((await lookForOwnOrder()) === "found") return;
    useCheckout.setState({ failure: { text: m.booking_saved_not_shown() }, sentCode: undefined });
  } else if (code === "verification_required") {
    useDraft.setState({ pass: undefined });
    useCheckout.setState({ failure: { text }, sentCode: undefined, needsCode: true });
  } else {
    useCheckout.setState({ failure: { text, field }, sentCode: undefined });
  }
}

/** Nothing was saved, and nothing failed: the customer returns to the draft at its new price or terms, still verified. */
async function askAgain(showing: Promise<boolean>, reason: string): Promise<void> {
  forgetLocalBooking(localReferenceOf(useDraft.getState().key));
  const explained = await showing.catch(() => false);
  returnToDraft();
  if (!explained) useCheckout.setState({ codeError: reason });
}
