import type { BookingInput } from "@hamper/domain/orders/booking-request";
import { confirmBooking } from "../confirm-booking.ts";
import { type Booker, draftBooking, hasGarments, labelOfDraft, withCount } from "../draft-booking.ts";
import { defineScreen } from "../screen.ts";
import { bookAgain } from "./book-again.ts";
import { verified } from "./verify-phone.ts";
import { visitForm } from "./visit-form.ts";

export const bookingPage = defineScreen<BookingInput, Booker>({
  read: async (me) => Promise.all((await draftBooking(me)).map((draft) => visitForm(draft, me))),
  label: labelOfDraft,
  withinMinutes: 20,
  errands: {
    bookWeekly: {
      chance: 0.02,
      when: ({ flow }) => flow === "five-step",
      run: (draft, me) => verifyAndConfirm({ ...draft, frequency: "weekly" }, me),
    },
    ...bookAgain,
    bookWithCount: {
      chance: 0.1,
      when: hasGarments,
      run: (draft, me) => verifyAndConfirm(withCount(draft, me), me),
    },
    bookWithCeiling: {
      chance: 0.1,
      when: () => true,
      run: (draft, me) => verifyAndConfirm({ ...draft, askAboveFils: 5000 }, me),
    },
    bookWithWhatsapp: {
      chance: 0.15,
      when: () => true,
      run: (draft, me) => verifyAndConfirm({ ...draft, whatsappOptIn: true }, me),
    },
    bookOnline: { when: () => true, run: verifyAndConfirm },
  },
});

async function verifyAndConfirm(draft: BookingInput, me: Booker): Promise<void> {
  await confirmBooking(await verified(draft, me), me);
}
