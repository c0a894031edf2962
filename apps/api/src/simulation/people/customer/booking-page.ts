import type { BookingInput } from "@hamper/domain/orders/booking-request";
import { confirmBooking } from "../confirm-booking.ts";
import { type Booker, draftBooking, labelOfDraft } from "../draft-booking.ts";
import { insist } from "../insist.ts";
import type { Person } from "../person.ts";
import { defineScreen } from "../screen.ts";

export const bookingPage = defineScreen<BookingInput, Booker>({
  read: draftBooking,
  label: labelOfDraft,
  withinMinutes: 20,
  errands: {
    bookWeekly: {
      chance: 0.02,
      when: ({ flow }) => flow === "five-step",
      run: (draft, me) => verifyAndConfirm({ ...draft, frequency: "weekly" }, me),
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
  const verificationToken = await verifyPhone(me, draft.customerDetails.phoneNumber ?? "");
  await confirmBooking({ ...draft, verificationToken }, me);
}

export async function verifyPhone(
  { api, codeSentTo }: Person,
  phoneNumber: string,
): Promise<string | undefined> {
  const sent = await insist(() => api("POST /api/verification/send", { body: { phoneNumber } }));
  if (sent.outcome === "skipped") return sent.verificationToken;
  const code = sent.testCode ?? codeSentTo?.(phoneNumber) ?? "";
  return (await api("POST /api/verification/check", { body: { phoneNumber, code } })).verificationToken;
}
