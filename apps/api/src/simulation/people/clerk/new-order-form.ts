import type { BookingInput } from "@hamper/domain/orders/booking-request";
import { confirmBooking } from "../confirm-booking.ts";
import { type Booker, draftBooking, labelOfDraft } from "../draft-booking.ts";
import { defineScreen } from "../screen.ts";

export const newOrderForm = defineScreen<BookingInput, Booker>({
  read: draftBooking,
  label: labelOfDraft,
  withinMinutes: 5,
  errands: {
    squeezeIn: { chance: 0.1, when: () => true, run: squeezeIn },
    bookByPhone: { when: () => true, run: confirmBooking },
  },
});

/** A regular is given a pickup that is shown as full, if the day has one. */
async function squeezeIn(draft: BookingInput, me: Booker): Promise<void> {
  const { pickup } = await me.api("GET /api/availability", { query: { flow: draft.flow } });
  const full = pickup
    .find(({ date }) => date === draft.pickupDetails.date)
    ?.slots.find((slot) => !slot.available);
  const pickupDetails = { ...draft.pickupDetails, time: full?.time ?? draft.pickupDetails.time };
  await confirmBooking({ ...draft, pickupDetails, override: true }, me);
}
