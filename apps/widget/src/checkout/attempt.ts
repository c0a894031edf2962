import type { BookingRequest } from "@hamper/domain/orders/booking-request";
import { randomId } from "@hamper/ui/random-id";

export type Attempt = {
  booking: BookingRequest;
  idempotencyKey: string;
  /** It was sent and no clear answer came, so the order may exist. */
  unanswered?: boolean;
};

/** An unchanged booking keeps its key, even at new prices, so it is saved once however often it is sent. */
export function attemptAt(booking: BookingRequest, last: Attempt | undefined): Attempt {
  if (!last || !isSameBooking(booking, last.booking)) return { booking, idempotencyKey: randomId() };
  // The server prices by id, but a repeat must describe its services in the same words.
  return { ...last, booking: { ...booking, selectedServices: last.booking.selectedServices } };
}

export function isSameBooking(one: BookingRequest, other: BookingRequest): boolean {
  return choicesIn(one) === choicesIn(other);
}

function choicesIn({ expectedTotalFils, expectedRates, selectedServices, ...rest }: BookingRequest): string {
  return JSON.stringify([rest, selectedServices.map(({ id }) => id)]);
}
