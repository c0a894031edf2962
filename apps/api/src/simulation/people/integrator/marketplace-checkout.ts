import type { BookingInput } from "@hamper/domain/orders/booking-request";
import { confirmBooking } from "../confirm-booking.ts";
import {
  type Booker,
  draftBooking,
  hasGarments,
  labelOfDraft,
  withCount,
  withDeliveryAddress,
} from "../draft-booking.ts";
import { defineScreen } from "../screen.ts";

/** A marketplace keeps the slots that it was shown for a while. */
export const marketplaceCheckout = defineScreen<BookingInput, Booker>({
  read: async (me) =>
    (await draftBooking(me)).map((draft) => ({ ...draft, externalId: newExternalId(me.random) })),
  label: labelOfDraft,
  withinMinutes: 60,
  errands: {
    bookCountByKey: {
      chance: 0.3,
      when: hasGarments,
      run: (draft, me) => confirmBooking(withCount(draft, me), me),
    },
    bookToAnotherAddress: {
      chance: 0.4,
      when: () => true,
      run: async (draft, me) => confirmBooking(await withDeliveryAddress(draft, me), me),
    },
    bookByKey: { when: () => true, run: confirmBooking },
  },
});

export function newExternalId(random: Booker["random"]): string {
  return `MP-${100_000 + random.below(900_000)}`;
}
