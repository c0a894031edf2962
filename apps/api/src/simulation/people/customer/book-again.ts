import type { BookingInput } from "@hamper/domain/orders/booking-request";
import { confirmBooking } from "../confirm-booking.ts";
import { type Booker, labelOfDraft } from "../draft-booking.ts";
import { isRefusal, newKey } from "../insist.ts";
import { mistakes, planErrand } from "../screen.ts";
import { verified } from "./verify-phone.ts";

/** A customer who never saw the answer to their booking, and reloaded the page. */
export const bookAgain = mistakes<BookingInput, Booker>({
  confirmAgainAfterReload: {
    chance: 0.03,
    when: () => true,
    async run(draft, me): Promise<void> {
      const { booking, key } = await confirmUnseen(draft, me);
      if (!(await findBooked(me, key))) await confirmBooking(booking, me, key);
    },
  },
  confirmAgainWithOtherTip: {
    chance: 0.08,
    when: ({ flow }) => flow === "five-step",
    async run(draft, me): Promise<void> {
      const { booking, key } = await confirmUnseen(draft, me);
      await confirmBooking({ ...booking, tip: booking.tip === 10 ? 5 : 10 }, me, key).catch(async (error) => {
        if (!isRefusal(error, "idempotency_mismatch") || !(await findBooked(me, key))) throw error;
      });
    },
  },
  loseTheDraft: {
    chance: 0.05,
    when: () => true,
    async run(draft, me): Promise<void> {
      await confirmUnseen(draft, me);
      planErrand(me, 2 + me.random.below(10), "bookAgainWithNothingKept", labelOfDraft(draft, me), async () =>
        confirmBooking(await verified(draft, me), me),
      );
    },
  },
});

async function confirmUnseen(
  draft: BookingInput,
  me: Booker,
): Promise<{ booking: BookingInput; key: string }> {
  const [booking, key] = [await verified(draft, me), newKey(me.random)];
  await confirmBooking(booking, { ...me, onBooked: (): void => {} }, key);
  return { booking, key };
}

async function findBooked(me: Booker, key: string): Promise<boolean> {
  const order = await me.api("GET /api/orders/booked", { headers: { "idempotency-key": key } });
  if (order) me.onBooked(order);
  return order !== null;
}
