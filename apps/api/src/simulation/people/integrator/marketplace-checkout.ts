import type { BookingInput } from "@hamper/domain/orders/booking-request";
import { confirmBooking } from "../confirm-booking.ts";
import { type Booker, draftBooking, hasGarments, labelOfDraft, withCount } from "../draft-booking.ts";
import { defineScreen } from "../screen.ts";

/** A marketplace keeps the slots that it was shown for a while. */
export const marketplaceCheckout = defineScreen<BookingInput, Booker>({
  read: draftBooking,
  label: labelOfDraft,
  withinMinutes: 60,
  errands: {
    bookCountByKey: {
      chance: 0.3,
      when: hasGarments,
      run: (draft, me) => confirmBooking(withCount(draft, me), me),
    },
    bookByKey: { when: () => true, run: confirmBooking },
  },
});
